// One page, from a new tab to its Visit.

import { countCss } from "../../css/counts.js";
import { encodingOf, stylesheetFromBytes, stylesheetFromText } from "../../css/read.js";
import { type Hop, isOk, withoutFragment } from "../../model/http.js";
import type { CssCounts } from "../../model/page.js";
import type { BrowserVisitRequest, Snapshot, Visit } from "../../model/visit.js";
import { contentOf } from "../static/content.js";
import { answersFor } from "./answers.js";
import { loadByRule, wantedByRule } from "./by-rule.js";
import { openClock } from "./clock.js";
import { emulate, PINNED_TIME } from "./emulate.js";
import { isWebPage, typeOf } from "./http-request.js";
import { openInspector } from "./inspector.js";
import { loadsOf, onceEach } from "./loads.js";
import { BrowserGone, unlessRefused } from "./protocol.js";
import type { Exchange } from "./request-log.js";
import { readSources } from "./source.js";
import type { Tab } from "./tab.js";
import { openTraffic } from "./traffic.js";
import { behave, type Scene } from "./visitor.js";
import { watchWorkers } from "./workers.js";

async function prepare(tab: Tab, request: BrowserVisitRequest): Promise<Scene> {
  const traffic = openTraffic(tab, answersFor(request, tab.frameId));
  const inspector = openInspector(tab);
  traffic.watch(tab.session);
  const clock = openClock(tab, traffic, inspector, watchWorkers(tab, traffic));
  await Promise.all([traffic.intercept(tab.session), emulate(tab, request)]);
  return { top: tab.frameId, clock, inspector, traffic };
}

/** The top frame's last request. */
function finalOf(exchanges: Exchange[]): Exchange & Hop {
  const last = exchanges.findLast(({ navigates }) => navigates);
  if (!last?.reply) throw new BrowserGone("did not ask for the page");
  return { ...last, reply: last.reply };
}

/** All that the final document has loaded or holds, what its scripts added included. */
function cssOf(exchanges: Exchange[], final: Exchange, hops: Hop[], styles: string[]): CssCounts {
  const isOwn = (exchange: Exchange): boolean => exchange.announced?.loaderId === final.announced?.loaderId;
  const urls = new Set(
    exchanges.filter((exchange) => isOwn(exchange) && typeOf(exchange) === "stylesheet").map(({ url }) => url),
  );
  const files = hops.flatMap(({ url, reply }) =>
    urls.has(url) && isOk(reply) ? stylesheetFromBytes(reply, encodingOf(reply, "UTF-8")) : [],
  );
  return countCss([...files, ...styles.map(stylesheetFromText)]);
}

function requestsOf(exchanges: Exchange[]): Snapshot["requests"] {
  let time = 0;
  return exchanges.flatMap(({ url, announced, reply, paused }) => {
    // The browser, which goes by real time, announces a frame's request. That gets the time of the one before.
    if (announced && announced.requestId !== announced.loaderId && announced.loaderId !== "")
      time = Math.round(announced.wallTime * 1000 - PINNED_TIME);
    return reply ? { url, method: paused?.request.method ?? "GET", time } : [];
  });
}

export async function visitIn(tab: Tab, request: BrowserVisitRequest): Promise<Visit> {
  const scene = await prepare(tab, request);
  const { top, traffic, inspector } = scene;
  const { exchanges } = traffic;
  await tab.session.send("Page.navigate", { url: request.url });
  const isOnPage = (): boolean => isWebPage(finalOf(exchanges).reply);
  const conduct = isOnPage()
    ? await behave(scene, request.consent).catch((error) => {
        if (isOnPage()) throw error;
      })
    : undefined;
  await traffic.drained();
  const { url, reply } = finalOf(exchanges);
  if (!conduct || !isOnPage())
    return { engine: "browser", final: { url, reply }, loads: loadsOf(onceEach(exchanges), [], []) };

  const answered = onceEach(exchanges);
  const navigations = exchanges.filter(({ navigates, previous }) => navigates && !previous).map(({ url }) => url);
  const [rendered, topFrame, otherFrames, sources] = await Promise.all([
    inspector.call(top, "readDocument", request.expect),
    inspector.call(top, "readFrame"),
    Promise.all(
      inspector
        .frameIds()
        .slice(1)
        .map((id) => inspector.call(id, "readFrame").catch(unlessRefused)),
    ),
    readSources(request, answered, navigations),
  ]);
  const frames = [topFrame, ...otherFrames.filter((frame) => frame !== undefined)];
  const fromSource = sources.flatMap(({ loads }) => loads);
  const loads = loadsOf(answered, fromSource, frames);
  loads.push(...(await loadByRule(tab, request, wantedByRule({ loads, fromSource, exchanges, frames, page: url }))));

  const source = sources.findLast(({ final }) => final.url === url)?.document;
  if (!source) return { engine: "browser", final: { url, reply }, loads };
  const { hasLoginForm, unmatched, html, location } = rendered;
  const css = source.hasScripts ? cssOf(exchanges, finalOf(exchanges), answered, topFrame.styles) : source.css;
  return {
    engine: "browser",
    final: { url, reply },
    loads,
    document: { ...source, hasLoginForm, unmatched, css },
    behaviour: { rendered: source.hasScripts ? contentOf(html) : source.source, ...conduct },
    ...(withoutFragment(location) !== url && { location }),
    ...(request.snapshot && {
      snapshot: { html: await inspector.call(top, "annotatedHtml"), requests: requestsOf(exchanges) },
    }),
  };
}
