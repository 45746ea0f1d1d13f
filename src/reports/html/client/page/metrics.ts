// A page's figures, and the checks on them.

import { formatBytes, formatNetwork } from "../../../../common/format.js";
import { METRIC_BY_ID, METRICS } from "../../../../metrics/index.js";
import { WEIGHT_METRICS } from "../../../../metrics/weight.js";
import type { Metric, MetricId } from "../../../../model/metric.js";
import type { Network } from "../../../../model/network.js";
import type { Page } from "../../../../model/page.js";
import type { Check } from "../../../../model/report.js";
import { type Details, HEADLINE_METRICS } from "../../data.js";
import { byStatus, figureOf } from "../../figures.js";
import { aside, checkLine } from "../checks.js";
import { type Child, div, h, span } from "../dom.js";
import { figure, metricName, tile } from "../figure.js";
import { type Column, table } from "../table.js";
import { list, section } from "../widgets.js";
import { type PageContext, resourceButton } from "./context.js";

const MOST_IN_A_ROW = 5;

const figureFor = (details: Details, id: MetricId): Child =>
  figure(id, figureOf(details, id), { atLeast: !details.page?.complete });

/** What a headline metric's tile says where it has no budget to show. */
function captionsOf({ metrics, source }: Page, network: Network): Partial<Record<MetricId, string>> {
  return {
    bytes: `${formatBytes(metrics["bytes.decoded"] ?? 0)} decoded`,
    seconds: `on ${formatNetwork(network)}`,
    requests: `${metrics["requests.third-party"] || "none"} to third parties`,
    "density.text": `${formatBytes(source.buckets.text)} of text`,
  };
}

/** The headline metrics, and every other that has a budget. */
export function headlineTiles(details: Details, network: Network): Child {
  if (!details.page) return undefined;
  const captions = captionsOf(details.page, network);
  const budgeted = new Set(details.checks.flatMap(({ kind, metric }) => (kind === "budget" && metric) || []));
  const tiles = [...new Set([...HEADLINE_METRICS, ...budgeted])].map((id) =>
    tile(metricName(id), figureFor(details, id), !budgeted.has(id) && div("limit", captions[id])),
  );
  return h(
    "div",
    { class: "tiles", "--columns": Math.ceil(tiles.length / Math.ceil(tiles.length / MOST_IN_A_ROW)) },
    tiles,
  );
}

/** For a broken budget on bytes, the resources that make up most of them. */
function largestOf({ kind, metric, status }: Check, context: PageContext): Child {
  const weigh = WEIGHT_METRICS.find(({ id, unit }) => id === metric && unit === "bytes")?.weigh;
  if (!weigh || kind !== "budget" || status === "skip") return undefined;
  const largest = context.page.resources.filter(weigh).sort((a, b) => weigh(b) - weigh(a));
  const names = largest
    .slice(0, 3)
    .map((each) => span("", resourceButton(context, each), ` ${formatBytes(weigh(each))}`));
  return aside("Largest", div("causes", names));
}

export function problemsSection(checks: Check[], context?: PageContext): Child {
  const problems = checks.filter(({ status }) => status !== "pass").sort(byStatus);
  const draw = (check: Check): Child => checkLine(check, context && largestOf(check, context));
  return problems.length > 0 && section("Needs attention", "", list(problems, 8, draw));
}

export function metricsSection(details: Details): Child {
  const columns: Column<Metric>[] = [
    {
      label: "Metric",
      kind: "name",
      cell: ({ id }) => [h("code", {}, id), div("muted", METRIC_BY_ID[id].description)],
    },
    { label: "Value", kind: "figure", cell: ({ id }) => figureFor(details, id) },
  ];
  const { element } = table("Every metric", columns, METRICS, { first: METRICS.length });
  return h("details", { class: "card" }, h("summary", {}, h("h2", {}, "Every metric")), element);
}
