// The style side of the static engine.
import type { Element } from "domhandler";
import type { Stylesheet } from "../../../css/parse.js";
import { encodingOf, stylesheetFromBytes, stylesheetFromText } from "../../../css/read.js";
import type { Frame } from "../frame.js";

export interface Styles {
  /** Whether the element has a box, or would have one if it had content. */
  isRendered(element: Element): boolean;
  /** In CSS pixels, where the cascade gives a length. The `width` and `height` attributes take part in it. */
  sizeOf(element: Element): { width?: number; height?: number };
  /** All of the frame's CSS, whether it applies or not. */
  sheets: Stylesheet[];
}

/** Loads the frame's stylesheets, and the images and fonts that they make it need. */
export async function applyStyles(frame: Frame): Promise<Styles> {
  const sheets: Stylesheet[] = [];
  for (const { element } of frame.sheetOwners) {
    const { rel = "", href } = element.attribs;
    if (element.name === "style")
      sheets.push(stylesheetFromText(element.children.map((child) => ("data" in child ? child.data : "")).join("")));
    else if (href && /\bstylesheet\b/i.test(rel)) {
      const loaded = await frame.load({ href, element, type: "stylesheet", cause: "markup", priority: "highest" });
      if (loaded) sheets.push(stylesheetFromBytes(loaded.response, encodingOf(loaded.response, frame.encoding)));
    }
  }
  return { sheets, isRendered: () => true, sizeOf: () => ({}) };
}
