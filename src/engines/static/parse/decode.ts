import { getEncoding } from "encoding-sniffer/sniffer";
import iconv from "iconv-lite";
import { type HttpResponse, mimeTypeOf } from "../../../model/http.js";
import { enforce } from "../limits.js";

export const isXml = (response: HttpResponse): boolean => /[/+]xml$/.test(mimeTypeOf(response));

/** A document's text, and the name of its encoding. `inherited` is that of a parent frame of the same origin. */
export function decodeDocument(response: HttpResponse, inherited = "windows-1252"): { text: string; encoding: string } {
  enforce("parsedBytes", response.body.length);
  const body = Buffer.from(response.body.buffer, response.body.byteOffset, response.body.length);
  const encoding = getEncoding(body, {
    transportLayerEncodingLabel: /;\s*charset\s*=\s*["']?([^\s"';,]+)/i.exec(
      response.headers["content-type"] ?? "",
    )?.[1],
    defaultEncoding: isXml(response) ? "UTF-8" : inherited,
    // Chromium looks for <meta charset> in all of the head.
    maxBytes: Math.max(1024, body.indexOf("</head")),
  });
  return { text: iconv.decode(body, encoding), encoding };
}
