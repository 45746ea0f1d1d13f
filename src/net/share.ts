// Downloads what many pages share once a run, without letting the order of pages change a result.
import { LRUCache } from "lru-cache";
import type { HttpRequest, HttpResponse, Reply } from "../model/http.js";

/** These differ from page to page, and matter only to a response that names them in Vary. */
const INCIDENTAL = /^(referer$|sec-|priority$|upgrade-insecure-requests$|accept-encoding$)/;
/** What an entry costs beside its body. */
const OVERHEAD_BYTES = 2000;
const REMEMBERED_KEY_BYTES = 1_000_000;

/** Requests with the same key may get the same response: it covers the URL, cookies, Accept and the user agent. */
export function requestKey({ method, url, headers, type }: HttpRequest): string {
  const lines = Object.entries(headers).filter(([name]) => !INCIDENTAL.test(name));
  // Audio and video are asked for uncompressed, and only their start is kept.
  const start = `${method} ${url}${type === "media" ? " media" : ""}`;
  return [start, ...lines.map(([name, value]) => `${name}: ${value}`).sort()].join("\n");
}

/** What the request says in the headers that are outside its key and in the response's Vary, or "" if there are none. */
export const variantOf = (request: HttpRequest, { headers }: HttpResponse): string =>
  (headers.vary ?? "")
    .split(",")
    .map((name) => name.trim().toLowerCase())
    .filter((name) => INCIDENTAL.test(name) && name !== "accept-encoding")
    .map((name) => `\n${name}: ${request.headers[name] ?? ""}`)
    .join("");

export const isShareable = ({ method }: HttpRequest, reply: Reply): boolean =>
  method === "GET" &&
  reply.kind === "response" &&
  reply.status < 400 &&
  reply.setCookie.length === 0 &&
  !/no-store/i.test(reply.headers["cache-control"] ?? "") &&
  !reply.headers.vary?.includes("*");

export type Share = (key: string, request: HttpRequest, fetch: () => Promise<Reply>) => Promise<Reply>;

/** Keeps at most `bytes` of bodies, and forgets the least used first. */
export function createShare(bytes: number): Share {
  const kept = new LRUCache<string, { variant: string; response: HttpResponse }>({
    maxSize: bytes,
    sizeCalculation: ({ response }) => response.body.length + OVERHEAD_BYTES,
  });
  const underWay = new Map<string, Promise<Reply>>();
  // Nobody waits for another's answer where the last one could not be shared.
  const unshared = new LRUCache<string, true>({
    maxSize: REMEMBERED_KEY_BYTES,
    sizeCalculation: (_, key) => key.length,
  });

  const share: Share = async (key, request, fetch) => {
    // One page's refusal is not another's.
    if (underWay.has(key) && !unshared.has(key)) await underWay.get(key)?.catch(() => {});
    const earlier = kept.get(key);
    if (earlier) {
      const variant = variantOf(request, earlier.response);
      return variant === earlier.variant ? earlier.response : share(`${key}\n${variant}`, request, fetch);
    }
    const fetching = fetch().then((reply) => {
      if (reply.kind === "response" && isShareable(request, reply))
        kept.set(key, { variant: variantOf(request, reply), response: reply });
      else unshared.set(key, true);
      return reply;
    });
    underWay.set(key, fetching);
    return fetching.finally(() => underWay.delete(key));
  };
  return share;
}
