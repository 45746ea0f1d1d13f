import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { bufferOf } from "../../../common/bytes.js";
import { enforce } from "../../../common/enforce.js";
import type { HttpResponse } from "../../../model/http.js";
import { isXml } from "../../response.js";

/** Chromium looks for `<meta charset>` this far, and further while it meets only tags that belong in the head. */
const SNIFFED_BYTES = 1024;
const BODY_TAG = /<(?!\/?(?:script|noscript|style|link|meta|object|title|base)\b|html|head\b)\/?[a-z]/gi;
const NOT_MARKUP = /<!--.*?(?:-->|$)|<(script|style)\b.*?(?:<\/\1|$)/gis;
const LONGEST_HEAD = 1 << 20;

/** The start of a document, in which a declaration counts, with what only looks like one blanked out. */
function headOf(body: Buffer): Buffer {
  const start = body.toString("latin1", 0, LONGEST_HEAD).replace(NOT_MARKUP, (text) => " ".repeat(text.length));
  return Buffer.from(start.slice(0, Math.max(SNIFFED_BYTES, start.search(BODY_TAG) >>> 0)), "latin1");
}

/** A document's text, and the name of its encoding. `inherited` is that of a parent frame of the same origin. */
export function decodeDocument(response: HttpResponse, inherited = "windows-1252"): { text: string; encoding: string } {
  enforce("parsedBytes", response.body.length);
  const body = bufferOf(response.body);
  const label = /;\s*charset\s*=\s*["']?([^\s"';,]+)/i.exec(response.headers["content-type"] ?? "")?.[1];
  const defaultEncoding = isXml(response) ? "UTF-8" : inherited;
  const sniff = (bytes: Buffer): string =>
    getEncoding(bytes, { transportLayerEncodingLabel: label, defaultEncoding, maxBytes: bytes.length });
  // Most documents say it in their first lines.
  const early = sniff(headOf(body.subarray(0, SNIFFED_BYTES)));
  const encoding = early !== defaultEncoding || isXml(response) ? early : sniff(headOf(body));
  return { text: legacyHookDecode(body, encoding), encoding };
}
