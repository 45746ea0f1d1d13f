import { formatChange } from "../common/format.js";
import { documentSize } from "../metrics/density.js";
import { METRICS } from "../metrics/index.js";
import type { Tolerance } from "../model/config.js";
import type { Metric, MetricId, Metrics } from "../model/metric.js";
import type { Buckets, Page } from "../model/page.js";
import { hadOutage } from "../model/page.js";
import type { Check } from "../model/report.js";
import { isBeyond } from "./limit.js";
import type { PageRules } from "./rules.js";

/** A page beside its baseline. `now` and `was` leave out what third parties did by themselves. */
export interface Comparison {
  before: Page;
  now: Metrics;
  was: Metrics;
  whyNot(id: MetricId): string | undefined;
}

export const ACCEPTED = "The change was accepted.";

function limitOf({ direction, unit }: Metric, baseline: number, { relative, absolute }: Tolerance): number {
  const allowed = Math.max(Math.abs(baseline) * relative, absolute);
  const room = unit === "bytes" || unit === "count" ? Math.floor(allowed + 1e-9) : allowed;
  return Number((baseline + (direction === "max" ? room : -room)).toFixed(12));
}

const besideText = (buckets: Buckets | undefined): number => (buckets ? documentSize(buckets) - buckets.text : 0);

/** For each share of text, the bytes that are not text. Unless they grew, only prose was cut, and that is free. */
const BALLAST: Partial<Record<MetricId, (page: Page, metrics: Metrics) => number>> = {
  "density.text": ({ source }) => besideText(source.buckets),
  "density.rendered": ({ behaviour }) => besideText(behaviour?.rendered.buckets),
  "density.page": ({ source }, metrics) => (metrics["bytes.decoded"] ?? 0) - source.buckets.text,
};

function compare(
  page: Page,
  metric: Metric,
  tolerance: Tolerance,
  { before, now, was }: Comparison,
  accepted: boolean,
): Partial<Check> & Pick<Check, "status"> {
  const { id, direction: bound } = metric;
  const figures = (
    after: Metrics,
    earlier: Metrics,
  ): Required<Pick<Check, "actual" | "limit" | "baseline" | "bound">> & { worse: boolean } => {
    const [actual = 0, baseline = 0] = [after[id], earlier[id]];
    const limit = limitOf(metric, baseline, tolerance);
    const ballast = BALLAST[id];
    const worse = isBeyond(actual, limit, bound) && (!ballast || ballast(page, after) > ballast(before, earlier));
    return { actual, limit, bound, baseline, worse };
  };
  const { worse, ...own } = figures(now, was);
  if (worse) return accepted ? { status: "warn", ...own, reason: ACCEPTED } : { status: "fail", ...own };
  const { worse: drifted, ...all } = figures(page.metrics, before.metrics);
  if (drifted && !hadOutage(before)) {
    const change = formatChange(metric.unit, own.actual - own.baseline);
    return {
      status: "warn",
      ...all,
      reason: `It comes from a third party that was already there, or from a prefetch. The site's own change is ${change}.`,
    };
  }
  return { status: "pass", ...own, ...(isBeyond(own.actual, own.limit, bound) && { reason: "Only text was cut." }) };
}

/** With no comparison, `reason` says why, and each check is a skip. */
export function regressionChecks(
  page: Page,
  { tolerances }: PageRules,
  comparison: Comparison | { reason: string },
  accepted: boolean,
): Check[] {
  return METRICS.flatMap((metric): Check | [] => {
    const tolerance = tolerances[metric.id];
    if (!tolerance) return [];
    const check = { path: page.path, device: page.device, metric: metric.id, kind: "regression" } as const;
    const line = tolerance.line === undefined ? {} : { line: tolerance.line };
    if ("reason" in comparison) return { ...check, status: "skip", reason: comparison.reason, ...line };
    const reason = comparison.whyNot(metric.id);
    return {
      ...check,
      ...(reason ? { status: "skip", reason } : compare(page, metric, tolerance, comparison, accepted)),
      ...line,
    };
  });
}
