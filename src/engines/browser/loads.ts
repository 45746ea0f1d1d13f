// Joins what Chrome requested with what the source says of it and with what the rendered DOM shows.

import { groupBy } from "../../common/collections.js";
import type { Hop, Reply } from "../../model/http.js";
import { hopKey, withoutFragment, withoutQuery } from "../../model/http.js";
import type { Discovery } from "../../model/page.js";
import type { Load } from "../../model/visit.js";
import { type Context, discoveryOf } from "./discovery.js";
import { typeOf } from "./http-request.js";
import type { RenderedFrame } from "./page/document.js";
import type { Exchange } from "./request-log.js";

export type Answered = Exchange & Hop;

const sizeOf = (reply: Reply): number => (reply.kind === "response" ? reply.bytes : 0);

/** The query of a report, a socket or a poll holds timings and counters, and each would be listed anew. */
function listedUrl(exchange: Exchange, reply: Reply): string {
  const isRepeated =
    reply.kind === "withheld"
      ? reply.reason === "beacon" || reply.reason === "socket"
      : reply.kind === "failure" && typeOf(exchange) === "other";
  return isRepeated ? withoutQuery(exchange.url) : exchange.url;
}

/** For each URL and status, its first request and its largest answer, in the order of the visit. */
export function onceEach(exchanges: Exchange[]): Answered[] {
  const answered = exchanges.flatMap((exchange) => {
    const { reply } = exchange;
    return reply ? { ...exchange, reply, url: listedUrl(exchange, reply) } : [];
  });
  return [...groupBy(answered, hopKey).values()].map((same) => {
    const { reply } = same.reduce((a, b) => (sizeOf(b.reply) > sizeOf(a.reply) ? b : a));
    return { ...(same[0] as Answered), reply };
  });
}

type Image = RenderedFrame["images"][number];

function shownOf(uses: Image[]): Discovery["shown"] {
  const boxes = uses.flatMap(({ shown }) => shown ?? []);
  if (boxes.length === 0) return undefined;
  return boxes.reduce((a, b) => ({
    width: Math.max(a.width, b.width),
    height: Math.max(a.height, b.height),
    top: Math.min(a.top, b.top),
  }));
}

export function loadsOf(answered: Answered[], fromSource: Load[], frames: RenderedFrame[]): Load[] {
  const described = groupBy(
    fromSource.filter(({ stage }) => stage !== "icon"),
    hopKey,
  );
  const images = groupBy(
    frames.flatMap((frame) => frame.images),
    ({ url }) => withoutFragment(url),
  );
  const lazyFrames = new Set(frames.flatMap((frame) => frame.lazyFrames).map(withoutFragment));
  const requested = new Set(answered.map(({ url }) => url));
  const byUrl = new Map<string, Load>();
  const context: Context = { loads: byUrl, page: undefined, timed: new Set() };

  function describe(exchange: Answered): Discovery {
    const { url, navigates } = exchange;
    const written = described
      .get(hopKey(exchange))
      ?.find(({ initiator }) => (initiator ? requested.has(initiator) : !context.page));
    if (written) return written;
    const discovery = discoveryOf(exchange, context);
    const isLazy = !navigates && (lazyFrames.has(url) || images.get(url)?.every(({ lazy }) => lazy));
    return isLazy ? { ...discovery, stage: "lazy" } : discovery;
  }

  return answered.map((exchange) => {
    const { url, reply, phase } = exchange;
    const discovery = describe(exchange);
    const shown = shownOf(images.get(url) ?? []) ?? discovery.shown;
    const load = { ...discovery, url, reply, shown, afterConsent: phase.afterConsent };
    if (!byUrl.has(url)) byUrl.set(url, load);
    if (exchange.navigates) context.page = url;
    return load;
  });
}
