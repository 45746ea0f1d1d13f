// The style side of the static engine.

import type { Element } from "domhandler";
import type { Stylesheet } from "../../../css/parse.js";
import type { Frame } from "../frame.js";
import { Boxes } from "./boxes.js";
import { Cascade } from "./cascade/cascade.js";
import { loadFonts } from "./fonts/index.js";
import { imagesOf } from "./images.js";
import { loadSheets } from "./sheets.js";
import type { StyleNode } from "./tree.js";

export interface Styles {
  /** Whether the element has a box, or would have one if it had content. */
  isRendered(element: Element): boolean;
  /** In CSS pixels, where the cascade gives a length. The `width` and `height` attributes take part in it. */
  sizeOf(element: Element): { width?: number; height?: number };
  /** All of the frame's CSS, whether it applies or not. */
  sheets: Stylesheet[];
}

const loadStyled = (cascade: Cascade, boxes: Boxes): Promise<unknown> =>
  Promise.all([...imagesOf(cascade, boxes).map((image) => cascade.frame.load(image)), loadFonts(cascade, boxes)]);

/** Loads the frame's stylesheets, and the images and fonts that they make it need. */
export async function applyStyles(frame: Frame): Promise<Styles> {
  const { applied, all } = await loadSheets(frame);
  const cascade = new Cascade(frame, applied);
  const boxes = new Boxes(cascade);
  await loadStyled(cascade, boxes);
  const field = cascade.top.tree.withMoreAttributes.find(
    (node) => node.element.attribs.autofocus !== undefined && boxes.of(node)?.isDrawn,
  );
  if (field) {
    // The page is styled once before the field takes the focus, and once after.
    const focused = new Cascade(frame, applied);
    focused.states.focus(focused.forest.nodeOf(field.element) as StyleNode);
    await loadStyled(focused, new Boxes(focused));
  }
  return {
    sheets: all,
    isRendered(element) {
      const node = cascade.forest.nodeOf(element);
      return node !== undefined && boxes.of(node)?.isDrawn === true;
    },
    sizeOf(element) {
      const node = cascade.forest.nodeOf(element);
      return node ? cascade.sizes.of(node) : {};
    },
  };
}
