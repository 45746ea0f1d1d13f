import type { Metric } from "../model/metric.js";

/** A value equal to its limit passes, also where floating point puts it a hair beyond. */
export const isBeyond = (actual: number, limit: number, bound: "max" | "min"): boolean =>
  (bound === "max" ? actual - limit : limit - actual) > 1e-9;

export type Bound = "max" | "min" | "warn";

/** `warn` goes the way of the one limit beside it, or else the metric's own way. */
export function directionOf(bound: Bound, budget: Partial<Record<Bound, unknown>>, metric: Metric): "max" | "min" {
  if (bound !== "warn") return bound;
  if ((budget.max === undefined) === (budget.min === undefined)) return metric.direction;
  return budget.max === undefined ? "min" : "max";
}
