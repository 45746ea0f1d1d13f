// Chromium's preload scanner reads tags ahead of the parser, and builds no tree. It so finds tags that the tree drops
// or moves, and has a simpler idea of templates and pictures.
import type { Element } from "domhandler";
import { html, type Token } from "parse5";
import { appendChild, createElement, type Scanned } from "./tree.js";

const SCANNED = new Set(["img", "input", "link", "meta", "script", "video"]);

const declaresShadow = ({ attrs }: Token.TagToken): boolean =>
  attrs.some(({ name, value }) => name === "shadowrootmode" && /^(open|closed)$/i.test(value));

export class PreloadScanner {
  readonly found: Scanned[] = [];
  private openTemplates = 0;
  private picture: Element | undefined;
  private inBody = false;

  startTag(token: Token.TagToken, offset: number, isForeign: boolean): void {
    const { tagName, attrs } = token;
    if (tagName === "template" && (this.openTemplates > 0 || !declaresShadow(token))) this.openTemplates++;
    if (this.openTemplates > 0) return;
    const isPicturePart = tagName === "img" || tagName === "source";
    if (!isPicturePart) this.picture = tagName === "picture" ? createElement(tagName, html.NS.HTML, attrs) : undefined;
    this.inBody ||= tagName === "body" || tagName === "img";
    if (!isPicturePart && !SCANNED.has(tagName)) return;
    if (isForeign && tagName === "script") return;
    const element = createElement(tagName, html.NS.HTML, attrs);
    element.startIndex = offset;
    if (this.picture) appendChild(this.picture, element);
    if (tagName !== "source") this.found.push({ element, inBody: this.inBody });
  }

  endTag({ tagName }: Token.TagToken): void {
    if (this.openTemplates > 0) this.openTemplates -= Number(tagName === "template");
    else if (tagName === "picture") this.picture = undefined;
  }
}
