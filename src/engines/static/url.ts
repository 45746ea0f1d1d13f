import iconv from "iconv-lite";

export const isHttp = (url: string): boolean => url.startsWith("http:") || url.startsWith("https:");

export const withoutFragment = (url: string): string => url.split("#", 1).join("");

/** A query is sent in the document's encoding. What that lacks goes as a character reference. */
function encodeQuery(text: string, encoding: string): string {
  return text.replace(/[^\0-\x7f]/gu, (character) => {
    const bytes = iconv.encode(character, encoding);
    if (iconv.decode(bytes, encoding) !== character) return `%26%23${character.codePointAt(0)}%3B`;
    const isPlain = (byte: number): boolean => byte > 0x20 && byte < 0x7f;
    return [...bytes]
      .map((byte) => (isPlain(byte) ? String.fromCharCode(byte) : `%${byte.toString(16).toUpperCase()}`))
      .join("");
  });
}

/** The absolute URL as Chromium writes it, or undefined if it is invalid. */
export function resolveUrl(href: string, base: string, encoding = "UTF-8"): string | undefined {
  const written = /^utf/i.test(encoding)
    ? href
    : href.replace(/^([^?#]*\?)([^#]*)/, (_, path, query) => path + encodeQuery(query, encoding));
  const url = URL.parse(written, base)?.href;
  if (url === undefined || !isHttp(url) || !/[|^]/.test(url)) return url;
  return url.replace(/^[^?#]*/, (path) => path.replace(/[|^]/g, encodeURIComponent));
}
