import { UserError } from "../../model/errors.js";
import type { BrowserVisitRequest, Visit } from "../../model/visit.js";

export { findBrowser } from "./find.js";

export interface Browser {
  /** Throws a UserError when Chrome fails, and a LimitError when the page goes past a limit. */
  visit(request: BrowserVisitRequest): Promise<Visit>;
  pagesAtOnce: number;
  close(): Promise<void>;
}

export function openBrowser(executable: string): Browser {
  return {
    visit: () => Promise.reject(new UserError(`${executable} cannot be driven yet. Use --engine static.`)),
    pagesAtOnce: 1,
    close: async () => {},
  };
}
