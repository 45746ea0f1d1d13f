import "@exodus/bytes/encoding.js";
import { percentEncodeAfterEncoding } from "@exodus/bytes/whatwg.js";
import type { Element } from "domhandler";
import { asChromiumWrites, isHttp } from "../../model/http.js";

/** A query is sent in the document's encoding. */
const withEncodedQuery = (href: string, encoding: string): string =>
  href.replace(/^([^?#]*\?)([^#]*)/, (_, path, query: string) =>
    path.concat(query.replace(/[^\t\n\r ]+/g, (word) => percentEncodeAfterEncoding(encoding, word, "#"))),
  );

/** The absolute URL as Chromium writes it, or undefined if it is invalid. */
export function resolveUrl(href: string, base: string, encoding = "UTF-8"): string | undefined {
  const isPlain = /^(utf|replacement)/i.test(encoding) || !/[^\0-\x7f]/.test(href);
  const url = URL.parse(isPlain ? href : withEncodedQuery(href, encoding), base)?.href;
  return url && isHttp(url) ? asChromiumWrites(url) : url;
}

export const isSameOrigin = (a: string, b: string): boolean => URL.parse(a)?.origin === URL.parse(b)?.origin;

/** What the first `<base href>` among a document's elements resolves to, or else the document's own URL. */
export function baseAmong(elements: readonly Element[], url: string): string {
  const base = elements.find(({ name, attribs }) => name === "base" && "href" in attribs);
  return resolveUrl(base?.attribs.href ?? "", url) ?? url;
}
