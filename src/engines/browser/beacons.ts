// Reports to analytics and advertising companies are noted but not sent, so that CI runs stay out of the statistics.
import type { HttpRequest, HttpResponse } from "../../model/http.js";
import { siteOf } from "../../net/party.js";
import { ownerOf } from "../companies.js";

/** The last part of a path that takes reports, where the same host also serves content. */
const REPORTING_PATH =
  /\/(collect|tr|track|pixel|beacon|events?|hit|ping|adsct|__ptq|__utm|[abipt])(\.gif|\.php)?\/?$/i;
const PICTURE = /\.(avif|jpe?g|png|svg|webp)$/i;
const CLEAR_GIF = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");

/** Scripts, frames, pictures and settings from such a company are weight, and are loaded. */
export async function isBeacon({ url, method, type }: HttpRequest, pageUrl: string): Promise<boolean> {
  if ((type !== "image" && type !== "other") || siteOf(url) === siteOf(pageUrl)) return false;
  const owner = await ownerOf(url);
  if (!owner) return false;
  const { pathname, search } = new URL(url);
  if (REPORTING_PATH.test(pathname)) return true;
  if (type === "other") return method !== "GET";
  return !owner.servesContent && search !== "" && !PICTURE.test(pathname);
}

/** The page is told that its report arrived, or it would try again by other means. */
export function standInFor({ type, headers }: HttpRequest): HttpResponse {
  const isImage = type === "image";
  return {
    kind: "response",
    status: isImage ? 200 : 204,
    headers: {
      ...(isImage && { "content-type": "image/gif" }),
      "access-control-allow-origin": headers.origin ?? "*",
      "access-control-allow-credentials": "true",
      "access-control-allow-methods": headers["access-control-request-method"] ?? "POST",
      "access-control-allow-headers": headers["access-control-request-headers"] ?? "*",
    },
    setCookie: [],
    body: isImage ? CLEAR_GIF : new Uint8Array(),
    bytes: 0,
    digest: "",
    protocol: "h2",
  };
}
