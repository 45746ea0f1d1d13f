// What a document's source is made of: the eight buckets, and the body's lines of text.
import { type ChildNode, type Element, isComment, isTag, isText } from "domhandler";
import { sum } from "../../common/collections.js";
import { BUCKETS, type Buckets, type Content } from "../../model/page.js";
import { essenceOf, keywords } from "./attributes.js";
import { parseHtml } from "./parse/html.js";
import { following, type Markup, sourceOf } from "./parse/tree.js";

/** Measures text nodes as if they were joined, each run of whitespace made one space, and the ends trimmed. */
class TextMeter {
  bytes = 0;
  private spaceDue = false;

  /** Returns how many of its lines are not blank. */
  add(text: string): number {
    let { bytes, spaceDue } = this;
    let lines = 0;
    let lineCounted = false;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code <= 0x20 && (code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0c || code === 0x0d)) {
        spaceDue = bytes > 0;
        if (code === 0x0a || code === 0x0d) lineCounted = false;
        continue;
      }
      // Each half of a surrogate pair stands for two of its four bytes.
      bytes += (code < 0x80 ? 1 : code < 0x800 || (code & 0xf800) === 0xd800 ? 2 : 3) + (spaceDue ? 1 : 0);
      spaceDue = false;
      if (lineCounted || code === 0xa0) continue;
      lineCounted = true;
      lines++;
    }
    this.bytes = bytes;
    this.spaceDue = spaceDue;
    return lines;
  }
}

/** The bucket that claims this element or its content, and from where to where. */
function claimOf(element: Element, { endTags }: Markup): [keyof Buckets, number, number] | undefined {
  const { name, attribs } = element;
  if (name !== "script" && name !== "style" && name !== "link") return undefined;
  const [start, content] = [element.startIndex ?? 0, element.endIndex ?? 0];
  if (name === "link") return keywords(attribs.rel).includes("stylesheet") ? ["style-tags", start, content] : undefined;
  const endTag = endTags.get(element) ?? { start: content, end: content };
  if (name === "style") return ["inline-styles", content, endTag.start];
  if (sourceOf(element) !== undefined) return ["script-tags", start, endTag.end];
  return [essenceOf(attribs.type) === "application/ld+json" ? "json-ld" : "inline-scripts", content, endTag.start];
}

export function measureContent(markup: Markup): Content {
  const buckets = Object.fromEntries(BUCKETS.map((bucket) => [bucket, 0])) as Buckets;
  const size = (start: number, end: number): number => Buffer.byteLength(markup.source.slice(start, end));
  const text = new TextMeter();
  let lines = 0;
  let inBody = false;
  let node: ChildNode | undefined = markup.root.children[0];
  while (node) {
    let skip = false;
    if (isText(node)) {
      const added = text.add(node.data);
      if (inBody) lines += added;
    } else if (isTag(node)) {
      const claim = claimOf(node, markup);
      if (claim) buckets[claim[0]] += size(claim[1], claim[2]);
      skip = claim !== undefined || node.name === "noscript";
      inBody ||= node.name === "body";
    } else if (isComment(node)) buckets.comments += size(node.startIndex ?? 0, node.endIndex ?? 0);
    node = following(node, skip);
  }
  const rest = Buffer.byteLength(markup.source) - sum(BUCKETS, (bucket) => buckets[bucket]);
  // A few entities, and NUL, are longer once decoded.
  buckets.text = Math.min(text.bytes, rest);
  buckets.markup = rest - buckets.text;
  return { buckets, lines };
}

export const contentOf = (html: string): Content => measureContent(parseHtml(html));
