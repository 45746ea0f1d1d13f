// The values under a metric's name: budgets in a rule, and tolerances under `regression`.

import { type Bound, directionOf } from "../budget/limit.js";
import { METRIC_BY_ID } from "../metrics/index.js";
import type { Budget, Tolerance, Tolerances } from "../model/config.js";
import { UserError } from "../model/errors.js";
import type { Metric, MetricId } from "../model/metric.js";
import { type Entry, field, fieldsOf, isOff, itemsOf, type Mistakes } from "./entry.js";
import { MEASURES, parseAmount, scaleOf, splitAmount, withUnit } from "./units.js";

/** In the order of the file. */
export const metricsIn = (entry: Entry | undefined): [Metric, Entry][] =>
  fieldsOf(entry)
    .filter(([key]) => Object.hasOwn(METRIC_BY_ID, key))
    .map(([key, value]) => [METRIC_BY_ID[key as MetricId], value]);

/** Where each of a budget's limits is written. */
export const boundsIn = (entry: Entry, metric: Metric): [Bound, Entry][] =>
  entry.fields ? (fieldsOf(entry) as [Bound, Entry][]) : [[metric.direction, entry]];

/** Under the key `seconds` a bare number says its unit, unless it is large enough to be Lighthouse's milliseconds. */
const MOST_BARE_SECONDS = 99;

function parseLimit(text: string, { id, unit }: Metric): number {
  const value = parseAmount(text, unit, unit === "seconds" && Number(text) <= MOST_BARE_SECONDS ? "s" : "");
  if (value < 0 && id !== "ajax") throw new UserError("It cannot be negative.");
  if (unit === "ratio" && value > 1) throw new UserError("A share cannot be over 100%.");
  return value;
}

export function readBudget(entry: Entry, metric: Metric, mistakes: Mistakes): Budget | "off" {
  if (isOff(entry)) return "off";
  const limits: Partial<Record<Bound, number>> = {};
  const bounds = new Map(boundsIn(entry, metric));
  for (const bound of ["max", "min", "warn"] as const) {
    const value = mistakes.read(bounds.get(bound), (text) => parseLimit(text, metric));
    if (value === undefined) continue;
    // 0.1 KiB lies between two whole bytes. Of these, the limit is the one that passes.
    const toWhole = directionOf(bound, limits, metric) === "max" ? Math.floor : Math.ceil;
    limits[bound] = metric.unit === "bytes" ? toWhole(value) : value;
  }
  const { min = -Infinity, max = Infinity, warn } = limits;
  if (min > max) mistakes.about(field(entry, "min") ?? entry, 'It is above "max", so no page could pass.');
  else if (warn !== undefined && (warn > max || warn < min))
    mistakes.about(field(entry, "warn") ?? entry, "A page would fail before it warned. Swap the two values.");
  return { ...limits, line: mistakes.positionOf(entry.keyStart).line };
}

/** A percentage is always of the baseline's value, so a ratio's own change is in points. */
function parseTolerancePart(text: string, { unit }: Metric): ["relative" | "absolute", number] {
  const dimension = unit === "ratio" ? "points" : unit;
  const parts = splitAmount(text);
  const isRelative = parts && scaleOf(parts.unit, "ratio");
  if (parts && !parts.unit && unit !== "count" && Number(parts.number) !== 0) {
    const choices = ["%", ...MEASURES[dimension].usual].map((each) => withUnit(parts.number, each));
    throw new UserError(`Which unit was meant? Write ${choices.join(" or ")}.`);
  }
  if (parts?.unit.includes(",")) throw new UserError("Two values need brackets, like [2%, 2 kB].");
  const value = parseAmount(text, isRelative ? "ratio" : dimension);
  if (value < 0) throw new UserError("A tolerance cannot be negative, whichever way the metric gets worse.");
  return [isRelative ? "relative" : "absolute", value];
}

function readTolerance(entry: Entry, metric: Metric, mistakes: Mistakes): Tolerance | "off" {
  if (isOff(entry)) return "off";
  const tolerance = { relative: 0, absolute: 0, line: mistakes.positionOf(entry.keyStart).line };
  for (const item of itemsOf(entry)) {
    const [kind, value] = mistakes.read(item, (text) => parseTolerancePart(text, metric)) ?? [];
    if (!kind || !value) continue;
    const example = MEASURES[metric.unit === "ratio" ? "points" : metric.unit].example;
    if (tolerance[kind]) mistakes.about(item, `Give one percentage and one amount, like [10%, ${example}].`);
    tolerance[kind] = value;
  }
  if ((entry.items?.length ?? 0) > 2) mistakes.about(entry, "Give at most two values. In [ ], a comma ends a value.");
  return tolerance;
}

export function readTolerances(entry: Entry, mistakes: Mistakes): Tolerances | "off" {
  if (!entry.fields) return "off";
  return Object.fromEntries(
    metricsIn(entry).map(([metric, value]) => [metric.id, readTolerance(value, metric, mistakes)]),
  );
}
