// Checks are data. Their words are chosen here, once, so that every report agrees.

import { groupBy } from "../common/collections.js";
import {
  formatApart,
  formatChange,
  formatDifference,
  formatList,
  formatNumber,
  formatValue,
  plural,
} from "../common/format.js";
import { METRIC_BY_ID } from "../metrics/index.js";
import { ALL_PAGES, type Check, type Located, pathsOf, type Report, resultOf, type Status } from "../model/report.js";

const STATUS_NOUNS: [Status, (count: number) => string][] = [
  ["error", (count) => plural(count, "error")],
  ["fail", (count) => `${plural(count, "check")} failed`],
  ["warn", (count) => plural(count, "warning")],
  ["skip", (count) => `${formatNumber(count)} skipped`],
  ["pass", (count) => `${formatNumber(count)} passed`],
];

/** One sentence: "Failed: 2 checks failed, 14 passed, on 4 pages." */
export function verdict(report: Report): string {
  const byStatus = groupBy(report.checks, ({ status }) => status);
  const counts = STATUS_NOUNS.flatMap(([status, words]) =>
    byStatus.has(status) ? words(byStatus.get(status)?.length ?? 0) : [],
  ).join(", ");
  const part = report.shard ? ` in shard ${report.shard.index}/${report.shard.count}` : "";
  if (report.command === "measure")
    return `Measured ${plural(pathsOf(report.pages).length, "page")}${part}${counts && `: ${counts}`}.`;
  const onlySkips = byStatus.size === 1 && byStatus.has("skip");
  const result = { pass: onlySkips ? "Nothing to judge yet" : "Passed", fail: "Failed", error: "Could not be checked" }[
    resultOf(report)
  ];
  return `${result}: ${counts || "no checks"}, on ${plural(pathsOf([...report.pages, ...report.unmeasured]).length, "page")}${part}.`;
}

function describeFigures({
  metric,
  kind,
  status,
  actual,
  limit,
  baseline,
  bound,
  atLeast,
  reason,
}: Check): string | undefined {
  if (metric === undefined || actual === undefined || limit === undefined) return undefined;
  const { unit } = METRIC_BY_ID[metric];
  if (kind === "regression" && baseline !== undefined) {
    if (actual === baseline) return `${metric} is ${formatValue(unit, actual)}, as in the baseline.`;
    const [now, was] = formatApart(unit, actual, baseline);
    const percent =
      baseline > 0 && unit !== "ratio"
        ? `, ${formatChange("ratio", actual / baseline - 1).replace(/ points?/, "%")}`
        : "";
    const went = `${metric} ${actual > baseline ? "rose" : "fell"} from ${was} to ${now} (${formatChange(unit, actual - baseline)}${percent})`;
    return status === "pass" || status === "skip"
      ? `${went}.`
      : `${went}, which is ${formatDifference(unit, actual - limit)} more than is allowed.`;
  }
  const [value, allowed] = formatApart(unit, actual, limit);
  const is = `${metric} is ${atLeast ? "at least " : ""}${value}`;
  const name = status === "warn" && !reason ? "warning level" : bound === "min" ? "minimum" : "budget";
  if (status === "pass" || status === "skip") return `${is}, against a ${name} of ${allowed}.`;
  return `${is}, which is ${formatDifference(unit, actual - limit)} ${bound === "min" ? "under" : "over"} the ${name} of ${allowed}.`;
}

/** Whole sentences, which do not name the page. They may hold its text, which the report must escape. */
export const describeCheck = (check: Check): string => [describeFigures(check), check.reason].filter(Boolean).join(" ");

/** A reason's first sentence says what is wrong, and the others what follows and what to do. */
export function splitReason(reason: string): { fault: string; consequence?: string } {
  const [, fault = reason, consequence] = /^(.*?\.) ([A-Z].*)$/s.exec(reason) ?? [];
  return { fault, consequence };
}

/** The page, and its device if the run has more than one. */
export function pageLabel({ settings }: Pick<Report, "settings">, { path, device }: Located): string {
  if (path === ALL_PAGES) return "all pages";
  return settings.devices.length > 1 ? `${path} (${device})` : path;
}

/** How far past its limit a check is, as a fraction of it: the order in which to show failures. */
export const severity = ({ actual = 0, limit = 0 }: Check): number =>
  Math.abs(actual - limit) / Math.max(Math.abs(limit), 1e-3);

export const FROM_CACHE =
  "This run used a cache, so its responses may be older than the site. --refetch downloads them anew.";

/** What a reader must know of the run as a whole. */
export function remarks({ cached, notices, leftOut }: Report): string[] {
  return [
    ...(cached ? [FROM_CACHE] : []),
    ...notices,
    ...(leftOut.length > 0
      ? [
          `Left out ${plural(leftOut.length, "page")}: ${formatList(
            leftOut.map(({ path, reason }) => `${path} ${reason}`),
            5,
          )}.`,
        ]
      : []),
  ];
}
