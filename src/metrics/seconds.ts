import { sum } from "../model/collections.js";
import type { Metric } from "../model/metric.js";
import { LINKS, type Network } from "../model/network.js";
import { isInitial, type Resource } from "../model/page.js";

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

export function simulate(resources: readonly Resource[], network: Network): Timeline {
  const bytes = sum(resources.filter(isInitial), ({ bytes }) => bytes);
  if (network === "modem") return { seconds: bytes / 2000, timings: [] };
  return { seconds: (bytes * 8) / 1000 / (typeof network === "string" ? LINKS[network] : network).down, timings: [] };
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
