import { sum } from "../common/collections.js";
import type { Metric } from "../model/metric.js";
import { LINKS, type Link, type Network } from "../model/network.js";
import { isInitial, type Resource } from "../model/page.js";
import { planDiscovery } from "./simulation/discovery.js";
import { buildGraph, type Node } from "./simulation/graph.js";
import { load } from "./simulation/load.js";

/** When a resource was asked for and arrived, in seconds from the first connection. */
export interface Timing {
  resource: Resource;
  discovered: number;
  requested: number;
  firstByte: number;
  end: number;
  /** What it had to wait for before it could be discovered. Following these from the last byte gives the critical chain. */
  after?: Resource;
}

export interface Timeline {
  seconds: number;
  /** The initial load, in the order of discovery. */
  timings: Timing[];
}

/** The classic rule for a 28.8k modem. */
const MODEM_BYTES_PER_SECOND = 2000;

/**
 * One load is full of steps: a byte past a congestion window, or a race won by a hair, costs a whole round trip.
 * The mean of loads with slightly smaller and larger bodies cuts each step into small ones.
 */
const OTHER_SCALES = [0.92, 0.96, 1.04, 1.08];
/** In a load of more requests than this, one step is a small part, and the further loads would only cost time. */
const MANY_REQUESTS = 300;

const lastByte = (timings: Timing[]): number => timings.reduce((last, { end }) => Math.max(last, end), 0);
const toMilliseconds = (seconds: number): number => Math.round(seconds * 1000) / 1000;

/** One resource after another, with no round trips. */
function overModem(nodes: Node[]): Timeline {
  const ends = new Map<Node | undefined, number>();
  let bytes = 0;
  const timings = nodes.map((node): Timing => {
    const { resource, parent } = node;
    const start = bytes / MODEM_BYTES_PER_SECOND;
    bytes += resource.bytes;
    const end = bytes / MODEM_BYTES_PER_SECOND;
    ends.set(node, end);
    const discovered = ends.get(parent) ?? 0;
    return { resource, discovered, requested: start, firstByte: start, end, after: parent?.resource };
  });
  return { seconds: lastByte(timings), timings: timings.sort((a, b) => a.discovered - b.discovered) };
}

function overLink(nodes: Node[], link: Link): Timeline {
  const first = planDiscovery(nodes);
  if (!first) return { seconds: 0, timings: [] };
  const timings = load(first, link, 1);
  const exact = lastByte(timings);
  const scales = nodes.length > MANY_REQUESTS ? [] : OTHER_SCALES;
  const mean = (exact + sum(scales, (scale) => lastByte(load(first, link, scale)))) / (scales.length + 1);
  const seconds = toMilliseconds(mean);
  // The waterfall is the load at the true sizes, stretched to end at the mean.
  for (const timing of timings)
    for (const moment of ["discovered", "requested", "firstByte", "end"] as const)
      timing[moment] = toMilliseconds((timing[moment] / exact) * seconds);
  return { seconds, timings };
}

export function simulate(resources: readonly Resource[], network: Network): Timeline {
  const nodes = buildGraph(resources.filter(isInitial));
  if (network === "modem") return overModem(nodes);
  return overLink(nodes, typeof network === "string" ? LINKS[network] : network);
}

export const secondsOf = (resources: readonly Resource[], network: Network): number =>
  simulate(resources, network).seconds;

export const SECONDS_METRIC: Metric = {
  id: "seconds",
  unit: "seconds",
  direction: "max",
  description: "Simulated time from the first connection to the last byte of the initial load, on the chosen network.",
  compute: ({ resources }, network) => secondsOf(resources, network),
};
