// Like is compared only with like: a change of settings is neither a regression nor a gain.

import { formatNetwork } from "../common/format.js";
import { METRIC_BY_ID } from "../metrics/index.js";
import type { MetricId } from "../model/metric.js";
import type { Page } from "../model/page.js";
import type { Settings } from "../model/report.js";

/** It depends on the document's source alone, however the page was loaded. */
export const isOfSource = (id: MetricId): boolean =>
  id.startsWith("density.") && id !== "density.page" && id !== "density.rendered";

const isOfWire = (id: MetricId): boolean => id === "seconds" || (id.startsWith("bytes") && id !== "bytes.decoded");
const isOfLoading = (id: MetricId): boolean => !isOfSource(id);
const isOfParty = (id: MetricId): boolean => /party$|^trackers|^ads$/.test(id);

const listed = (items: readonly string[]): string => items.toSorted().join(", ") || "none";

const documentOf = (page: Page): Page["resources"][number] | undefined =>
  page.resources.find(({ url, status }) => status < 300 && url === (page.finalUrl ?? url));

interface Aspect {
  name: string;
  touches(id: MetricId): boolean;
  /** What a run used, or undefined where that made no difference to this page. */
  used(page: Page, settings: Settings, other: Page, otherSettings: Settings): string | undefined;
}

const ASPECTS: Aspect[] = [
  { name: "network", touches: (id) => id === "seconds", used: (_, { network }) => formatNetwork(network) },
  {
    name: "engine",
    touches: isOfLoading,
    // Under `auto`, a page's first script moves it to the browser. Both figures are whole, and the script must count.
    used: (page, { engine }, other, otherSettings) =>
      page.scriptsNotRun || other.scriptsNotRun || engine !== otherSettings.engine ? page.engine : undefined,
  },
  { name: "`block`", touches: isOfLoading, used: (_, { block }) => listed(block) },
  { name: "`first-party`", touches: isOfParty, used: (_, { firstParty }) => listed(firstParty) },
  {
    name: "`consent`",
    touches: isOfLoading,
    used: (page, { consent }, other) => (page.engine === "browser" && other.engine === "browser" ? consent : undefined),
  },
  {
    name: "compression",
    touches: isOfWire,
    // Between two servers, a change of compression is the site's doing, and counts.
    used: (page, { compression }, _, otherSettings) =>
      compression ??
      (otherSettings.compression &&
        ({ gzip: "gzip", br: "brotli" }[documentOf(page)?.encoding ?? ""] ?? documentOf(page)?.encoding ?? "none")),
  },
  {
    name: "protocol",
    touches: (id) => id === "seconds",
    used: (page, { compression }, _, otherSettings) =>
      (compression ?? otherSettings.compression) ? documentOf(page)?.protocol : undefined,
  },
];

/** For each metric, why the two measurements of a page cannot be compared, if they cannot. */
export function likenessOf(
  page: Page,
  settings: Settings,
  before: Page,
  earlier: Settings,
): (id: MetricId) => string | undefined {
  const differences = ASPECTS.map((aspect) => ({
    aspect,
    now: aspect.used(page, settings, before, earlier),
    was: aspect.used(before, earlier, page, settings),
  })).filter(({ now, was }) => now !== was);
  return (id) => {
    const difference = differences.find(({ aspect }) => aspect.touches(id));
    if (difference)
      return `The baseline used another ${difference.aspect.name}: ${difference.was}, where this run used ${difference.now}.`;
    if (page.metrics[id] !== undefined && before.metrics[id] !== undefined) return undefined;
    const run = page.metrics[id] === undefined ? "This run" : "The baseline";
    return `${run} has no figure for ${id}${METRIC_BY_ID[id].needsScripts ? ", which needs the browser engine" : ""}.`;
  };
}
