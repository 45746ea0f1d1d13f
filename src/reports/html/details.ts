// Joins each page with its checks and its baseline.
import { byPage, counterpartIn } from "../../budget/counterparts.js";
import { likenessOf } from "../../budget/likeness.js";
import { groupBy } from "../../common/collections.js";
import type { MetricId } from "../../model/metric.js";
import type { Page } from "../../model/page.js";
import { pageKey, type Report } from "../../model/report.js";
import type { Details } from "./data.js";

/** One for each page that was tried, by path and device. */
export function detailsOf({ pages, unmeasured, checks, settings, baseline }: Report): Details[] {
  const checksByPage = groupBy(checks, pageKey);
  const earlier = counterpartIn(baseline?.pages ?? []);

  function comparisonOf(page: Page): Pick<Details, "before" | "unlike"> {
    const before = earlier(page);
    if (!before || !baseline) return {};
    const whyNot = likenessOf(page, settings, before, baseline.settings);
    const comparable = Object.entries(before.metrics).filter(([id]) => !whyNot(id as MetricId));
    return { before: { ...before, metrics: Object.fromEntries(comparable) }, unlike: whyNot("bytes") };
  }

  return [...pages, ...unmeasured].sort(byPage).map((entry) => ({
    path: entry.path,
    device: entry.device,
    checks: checksByPage.get(pageKey(entry)) ?? [],
    ...("reason" in entry ? { reason: entry.reason } : { page: entry, ...comparisonOf(entry) }),
  }));
}
