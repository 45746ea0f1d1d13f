// Many elements may call for one URL, and answers come in any order. This picks each URL's initiator by rule.
import { compareText, groupBy } from "../../common/collections.js";
import type { Hop } from "../../model/http.js";
import type { Discovery } from "../../model/page.js";
import type { Load } from "../../model/visit.js";

export interface Asked {
  discovery: Discovery;
  hops: Hop[];
}

const CAUSES = ["navigation", "redirect", "header", "markup", "element", "import", "style", "script"];
const STAGES: Discovery["stage"][] = [undefined, "prefetch", "lazy", "icon"];

const urlOf = ({ hops }: Asked): string => hops[0]?.url ?? "";

const earlier = (a: Asked, b: Asked): number =>
  CAUSES.indexOf(a.discovery.cause) - CAUSES.indexOf(b.discovery.cause) ||
  (a.discovery.offset ?? 0) - (b.discovery.offset ?? 0) ||
  compareText(urlOf(a), urlOf(b)) ||
  compareText(JSON.stringify(a.discovery), JSON.stringify(b.discovery)) ||
  b.hops.length - a.hops.length;

/** The largest box and the nearest top. One use of unknown size makes the size unknown. */
export function mergeShown(uses: Discovery[]): Discovery["shown"] {
  const boxes = uses.filter(({ via }) => !via?.includes("preload")).map(({ shown }) => shown);
  const shown: Discovery["shown"] = {};
  for (const side of ["width", "height", "top"] as const) {
    const known = boxes.flatMap((box) => box?.[side] ?? []);
    if (known.length > 0 && known.length === boxes.length)
      shown[side] = known.reduce((a, b) => (side === "top" ? Math.min(a, b) : Math.max(a, b)));
  }
  return Object.keys(shown).length > 0 ? shown : undefined;
}

/** A preload starts the request, and the element that uses it says what it holds up. */
function merge(first: Discovery, all: Asked[]): Discovery {
  if (all.length === 1) return first;
  const uses = all.sort(earlier).map(({ discovery }) => discovery);
  const user = uses.find(({ blocks, initiator }) => blocks && initiator === first.initiator);
  const shown = mergeShown(uses);
  const { shown: _, ...rest } = first;
  return { ...rest, ...(user && !first.blocks && { blocks: user.blocks }), ...(shown && { shown }) };
}

export function hopsOf({ hops }: Asked, discovery: Discovery): Load[] {
  const { offset: _, ...redirected } = discovery;
  return hops.map((hop, index) =>
    index === 0
      ? { ...hop, ...discovery }
      : { ...hop, ...redirected, cause: "redirect", initiator: hops[index - 1]?.url },
  );
}

/** Breadth first from the page's document, the initial load before the rest: the nearest use of a URL is its cause. */
export function loadsOf(asked: Asked[]): Load[] {
  const byUrl = groupBy(asked, urlOf);
  const byInitiator = groupBy(asked, ({ discovery }) => discovery.initiator);
  const loads: Load[] = [];
  const placed = new Set<string>();
  const reached = new Set<string>();
  let waiting = byInitiator.get(undefined) ?? [];
  for (const stage of STAGES) {
    let level = waiting;
    waiting = [];
    while (level.length > 0) {
      const next: Asked[] = [];
      for (const one of level.sort(earlier)) {
        if (STAGES.indexOf(one.discovery.stage) > STAGES.indexOf(stage)) {
          waiting.push(one);
          continue;
        }
        // A page may come back to an address with a new cookie, and get another answer.
        const key = one.hops.map(({ url, reply }) => `${url} ${reply.kind === "response" && reply.status}`).join(" ");
        if (placed.has(key)) continue;
        placed.add(key);
        const discovery = merge(stage ? { ...one.discovery, stage } : one.discovery, byUrl.get(urlOf(one)) ?? []);
        loads.push(...hopsOf(one, discovery));
        for (const { url } of one.hops) {
          if (!reached.has(url)) for (const child of byInitiator.get(url) ?? []) next.push(child);
          reached.add(url);
        }
      }
      level = next;
    }
  }
  return loads;
}
