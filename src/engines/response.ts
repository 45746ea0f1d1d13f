// What a browser makes of the answer to a navigation.
import { type HttpResponse, mimeTypeOf } from "../model/http.js";

export const isXml = (response: HttpResponse): boolean => /[/+]xml$/.test(mimeTypeOf(response));

/** An answer with no content, or a download, leaves the frame as it was. */
export const replacesDocument = ({ status, headers }: HttpResponse): boolean =>
  status !== 204 && status !== 205 && !/^\s*attachment/i.test(headers["content-disposition"] ?? "");

const UNKNOWN_TYPE = /^((unknown|application)\/unknown|\*\/\*|[^/]*)$/;
// https://mimesniff.spec.whatwg.org/#identifying-a-resource-with-an-unknown-mime-type
const HTML_START =
  /^\s*<(!--|(!doctype html|html|head|script|iframe|h1|div|font|table|a|style|title|b|body|br|p)[ >])/i;

export function isHtmlResponse(response: HttpResponse): boolean {
  const type = mimeTypeOf(response);
  if (!UNKNOWN_TYPE.test(type)) return type === "text/html" || type === "application/xhtml+xml";
  const maySniff = !/^\s*nosniff/i.test(response.headers["x-content-type-options"] ?? "");
  return maySniff && HTML_START.test(Buffer.from(response.body.subarray(0, 512)).toString("latin1"));
}
