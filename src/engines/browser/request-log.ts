// Every request that Chrome makes for a page: what it says of it, and what we answered.

import type { Protocol } from "devtools-protocol";
import { type Moment, moment } from "../../common/moment.js";
import { isHttp, type Reply, withoutFragment } from "../../model/http.js";
import type { Session } from "./protocol.js";
import type { Tab } from "./tab.js";

/** What the visitor was doing. */
export interface Phase {
  scrolling?: true;
  afterConsent?: true;
}

/** One hop. The page announces it, and the browser pauses it: two events that come in either order. */
export interface Exchange {
  url: string;
  phase: Phase;
  announced?: Protocol.Network.RequestWillBeSentEvent;
  paused?: Protocol.Fetch.RequestPausedEvent;
  /** The hop that redirected here. */
  previous?: Exchange;
  /** Absent for what is no part of the page's weight. */
  reply?: Reply;
  /** Its answer became what the top frame shows, or would have. */
  navigates?: boolean;
  /** It has its place in the log. */
  listed: Moment;
  /** It was paused, or it ended without a request, as from the memory cache. */
  arrived: Moment;
  /** The page has taken the answer. */
  taken: Moment;
}

export interface RequestLog {
  /** In the order in which the page announced them, which unlike their arrival does not depend on timing. */
  exchanges: Exchange[];
  phase: Phase;
  /** Listens to a page or a worker. */
  watch(session: Session): void;
  /** Has Chrome pause each request of a page or a shared worker. Of the browser's, it takes those of its own workers. */
  intercept(session: Session): Promise<unknown>;
}

interface Listeners {
  added(): void;
  paused(exchange: Exchange, session: Session): void;
}

/** A few requests are never announced. */
const ANNOUNCEMENT_IDLE_MS = 150;

export function openRequestLog(tab: Tab, on: Listeners): RequestLog {
  const hopsById = new Map<string, Exchange[]>();

  function add(id: string, url: string): Exchange {
    const hops = hopsById.get(id) ?? [];
    const previous = hops.at(-1);
    const exchange = {
      url: withoutFragment(url),
      phase: log.phase,
      previous,
      listed: moment(),
      arrived: moment(),
      taken: moment(),
    };
    previous?.taken.come();
    hopsById.set(id, [...hops, exchange]);
    return exchange;
  }

  function list(exchange: Exchange): void {
    if (exchange.listed.came) return;
    exchange.listed.come();
    log.exchanges.push(exchange);
    on.added();
  }

  function hopWithout(part: "announced" | "paused", id: string, url: string): Exchange {
    return hopsById.get(id)?.find((hop) => !hop[part] && hop.url === withoutFragment(url)) ?? add(id, url);
  }

  function end({ requestId }: { requestId: string }): void {
    for (const { arrived, taken } of hopsById.get(requestId) ?? []) {
      arrived.come();
      taken.come();
    }
  }

  const log: RequestLog = {
    exchanges: [],
    phase: {},
    watch(session) {
      session.on("Network.requestWillBeSent", (event) => {
        if (!isHttp(event.request.url)) return;
        const exchange = hopWithout("announced", event.requestId, event.request.url);
        exchange.announced = event;
        list(exchange);
      });
      session.on("Network.loadingFinished", end);
      session.on("Network.loadingFailed", end);
      // A script may leave a body unread, and a document goes on loading while it asks for more.
      session.on(
        "Network.responseReceived",
        (event) => ["Fetch", "Document", "Ping"].includes(event.type) && end(event),
      );
      session.on("Network.webSocketCreated", ({ requestId, url }) => {
        const exchange = add(requestId, url);
        exchange.reply = { kind: "withheld", reason: "socket" };
        end({ requestId });
        list(exchange);
      });
      session.tell("Network.enable", { maxTotalBufferSize: 1, maxResourceBufferSize: 1, maxPostDataSize: 1 });
    },
    intercept(session) {
      const stop = session.on("Fetch.requestPaused", (event) => {
        // In place of a frame's id, a worker has that of the request for its script.
        if (session === tab.browser && !hopsById.has(event.frameId)) return;
        // The files of Chrome's PDF viewer are none of the page's. Without them it spends no time on drawing.
        if (!isHttp(event.request.url))
          return session.tell("Fetch.failRequest", { requestId: event.requestId, errorReason: "Failed" });
        const exchange = hopWithout("paused", event.networkId ?? event.requestId, event.request.url);
        exchange.paused = event;
        on.paused(exchange, session);
        exchange.arrived.come();
        if (!event.networkId) list(exchange);
        else if (!exchange.listed.came)
          tab.patiently(exchange.listed.comes, ANNOUNCEMENT_IDLE_MS).then(
            () => list(exchange),
            () => {},
          );
      });
      tab.session.ended.catch(stop);
      return session.send("Fetch.enable");
    },
  };
  return log;
}
