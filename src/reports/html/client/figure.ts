// A metric's value with its budget and its change from the baseline: in a table's cell, or large in a tile.

import { formatApart, formatChange, formatValue } from "../../../common/format.js";
import { METRIC_BY_ID } from "../../../metrics/index.js";
import type { MetricId, Unit } from "../../../model/metric.js";
import type { Status } from "../../../model/report.js";
import type { Figure } from "../data.js";
import { type Child, div, h, percent, span } from "./dom.js";
import { bar, mark } from "./widgets.js";

const NAMES: Partial<Record<MetricId, string>> = {
  bytes: "Weight",
  seconds: "Load time",
  requests: "Requests",
  "density.text": "Text density",
};

export const metricName = (id: MetricId): string => NAMES[id] ?? id;

/** The least change that shows in a figure as it is rounded. */
const NOTICEABLE: Record<Unit, number> = { bytes: 1, count: 0.5, seconds: 0.005, ratio: 0.0005 };

const isBroken = (status?: Status): status is Status => status === "fail" || status === "warn";

/** A change for the worse is stressed only where it broke a check. */
function change(id: MetricId, { value, before, regression }: Figure): Child {
  const { unit, direction } = METRIC_BY_ID[id];
  const delta = value === undefined || before === undefined ? 0 : value - before;
  const broken = isBroken(regression);
  if (!broken && Math.abs(delta) < NOTICEABLE[unit]) return undefined;
  const effect = delta > 0 === (direction === "max") ? "worse" : "better";
  const tone = broken ? regression : effect === "better" ? "pass" : "muted";
  const attributes = { class: `delta ${tone}`, title: `${effect} than the baseline` };
  return h("span", attributes, broken && mark(regression), formatChange(unit, delta));
}

/** The notch stands for the budget. With no budget, the bar's full length is `largest`. */
function meter({ value = 0, limit, bound, status }: Figure, largest?: number): Child {
  if (limit === undefined) return largest !== undefined && bar(value, largest, "plain");
  const whole = Math.max(value, limit * 1.25);
  const broken = bound === "min" ? value < limit : value > limit;
  const hue = !broken ? "pass" : status === "warn" ? "warn" : "fail";
  return h("span", { class: "meter", "--limit": percent(limit, whole) }, bar(value, whole, hue));
}

interface Context {
  /** The page's totals are a lower bound. */
  atLeast?: boolean;
  largest?: number;
}

export function figure(id: MetricId, data: Figure, { atLeast, largest }: Context): Child {
  const { value, limit, bound, status } = data;
  if (value === undefined) return h("span", { class: "muted", title: "not measured" }, "–");
  const { unit } = METRIC_BY_ID[id];
  const [shown, budget] = limit === undefined ? [formatValue(unit, value)] : formatApart(unit, value, limit);
  return [
    div(
      "reading",
      span("value", atLeast && unit !== "ratio" && h("abbr", { title: "at least" }, "≥\u2009"), shown),
      status && status !== "pass" && mark(status),
      change(id, data),
    ),
    meter(data, largest),
    budget && div("limit", `${bound ?? "max"} ${budget}`),
  ];
}

export const tile = (label: string, ...children: Child[]): HTMLElement => div("tile", div("label", label), children);
