// What each paused request gets: mostly what `send` answers, but some are no part of a page's weight.

import { remember } from "../../common/collections.js";
import { digestOf } from "../../common/digest.js";
import { enforce } from "../../common/enforce.js";
import { LimitError } from "../../model/errors.js";
import { type HttpRequest, isRedirect, type Reply, withoutQuery } from "../../model/http.js";
import { LIMITS } from "../../model/limits.js";
import type { BrowserVisitRequest } from "../../model/visit.js";
import { TOO_MANY } from "../../net/session.js";
import { isBeacon, standInFor } from "./beacons.js";
import { headersOf, isTopNavigation, isWebPage, leavesPageAlone, requestOf } from "./http-request.js";
import type { Exchange } from "./request-log.js";

/**
 * Notes the exchange's `reply`, and returns what the page is to get. With nothing, the request is aborted.
 * With `never` it is left open, which is the only way to end a loop that asks again on any answer.
 */
export type Answer = (exchange: Exchange) => Promise<Reply | undefined | "never">;

/** A page that reloads itself more often does so for ever, and is left as it is. */
const LOADS_OF_ONE_PAGE = 3;
/** Of the very same request, or of requests to one address that get nowhere. */
const MOST_REPEATS = 50;
const POLLING_SECONDS = 30;
const POLLING: Reply = {
  kind: "failure",
  message: `kept the page waiting for more than ${POLLING_SECONDS} s by polling`,
};

interface Endpoint {
  waitedMs: number;
  busyUntil: number;
  failure?: Reply;
  unanswered: number;
}

const newEndpoint = (): Endpoint => ({ waitedMs: 0, busyUntil: 0, unanswered: 0 });

interface Repeated {
  times: number;
  reply?: Promise<Reply>;
}

/** Chrome loads these, or parts of them, as it sees fit. They are counted by rule: see by-rule.ts. */
function goesByRule(exchange: Exchange): boolean {
  const { paused, announced } = exchange;
  const type = announced?.type ?? paused?.resourceType;
  return (
    type === "Media" ||
    type === "Manifest" ||
    (paused?.resourceType === "Other" && /^image\//.test(headersOf(exchange).accept ?? ""))
  );
}

/** Chrome would give up by itself and say nothing, which would leave a redirect as the answer. */
function unlessLooping(exchange: Exchange, reply: Reply): Reply {
  let hops = 0;
  for (let hop: Exchange | undefined = exchange; hop; hop = hop.previous) hops++;
  const loops = hops >= LIMITS.redirects && reply.kind === "response" && isRedirect(reply);
  return loops ? { kind: "failure", message: TOO_MANY } : reply;
}

export function answersFor({ send, url: pageUrl, device }: BrowserVisitRequest, topFrameId: string): Answer {
  const earlier = new Map<string, Repeated>();
  const endpoints = new Map<string, Endpoint>();
  const topLoads: string[] = [];
  let requests = 0;

  /** A long poll holds the page's clock still, so an address that has failed or stalled is not waited for again. */
  async function poll(endpoint: Endpoint, request: HttpRequest): Promise<Reply> {
    if (endpoint.failure) return endpoint.failure;
    if (endpoint.waitedMs > POLLING_SECONDS * 1000) return POLLING;
    const start = performance.now();
    const reply = await send(request);
    const end = performance.now();
    endpoint.waitedMs += end - Math.max(start, endpoint.busyUntil);
    endpoint.busyUntil = end;
    if (reply.kind === "failure" && !reply.response) endpoint.failure = reply;
    return reply;
  }

  async function load(request: HttpRequest): Promise<Reply | "never"> {
    const key = JSON.stringify({ ...request, body: request.body && digestOf(request.body) });
    const same = remember(earlier, key, (): Repeated => ({ times: 0 }));
    const endpoint = remember(endpoints, withoutQuery(request.url), newEndpoint);
    if (++same.times > MOST_REPEATS || endpoint.unanswered > MOST_REPEATS) return "never";
    const isData = request.type === "other";
    // A timer that asks for the same thing again and again does not keep the server busy.
    if (request.method !== "GET" || !same.reply) same.reply = isData ? poll(endpoint, request) : send(request);
    const reply = await same.reply;
    if (isData && reply.kind !== "response") endpoint.unanswered++;
    return reply;
  }

  async function navigate(exchange: Exchange, request: HttpRequest): Promise<Reply | undefined> {
    const isFirst = topLoads.length === 0 || (exchange.previous !== undefined && topLoads.length === 1);
    if (!exchange.previous) {
      const page = withoutQuery(request.url);
      if (topLoads.filter((url) => url === page).length >= LOADS_OF_ONE_PAGE) return undefined;
      if (topLoads.push(page) > LIMITS.redirects)
        throw new LimitError(`The page went on to more than the limit of ${LIMITS.redirects} other pages.`);
    }
    const reply = unlessLooping(exchange, await send(request));
    exchange.reply = reply;
    exchange.navigates = isFirst || !leavesPageAlone(reply);
    return reply.kind === "response" && (isRedirect(reply) || isWebPage(reply)) ? reply : undefined;
  }

  return async (exchange) => {
    const isTop = isTopNavigation(exchange, topFrameId);
    const request = requestOf(exchange, device, isTop);
    if (goesByRule(exchange)) return { kind: "withheld", reason: "blocked" };
    if (isTop) return navigate(exchange, request);
    enforce("requestsPerPage", ++requests);

    const isPreflight = "access-control-request-method" in request.headers;
    if (await isBeacon(request, pageUrl)) {
      if (!isPreflight) exchange.reply = { kind: "withheld", reason: "beacon" };
      return standInFor(request);
    }
    if (isPreflight) {
      const reply = await send(request);
      // Chrome will not make the request itself, so this has to stand for it.
      if (reply.kind !== "response") exchange.reply = reply;
      return reply;
    }
    const reply = await load(request);
    if (reply === "never") return reply;
    exchange.reply = unlessLooping(exchange, reply);
    return exchange.reply;
  };
}
