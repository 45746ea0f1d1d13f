import type { Element } from "domhandler";
import { setOf } from "../../common/collections.js";
import { type HttpResponse, isHttp, withoutFragment } from "../../model/http.js";
import { keyword, keywords } from "./attributes.js";
import { decodeDocument } from "./parse/decode.js";
import { parseHtml } from "./parse/html.js";
import { elementsIn } from "./parse/tree.js";
import { parseRefresh } from "./refresh.js";
import { baseAmong, resolveUrl } from "./url.js";

const TELLING = setOf("a area base frame link meta");

const isCanonical = ({ name, attribs }: Element): boolean =>
  name === "link" && "href" in attribs && keywords(attribs.rel).includes("canonical");

function targetOf(element: Element): string | undefined {
  const { name, attribs } = element;
  if (name === "area" || (name === "a" && !("download" in attribs))) return attribs.href;
  if (name === "frame") return attribs.src;
  return name === "meta" && keyword(element, "http-equiv") === "refresh"
    ? parseRefresh(attribs.content)?.href
    : undefined;
}

/** Where a page leads, for the crawler: absolute URLs with no fragment, each once, in the order of the document. */
export function linksOf(response: HttpResponse, url: string): { links: string[]; canonical?: string } {
  const { text, encoding } = decodeDocument(response);
  const elements = elementsIn(parseHtml(text).root, ({ name }) => TELLING.has(name));
  const base = baseAmong(elements, url);
  const resolve = (href: string | undefined): string[] => {
    const link = href === undefined ? undefined : resolveUrl(href, base, encoding);
    return link && isHttp(link) ? [withoutFragment(link)] : [];
  };
  const [canonical] = resolve(elements.find(isCanonical)?.attribs.href);
  // A long page links to thousands of places in a few others.
  const targets = new Set(elements.map((element) => targetOf(element)?.replace(/#.+/s, "#")));
  return { links: [...new Set([...targets].flatMap(resolve))], ...(canonical && { canonical }) };
}
