// What a browser takes an answer for.
import { type HttpResponse, mimeTypeOf } from "../model/http.js";

export const isXml = (response: HttpResponse): boolean => /[/+]xml$/.test(mimeTypeOf(response));

/** An answer with no content, or a download, leaves the frame as it was. */
export const replacesDocument = ({ status, headers }: HttpResponse): boolean =>
  status !== 204 && status !== 205 && !/^\s*attachment/i.test(headers["content-disposition"] ?? "");

export const maySniff = ({ headers }: HttpResponse): boolean =>
  !/^\s*nosniff/i.test(headers["x-content-type-options"] ?? "");

const UNKNOWN_TYPE = /^((unknown|application)\/unknown|\*\/\*|[^/]*)$/;
// https://mimesniff.spec.whatwg.org/#identifying-a-resource-with-an-unknown-mime-type
const HTML_START =
  /^\s*<(!--|(!doctype html|html|head|script|iframe|h1|div|font|table|a|style|title|b|body|br|p)[ >])/i;

export function isHtmlResponse(response: HttpResponse): boolean {
  const type = mimeTypeOf(response);
  if (!UNKNOWN_TYPE.test(type)) return type === "text/html" || type === "application/xhtml+xml";
  return maySniff(response) && HTML_START.test(Buffer.from(response.body.subarray(0, 512)).toString("latin1"));
}

const FONT_SIGNATURES = new Map([
  ["wOF2", "woff2"],
  ["wOFF", "woff"],
  ["OTTO", "otf"],
  ["true", "ttf"],
  ["ttcf", "ttf"],
  ["\0\x01\0\0", "ttf"],
]);

/** Undefined for what is no font. */
export const fontFormatOf = ({ body }: HttpResponse): string | undefined =>
  FONT_SIGNATURES.get(String.fromCharCode(...body.subarray(0, 4)));
