// Attributes by which a page tells the browser how soon it needs something.
import type { Element } from "domhandler";
import type { Priority } from "../../../model/page.js";
import { keyword } from "../attributes.js";
import type { OpenDocument } from "../state.js";

/** Where scripts are forbidden, nothing is lazy: it would give away how far the visitor scrolls. */
export const isLazy = ({ scripting }: OpenDocument, element: Element): boolean =>
  scripting && keyword(element, "loading") === "lazy";

export function priorityOf(attributes: Record<string, string | undefined>, usual: Priority): Priority {
  const hint = attributes.fetchpriority?.toLowerCase();
  if (hint === "high") return usual === "highest" ? usual : "high";
  if (hint === "low") return usual === "highest" ? "high" : usual === "lowest" ? usual : "low";
  return usual;
}
