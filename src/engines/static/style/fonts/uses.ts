// The text that a document draws, by font.
import { type Element, isTag, isText } from "domhandler";
import { remember } from "../../../../common/collections.js";
import { CONTENT } from "../../../../css/properties/images.js";
import {
  FONT_FAMILY,
  FONT_STRETCH,
  FONT_STYLE,
  FONT_WEIGHT,
  LIST_STYLE_TYPE,
  TEXT_TRANSFORM,
} from "../../../../css/properties/text.js";
import { keywordOf, type Value, withoutSpaces } from "../../../../css/values.js";
import { isBlank } from "../../attributes.js";
import { childText, isSvg } from "../../parse/tree.js";
import { type Box, type Boxes, isReplaced } from "../boxes.js";
import type { Cascade } from "../cascade/cascade.js";
import { controlValue, inputType, takesText } from "../match/states.js";
import { type StyleNode, topDown } from "../tree.js";

export interface Font {
  families: string[];
  weight: number;
  slope: number;
  width: number;
}

/** A font that a line is set in. Even with no text, the line's height needs it. */
export interface FontUse extends Font {
  texts: string[];
  /** Where its first element stands. It is infinite while there is none. */
  offset: number;
}

const SVG_TEXT = /^(text|tspan|textPath|foreignObject)$/;
const BUTTON_LABELS: Record<string, string> = { submit: "Submit", reset: "Reset", button: "" };

function generatedText(item: Value, { attribs }: Element): string {
  if (item.type === "string") return item.text;
  if (item.type !== "function") return { "open-quote": "“", "close-quote": "”" }[keywordOf(item)] ?? "";
  if (item.text === "attr") return attribs[keywordOf(withoutSpaces(item.children)[0])] ?? "";
  return item.text.startsWith("counter") ? "1" : "";
}

/** Undefined for an element that is no control with text. */
function controlText(element: Element): string | undefined {
  const type = inputType(element);
  if (takesText(element)) return type === "password" ? "•".repeat(controlValue(element).length) : controlValue(element);
  if (type in BUTTON_LABELS) return element.attribs.value ?? BUTTON_LABELS[type];
  if (/date|time|month|week|file/.test(type)) return "1a";
  if (element.name === "img" && !element.attribs.src && !element.attribs.srcset)
    return element.attribs.alt || undefined;
  if (element.name === "optgroup") return element.attribs.label;
  if (element.name === "details" && !element.children.some((child) => isTag(child) && child.name === "summary"))
    return "Details";
  return element.name === "select" || /^(true|plaintext-only|)$/i.test(element.attribs.contenteditable ?? "no")
    ? ""
    : undefined;
}

function transformed(text: string, transform: string): string {
  if (transform === "uppercase") return text.toUpperCase();
  if (transform === "lowercase") return text.toLowerCase();
  return transform === "capitalize"
    ? text.replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (letter) => letter.toUpperCase())
    : text;
}

class Typesetter {
  readonly uses = new Map<string, FontUse>();

  private readonly fontOf = topDown<FontUse>((node, above) => {
    const { cascade } = this;
    const families = cascade.specified(node, FONT_FAMILY)?.value ?? above?.families ?? FONT_FAMILY.initial;
    const weight = cascade.specified(node, FONT_WEIGHT)?.value(above?.weight ?? 400) ?? above?.weight ?? 400;
    const slope = cascade.specified(node, FONT_STYLE)?.value ?? above?.slope ?? 0;
    const width = cascade.specified(node, FONT_STRETCH)?.value ?? above?.width ?? 100;
    if (above?.families === families && above.weight === weight && above.slope === slope && above.width === width)
      return above;
    const font = { families, weight, slope, width };
    return remember(this.uses, JSON.stringify(font), () => ({ ...font, texts: [], offset: Number.POSITIVE_INFINITY }));
  });

  private readonly transformOf = topDown<string>(
    (node, above = "none") => this.cascade.specified(node, TEXT_TRANSFORM)?.value ?? above,
  );

  /** The pseudo-elements that some rule could give text or a font. */
  private readonly styledPseudos: Set<string>;

  constructor(
    private readonly cascade: Cascade,
    private readonly boxes: Boxes,
  ) {
    const isStyled = (pseudo: string): boolean =>
      [CONTENT, FONT_FAMILY, FONT_WEIGHT, FONT_STYLE].some((longhand) =>
        cascade.trees.some((styled) => cascade.candidatesIn(styled, longhand).styles(pseudo)),
      );
    this.styledPseudos = new Set(["first-letter", "first-line"].filter(isStyled));
  }

  set(node: StyleNode): void {
    const box = this.boxes.of(node);
    const { element, pseudo, textSource } = node;
    if (box?.isDrawn === false && element.name === "option") this.setOption(box);
    if (!box?.isDrawn) return;
    const inSvg = isSvg(element);
    if (!inSvg || (node.parent && !isSvg(node.parent.element))) this.setOnLine(box);
    if (box.hidesContent || box.display.inner === "column" || (inSvg && !SVG_TEXT.test(element.name))) return;
    if (!pseudo) this.setParts(box);
    if (!pseudo && isReplaced(element)) return;
    for (const child of textSource?.children ?? [])
      if (isText(child) && !isBlank(child.data)) this.write(box, child.data);
  }

  /** A drop-down list is as wide as its widest option, in its own font. */
  private setOption({ node, container }: Box): void {
    const list = [container, container?.container].find((box) => box?.node.element.name === "select");
    if (list?.isDrawn) this.write(list, childText(node.element));
  }

  /** A line needs the font of its block, and that of each inline box on it. */
  private setOnLine(box: Box): void {
    const { node, container, display } = box;
    if (display.outer !== "inline" || !container) return;
    const isAtomic =
      display.inner !== "flow" ||
      isSvg(node.element) ||
      (!node.pseudo && isReplaced(node.element) && node.element.name !== "br");
    const fonts = isAtomic ? [container.node] : [container.node, node];
    if (fonts.some((one) => this.fontOf(one).offset > this.offsetOf(node)) && this.boxes.isInline(box))
      for (const one of fonts) this.use(one, node);
  }

  private setParts(box: Box): void {
    const { node, display } = box;
    const { element } = node;
    const text = controlText(element);
    if (text !== undefined) this.write(box, text);
    if (text === "" && element.attribs.placeholder) this.writeIn(node, "placeholder", element.attribs.placeholder);
    if (inputType(element) === "file") this.writeIn(node, "file-selector-button", "Choose File");
    if (display.isListItem) this.setMarker(node);
    for (const name of ["before", "after"]) {
      if (!this.cascade.mayHave(node, name, CONTENT)) continue;
      const generated = this.boxes.of(this.cascade.forest.pseudoOf(node, name));
      if (!generated?.isDrawn) continue;
      this.setOnLine(generated);
      this.write(generated, this.contentOf(generated.node));
    }
  }

  private setMarker(item: StyleNode): void {
    const marker = this.cascade.forest.pseudoOf(item, "marker");
    const type = this.cascade.valueOf(item, LIST_STYLE_TYPE);
    const isSymbol = /^(disc|circle|square|none)$/.test(keywordOf(type));
    const text = this.contentOf(marker) || (type.type === "string" ? type.text : isSymbol ? "" : "1. ");
    if (text !== "" || keywordOf(type) !== "none") this.writeIn(item, "marker", text);
  }

  private contentOf(node: StyleNode): string {
    return this.cascade
      .valueOf(node, CONTENT)
      .map((item) => generatedText(item, node.element))
      .join("");
  }

  private writeIn(origin: StyleNode, pseudo: string, text: string): void {
    const box = this.boxes.of(this.cascade.forest.pseudoOf(origin, pseudo));
    if (box) this.write(box, text);
  }

  private write({ node, display, container }: Box, text: string): void {
    this.use(node, node).texts.push(transformed(text, this.transformOf(node)));
    if (display.outer === "contents" && container && container.display.inner !== "items")
      this.use(container.node, node);
    if (node.pseudo) return;
    for (const pseudo of this.styledPseudos)
      this.writeIn(node, pseudo, pseudo === "first-line" ? text : (/\P{L}*./u.exec(text.trimStart())?.[0] ?? ""));
  }

  private use(node: StyleNode, user: StyleNode): FontUse {
    const font = this.fontOf(node);
    font.offset = Math.min(font.offset, this.offsetOf(user));
    return font;
  }

  private offsetOf({ element }: StyleNode): number {
    return this.cascade.frame.offsetOf(element);
  }
}

export function fontUsesOf(cascade: Cascade, boxes: Boxes): FontUse[] {
  const typesetter = new Typesetter(cascade, boxes);
  for (const { tree } of cascade.trees) for (const node of tree.nodes) if (!node.isHostInShadow) typesetter.set(node);
  for (const node of cascade.forest.contentBoxes) typesetter.set(node);
  return [...typesetter.uses.values()].filter(({ offset }) => Number.isFinite(offset));
}
