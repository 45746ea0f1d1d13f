// What the report shows of the whole site. It is worked out here, so that opening the file reads no page's record.

import { groupBy, sum } from "../../common/collections.js";
import { METRICS } from "../../metrics/index.js";
import { RESOURCE_TYPES } from "../../model/http.js";
import type { MetricId } from "../../model/metric.js";
import { type Check, pageKey, type Report, resultOf } from "../../model/report.js";
import { explanations } from "../causes.js";
import { densityStudy } from "../study.js";
import { remarks, severity, verdict } from "../wording.js";
import { type Details, HEADLINE_METRICS, type Overview, type Problem, type Row } from "./data.js";
import { byStatus, figureOf, worstStatus } from "./figures.js";
import { siteResources } from "./site-resources.js";

/** The headline metrics, and every other that has a budget or has regressed. */
function columnsOf(checks: Check[]): MetricId[] {
  const judged = checks.filter(({ kind, status }) => kind === "budget" || status === "fail" || status === "warn");
  const ids = new Set(judged.map(({ metric }) => metric));
  return [...new Set([...HEADLINE_METRICS, ...METRICS.map(({ id }) => id).filter((id) => ids.has(id))])];
}

function rowOf(details: Details, columns: MetricId[], compared: boolean): Row {
  const { path, device, page, before, checks } = details;
  const tags = [!page && "not measured", page && compared && !before && "new", page?.appShell && "app shell"];
  return {
    path,
    device,
    title: page?.title ?? "",
    status: page ? worstStatus(checks) : "error",
    tags: tags.filter((tag) => typeof tag === "string"),
    ...(page?.complete === false && { atLeast: true }),
    figures: columns.map((metric) => figureOf(details, metric)),
  };
}

function problemsOf(report: Report): Problem[] {
  const explain = explanations(report);
  const groups = groupBy(
    report.checks.filter(({ status }) => status !== "pass"),
    ({ status, kind, metric, resource, reason }) => `${status} ${kind} ${metric ?? resource ?? reason}`,
  );
  return [...groups.values()]
    .map((group) => {
      const worst = group.reduce((worse, check) => (severity(check) > severity(worse) ? check : worse));
      const { causes, advice } = explain(worst);
      return { worst, pages: new Set(group.map(pageKey)).size, cause: causes[0], advice: advice[0] };
    })
    .sort((a, b) => byStatus(a.worst, b.worst) || b.pages - a.pages);
}

export function overviewOf(report: Report, details: Details[]): Overview {
  const { checks, baseline, pages } = report;
  const columns = columnsOf(checks);
  const bytesByType = RESOURCE_TYPES.map((type) => [type, sum(pages, ({ metrics }) => metrics[`bytes.${type}`] ?? 0)]);
  const result = resultOf(report);
  return {
    result: report.command === "measure" && result === "pass" ? undefined : result,
    verdict: verdict(report),
    settings: report.settings,
    baseline: baseline && (baseline.label ?? "the baseline"),
    notices: remarks({ ...report, leftOut: [] }),
    columns,
    rows: details.map((entry) => rowOf(entry, columns, baseline !== undefined)),
    problems: problemsOf(report),
    ...siteResources(report, details),
    bytesByType: Object.fromEntries(bytesByType),
    study: densityStudy(report),
    absent: [
      ...(baseline?.gone ?? []).map((path) => ({ path, reason: "was in the baseline, and is gone" })),
      ...report.leftOut,
    ],
  };
}
