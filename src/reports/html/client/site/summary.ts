// The verdict, and how the headline metrics are spread over the pages.

import { median } from "../../../../common/collections.js";
import { formatValue } from "../../../../common/format.js";
import { METRIC_BY_ID } from "../../../../metrics/index.js";
import type { MetricId } from "../../../../model/metric.js";
import { HEADLINE_METRICS, type Overview, type Row } from "../../data.js";
import { type Child, div, h, percent, span } from "../dom.js";
import { figure, metricName, tile } from "../figure.js";
import { mark } from "../widgets.js";

const BINS = 24;

function histogram(id: MetricId, values: number[]): Child {
  const { unit } = METRIC_BY_ID[id];
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const counts = new Array<number>(BINS).fill(0);
  for (const value of values) {
    const bin = Math.round(((value - least) / (most - least || 1)) * (BINS - 1));
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  // By square root, so that a few outliers still show beside thousands of ordinary pages.
  const tallest = Math.sqrt(Math.max(...counts));
  const bars = counts.map((count) => h("span", { "--size": percent(Math.sqrt(count), tallest) }));
  return [
    h("div", { class: "histogram", "aria-hidden": true }, bars),
    div("range", span("", formatValue(unit, least)), span("unseen", " to "), span("", formatValue(unit, most))),
  ];
}

function medianTile(id: MetricId, column: number, rows: Row[]): Child {
  const figures = rows.flatMap(({ figures }) => (figures[column]?.value === undefined ? [] : figures[column]));
  if (figures.length === 0) return undefined;
  const values = figures.map(({ value = 0 }) => value);
  // A new page stands for itself on both sides, so that only real changes move the median.
  const before = median(figures.map(({ value = 0, before = value }) => before));
  const atLeast = rows.some((row) => row.atLeast);
  const reading = figure(id, { value: median(values), before }, { atLeast });
  return tile(`Median ${metricName(id).toLowerCase()}`, reading, histogram(id, values));
}

export function summary({ result, verdict, rows }: Overview): Child {
  const tiles = HEADLINE_METRICS.map((id, column) => medianTile(id, column, rows));
  return [div("headline", result && mark(result), h("h1", { tabindex: -1 }, verdict)), div("tiles", tiles)];
}
