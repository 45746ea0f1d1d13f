// XHTML and SVG documents. Unlike HTML, a tag may close itself, and no element is implied.
import { load } from "cheerio/slim";
import { type ChildNode, type Document, type Element, isTag } from "domhandler";
import { enforce } from "../limits.js";
import { emptyMarkup, following, type Markup } from "./tree.js";

export function parseXml(source: string): Markup {
  const markup = emptyMarkup(source);
  const root = load(source, { xml: { xmlMode: true, withStartIndices: true, withEndIndices: true } }).root()[0];
  markup.root = root as Document;
  for (let node: ChildNode | undefined = markup.root.children[0]; node; node = following(node)) {
    if (!isTag(node)) continue;
    enforce("elementsPerPage", ++markup.elementCount);
    node.namespace = node.attribs.xmlns ?? (node.parent as Element).namespace;
  }
  return markup;
}
