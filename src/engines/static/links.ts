import { load } from "cheerio/slim";
import type { HttpResponse } from "../../model/http.js";
import { withoutFragment } from "../../model/http.js";
import { keyword } from "./attributes.js";
import { decodeDocument } from "./parse/decode.js";
import { parseHtml } from "./parse/html.js";
import { parseRefresh } from "./refresh.js";
import { isHttp, resolveUrl } from "./url.js";

/** Where a page leads, for the crawler: absolute URLs with no fragment, each once, in the order of the document. */
export function linksOf(response: HttpResponse, url: string): { links: string[]; canonical?: string } {
  const { text, encoding } = decodeDocument(response);
  const $ = load(parseHtml(text).root);
  const base = resolveUrl($("base[href]").attr("href") ?? "", url) ?? url;
  const resolve = (href: string | undefined): string[] => {
    const link = href === undefined ? undefined : resolveUrl(href, base, encoding);
    return link && isHttp(link) ? [withoutFragment(link)] : [];
  };
  const targets = $("a[href]:not([download]), area[href], frame[src], meta[http-equiv]")
    .toArray()
    .map((element) =>
      keyword(element, "http-equiv") === "refresh"
        ? parseRefresh(element.attribs.content)?.href
        : (element.attribs.href ?? element.attribs.src),
    );
  const [canonical] = resolve($("link[rel~=canonical i][href]").attr("href"));
  return { links: [...new Set([...new Set(targets)].flatMap(resolve))], ...(canonical && { canonical }) };
}
