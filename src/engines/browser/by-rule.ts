// Chrome picks icons, and takes parts of audio and video, differently from run to run. These count by rule instead.

import type { Send } from "../../model/http.js";
import { withoutFragment } from "../../model/http.js";
import type { Discovery } from "../../model/page.js";
import type { Load, VisitRequest } from "../../model/visit.js";
import { openSession } from "../../net/session.js";
import { hopsOf } from "../static/graph.js";
import { discoveryOf } from "./discovery.js";
import { typeOf } from "./http-request.js";
import type { RenderedFrame } from "./page/document.js";
import type { Exchange } from "./request-log.js";
import type { Tab } from "./tab.js";

export type Wanted = Discovery & { url: string };

interface Findings {
  loads: Load[];
  fromSource: Load[];
  exchanges: Exchange[];
  frames: RenderedFrame[];
  page: string;
}

/** The source's icon, and the audio and video that the source or a script asks for whole. */
export function wantedByRule({ loads, fromSource, exchanges, frames, page }: Findings): Wanted[] {
  const context = { loads: new Map(loads.map((load) => [load.url, load])), page, timed: new Set<string>() };
  const spared = new Set(frames.flatMap(({ sparedMedia }) => sparedMedia).map(withoutFragment));
  const played = exchanges.filter(
    (exchange) => typeOf(exchange) === "media" && exchange.paused && !spared.has(exchange.url),
  );
  const isPlayed = new Set(played.map(({ url }) => url));
  const wanted = [
    ...fromSource
      .filter(({ url, stage }) => stage === "icon" || isPlayed.has(url))
      .map(({ reply: _, ...rest }) => rest),
    ...played.map((exchange) => ({
      url: exchange.url,
      ...discoveryOf(exchange, context),
      afterConsent: exchange.phase.afterConsent,
    })),
  ];
  const seen = new Set(context.loads.keys());
  return wanted.filter(({ url }) => !seen.has(url) && seen.add(url));
}

/** Downloads them with the cookies that the page has by now. */
export async function loadByRule(tab: Tab, { send, device }: VisitRequest, wanted: Wanted[]): Promise<Load[]> {
  const withCookies: Send = async (request) => {
    const { cookies } = await tab.session.send("Network.getCookies", { urls: [request.url] });
    const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
    return send(cookie ? { ...request, headers: { ...request.headers, cookie } } : request);
  };
  const session = openSession(withCookies, device);
  const all = wanted.map(async ({ url, ...discovery }): Promise<Load[]> => {
    const hops = await session.fetch({ url, type: discovery.type, referrer: discovery.initiator });
    return hopsOf({ hops, discovery }, discovery);
  });
  return (await Promise.all(all)).flat();
}
