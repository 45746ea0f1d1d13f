// Downloads what many pages share once a run, without letting the order of pages change a result.
import { LRUCache } from "lru-cache";
import type { HttpRequest, HttpResponse, Reply } from "../model/http.js";

/** These differ from page to page, and matter only to a response that names them in Vary. */
const INCIDENTAL = /^(referer$|sec-|priority$|upgrade-insecure-requests$|accept-encoding$)/;
/** What an entry costs beside its body. */
const OVERHEAD_BYTES = 2000;

/** Requests with the same key may get the same response: it covers the URL, cookies, Accept and the user agent. */
export function requestKey({ method, url, headers }: HttpRequest): string {
  const lines = Object.entries(headers).filter(([name]) => !INCIDENTAL.test(name));
  return `${method} ${url}\n${lines
    .map(([name, value]) => `${name}: ${value}`)
    .sort()
    .join("\n")}`;
}

/** The headers outside the key that this response depends on. */
export const variesBy = ({ headers }: HttpResponse): string[] =>
  (headers.vary ?? "")
    .toLowerCase()
    .split(/\s*,\s*/)
    .filter((name) => INCIDENTAL.test(name) && name !== "accept-encoding");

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
  const kept = new LRUCache<string, { request: HttpRequest; response: HttpResponse }>({
    maxSize: bytes,
    sizeCalculation: ({ response }) => response.body.length + OVERHEAD_BYTES,
  });
  const underWay = new Map<string, Promise<Reply>>();

  const share: Share = async (key, request, fetch) => {
    if (underWay.has(key)) await underWay.get(key);
    const earlier = kept.get(key);
    if (earlier) {
      const names = variesBy(earlier.response);
      if (names.every((name) => request.headers[name] === earlier.request.headers[name])) return earlier.response;
      return share(`${key}\n${JSON.stringify(names.map((name) => request.headers[name]))}`, request, fetch);
    }
    const fetching = fetch().then((reply) => {
      if (reply.kind === "response" && isShareable(request, reply)) kept.set(key, { request, response: reply });
      return reply;
    });
    underWay.set(key, fetching);
    return fetching.finally(() => underWay.delete(key));
  };
  return share;
}
