// The advice that stands under a failure. Thousands of pages may fail, so it simulates only what it may show.

import { sum } from "../common/collections.js";
import { WEIGHT_METRICS } from "../metrics/weight.js";
import type { MetricId } from "../model/metric.js";
import type { Network } from "../model/network.js";
import { isInitial } from "../model/page.js";
import type { AdvicePage } from "./finding.js";
import { type Advice, adviceFor, findingsFor, promiseOf, type Weighed } from "./index.js";

const MOST_SHOWN = 3;
/** Only a simulation tells what saves most time, so for `seconds` more are tried than are shown. */
const MOST_TRIED = 8;

const foremost = <T>(items: T[], count: number, gain: (item: T) => number): T[] =>
  items
    .filter((item) => gain(item) > 0)
    .sort((a, b) => gain(b) - gain(a))
    .slice(0, count);

/** The changes that lower this metric most. None, unless it is `seconds` or adds up resources. */
export function bestAdvice(page: AdvicePage, network: Network, metric: MetricId): Advice[] {
  if (metric === "seconds") {
    const initial = findingsFor(page).filter(({ resource }) => isInitial(resource));
    const tried = adviceFor(page, network, foremost(initial, MOST_TRIED, promiseOf));
    return foremost(tried, MOST_SHOWN, ({ seconds }) => seconds);
  }
  const weigh = WEIGHT_METRICS.find(({ id }) => id === metric)?.weigh;
  if (!weigh) return [];
  const gain = ({ edits }: Weighed): number =>
    sum(edits, ([before, after]) => weigh(before) - (after ? weigh(after) : 0));
  return foremost(adviceFor(page, network, foremost(findingsFor(page), MOST_SHOWN, gain)), MOST_SHOWN, gain);
}
