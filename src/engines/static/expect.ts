import { load } from "cheerio/slim";
import type { Document } from "domhandler";
import { messageOf, UserError } from "../../model/errors.js";

/** The selectors that match nothing in the document. */
export function unmatchedIn(root: Document, selectors: string[]): string[] {
  const $ = load(root);
  return selectors.filter((selector) => {
    try {
      return $.root().find(selector).length === 0;
    } catch (error) {
      throw new UserError(
        `\`expect: ${selector}\` is not a CSS selector (${messageOf(error)}). Write one such as \`table.plans\`.`,
      );
    }
  });
}
