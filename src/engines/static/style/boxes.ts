// Which elements and pseudo-elements the browser works out a style for, and which of those it draws.
import type { Element } from "domhandler";
import { setOf } from "../../../common/collections.js";
import { CONTENT_VISIBILITY, DISPLAY, type Display, FLOAT, POSITION } from "../../../css/properties/boxes.js";
import { CONTENT } from "../../../css/properties/images.js";
import { isHtml } from "../parse/tree.js";
import type { Cascade } from "./cascade/cascade.js";
import { controlValue, inputType, isListBox, takesText } from "./match/states.js";
import { type StyleNode, topDown } from "./tree.js";

export interface Box {
  display: Display;
  /** The box that it is laid out in. One with `display: contents` is passed over. */
  container: Box | undefined;
  node: StyleNode;
  hidesContent: boolean;
  /** One that is not still loads its images, but no font. */
  isDrawn: boolean;
}

/** What is inside them is a fallback, or is no markup. */
const REPLACED = setOf("audio br canvas embed frame iframe img input meter progress textarea video wbr");

export const isReplaced = (element: Element): boolean =>
  isHtml(element) && (REPLACED.has(element.name) || (element.name === "object" && Boolean(element.attribs.data)));

/** The inputs that can show `::before` and `::after`. */
const OPEN_INPUT = /checkbox|radio|range|color|file|date|time|month|week/;

/** The parts of controls that pages style, with the controls that have them. */
const CONTROL_PARTS: [RegExp, (element: Element) => boolean][] = [
  [/^placeholder$/, (element) => takesText(element) && !!element.attribs.placeholder && controlValue(element) === ""],
  [/^file-selector-button$/, (element) => inputType(element) === "file"],
  [/^-webkit-slider-/, (element) => inputType(element) === "range"],
  [/^-webkit-search-cancel-button$/, (element) => inputType(element) === "search"],
  [/^-webkit-inner-spin-button$/, (element) => inputType(element) === "number"],
  [/^-webkit-(calendar-picker-indicator|datetime-edit)/, (element) => /date|time|month|week/.test(inputType(element))],
  [/^-webkit-color-swatch/, (element) => inputType(element) === "color"],
  [/^-webkit-progress-/, ({ name }) => name === "progress"],
  [/^-webkit-meter-(bar|inner-element|optimum-value)$/, ({ name }) => name === "meter"],
  [/^-webkit-resizer$/, ({ name }) => name === "textarea"],
  [/^details-content$/, ({ name }) => name === "details"],
];

export class Boxes {
  /** Null for a node that gets no style. */
  readonly of: (node: StyleNode) => Box | null = topDown<Box | null>((node, above) => {
    if (node.flatParent === null || above === null || (above && !this.admits(above, node))) return null;
    const own = this.cascade.specified(node, DISPLAY)?.value ?? this.computedDisplay(above);
    // The root always has a box.
    const display: Display = !above && own.outer === "contents" ? { ...own, outer: "block" } : own;
    const { element } = node;
    if (display.outer === "none") return null;
    if (!node.pseudo && display.outer === "contents" && isReplaced(element)) return null;

    const container = above?.display.outer === "contents" ? above.container : above;
    const box = {
      display,
      container,
      node,
      hidesContent: false,
      isDrawn: !above || (above.isDrawn && this.draws(above, node)),
    };
    box.hidesContent = this.cascade.valueOf(node, CONTENT_VISIBILITY) === "hidden" && this.canContain(box);
    return box;
  });

  constructor(private readonly cascade: Cascade) {}

  /** Whether it stands on a line of its container, as text does. */
  isInline({ display, container, node }: Box): boolean {
    if (display.outer !== "inline" || !container || container.display.inner === "items") return false;
    const { cascade } = this;
    return cascade.valueOf(node, FLOAT) === "none" && !/^(absolute|fixed)$/.test(cascade.valueOf(node, POSITION));
  }

  /** What `display: inherit` takes from it. An inline box that is on no line has become a block. */
  private computedDisplay(box: Box | undefined): Display {
    if (!box) return DISPLAY.initial;
    return box.display.outer === "inline" && !this.isInline(box) ? { ...box.display, outer: "block" } : box.display;
  }

  private canContain(box: Box): boolean {
    if (!box.container) return false;
    const { outer, inner } = box.display;
    if (!box.node.pseudo && isReplaced(box.node.element)) return true;
    return outer !== "contents" && inner !== "table" && !(inner === "flow" && this.isInline(box));
  }

  private draws({ node: { element, pseudo } }: Box, node: StyleNode): boolean {
    if (!node.pseudo) {
      if (node.element.name === "noscript") return !this.cascade.frame.scripting;
      return element.name !== "canvas" && (element.name !== "select" || isListBox(element));
    }
    if (!/(before|after)$/.test(node.pseudo)) return true;
    const isClosed = isReplaced(element) || element.name === "select" || !isHtml(element);
    const takesContent = pseudo !== "" || !isClosed || OPEN_INPUT.test(inputType(element));
    return takesContent && this.cascade.valueOf(node, CONTENT).length > 0;
  }

  private admits(parent: Box, node: StyleNode): boolean {
    const { element, pseudo } = parent.node;
    if (parent.hidesContent) return false;
    const isLeaf = !pseudo && isReplaced(element);
    const name = node.pseudo.slice(node.pseudo.lastIndexOf(" ") + 1);
    switch (name) {
      case "":
        return !isLeaf || element.name === "canvas";
      case "before":
      case "after":
        return this.cascade.declares(node, CONTENT);
      case "marker":
        return parent.display.isListItem && !isLeaf;
      case "first-letter":
      case "first-line":
        return (
          element.children.length > 0 &&
          !isLeaf &&
          /^(flow|root)$/.test(parent.display.inner) &&
          !(parent.display.inner === "flow" && this.isInline(parent))
        );
      default:
        return CONTROL_PARTS.some(([names, has]) => names.test(name) && has(element));
    }
  }
}
