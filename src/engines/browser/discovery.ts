// How a request came about, from what Chrome says of it. It is for what the markup and the stylesheets do not explain.

import type { Protocol } from "devtools-protocol";
import { withoutFragment } from "../../model/http.js";
import type { Discovery, Priority } from "../../model/page.js";
import type { Load } from "../../model/visit.js";
import { siteOf } from "../../net/party.js";
import { headersOf, typeOf } from "./http-request.js";
import type { Exchange } from "./request-log.js";
import { EARLY_TIMER } from "./signals.js";

const PRIORITIES: Record<Protocol.Network.ResourcePriority, Priority> = {
  VeryHigh: "highest",
  High: "high",
  Medium: "medium",
  Low: "low",
  VeryLow: "lowest",
};

/** Innermost first, through timers and promises. */
function stackOf({ announced }: Exchange): Protocol.Runtime.CallFrame[] {
  const frames: Protocol.Runtime.CallFrame[] = [];
  for (let stack = announced?.initiator.stack; stack; stack = stack.parent) frames.push(...stack.callFrames);
  return frames;
}

/** What is known of the requests before this one. */
export interface Context {
  loads: ReadonlyMap<string, Load>;
  /** The top frame's document at the time. */
  page: string | undefined;
  /** The loads of timers that happened to fire during scrolling. */
  timed: Set<string>;
}

/**
 * Libraries wrap each other's calls, so a stack may hold scripts of several sites. A third party that loads from its
 * own site answers for that. Otherwise the site does, if any script of its own took part.
 */
function callerOf(exchange: Exchange, { loads, page }: Context): Load | undefined {
  const callers = stackOf(exchange).flatMap(({ url }) => loads.get(withoutFragment(url)) ?? []);
  const from = (url = exchange.url): Load | undefined => callers.find((caller) => siteOf(caller.url) === siteOf(url));
  return from(exchange.url) ?? from(page) ?? callers[0];
}

function originOf(exchange: Exchange, context: Context): Pick<Discovery, "initiator" | "cause"> {
  const { announced } = exchange;
  const type = typeOf(exchange);
  const known = (url = ""): Load | undefined => context.loads.get(withoutFragment(url));
  const caller = callerOf(exchange, context);
  const named = known(announced?.initiator.url);
  const document = known(headersOf(exchange).referer) ?? known(announced?.documentURL);
  if (exchange.navigates) return { cause: "navigation", initiator: context.page };
  if (named?.type === "stylesheet") return { cause: type === "stylesheet" ? "import" : "style", initiator: named.url };
  if (caller) return { cause: "script", initiator: caller.url };
  const initiator = (named ?? document)?.url ?? context.page;
  if (named?.type === "script" && type === "script") return { cause: "import", initiator };
  if (announced?.initiator.type !== "parser") return { cause: "script", initiator };
  return { cause: type === "font" ? "style" : type === "document" ? "element" : "markup", initiator };
}

function stageOf(exchange: Exchange, initiator: string | undefined, { loads, timed }: Context): Discovery["stage"] {
  const { purpose, "sec-purpose": secPurpose } = headersOf(exchange);
  const inherited = loads.get(initiator ?? "")?.stage;
  if (exchange.navigates) return undefined;
  if ((secPurpose ?? purpose)?.startsWith("prefetch")) return "prefetch";
  if (inherited === "lazy" || !exchange.phase.scrolling) return inherited === "lazy" ? inherited : undefined;
  const isTimed =
    timed.has(initiator ?? "") || stackOf(exchange).some(({ functionName }) => functionName === EARLY_TIMER);
  if (!isTimed) return "lazy";
  timed.add(exchange.url);
  return undefined;
}

export function discoveryOf(exchange: Exchange, context: Context): Discovery {
  const { announced, previous, url } = exchange;
  const before = previous && context.loads.get(previous.url);
  if (before) {
    const { url: initiator, reply: _, offset: __, ...same } = before;
    return { ...same, cause: "redirect", initiator };
  }
  const { cause, initiator } = originOf(exchange, context);
  const { origin, cookie } = headersOf(exchange);
  const type = typeOf(exchange);
  const isCors = type !== "document" && origin !== undefined && !url.startsWith(`${origin}/`);
  return {
    type,
    cause,
    initiator,
    priority: PRIORITIES[announced?.request.initialPriority ?? "Low"],
    stage: stageOf(exchange, initiator, context),
    anonymous: (isCors && cookie === undefined) || undefined,
  };
}
