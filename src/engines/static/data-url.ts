import { digestOf } from "../../common/digest.js";
import type { HttpResponse } from "../../model/http.js";

/** What a `data:` URL holds, as the answer to a request that weighs nothing. */
export function dataResponse(url: string): HttpResponse | undefined {
  const comma = url.indexOf(",");
  if (comma < 0) return undefined;
  const head = url.slice("data:".length, comma).trim();
  const type = head.replace(/; *base64$/i, "");
  const body = Buffer.from(unescape(url.slice(comma + 1)), type === head ? "latin1" : "base64");
  const digest = digestOf(body);
  const headers = { "content-type": type || "text/plain" };
  return { kind: "response", status: 200, headers, setCookie: [], body, bytes: 0, digest, protocol: "http/1.1" };
}
