import type { Metric, MetricId, Metrics } from "../model/metric.js";
import type { Network } from "../model/network.js";
import type { PageRecord } from "../model/page.js";
import { CSS_METRICS } from "./css.js";
import { DENSITY_METRICS } from "./density.js";
import { SECONDS_METRIC } from "./seconds.js";
import { COMPANY_METRICS, POPOVERS_METRIC } from "./visitor.js";
import { WEIGHT_METRICS } from "./weight.js";

/** In the order that reports show them. */
export const METRICS: readonly Metric[] = [
  ...WEIGHT_METRICS,
  SECONDS_METRIC,
  ...DENSITY_METRICS,
  ...COMPANY_METRICS,
  POPOVERS_METRIC,
  ...CSS_METRICS,
];

export const METRIC_BY_ID = Object.fromEntries(METRICS.map((metric) => [metric.id, metric])) as Record<
  MetricId,
  Metric
>;

export function computeMetrics(record: PageRecord, network: Network): Metrics {
  const values = METRICS.map(({ id, compute }) => [id, compute(record, network)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
