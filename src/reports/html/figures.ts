// Sums up checks, for the overview and for the page that is open.
import type { MetricId } from "../../model/metric.js";
import type { Check, Status } from "../../model/report.js";
import type { Details, Figure } from "./data.js";

export const WORST_FIRST: readonly Status[] = ["error", "fail", "warn", "skip", "pass"];

export const worstStatus = (checks: readonly Check[]): Status | undefined =>
  WORST_FIRST.find((status) => checks.some((check) => check.status === status));

export const byStatus = (a: Check, b: Check): number => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status);

export function figureOf({ page, before, checks }: Details, metric: MetricId): Figure {
  const own = checks.filter((check) => check.metric === metric).sort(byStatus);
  const budget = own.find(({ kind }) => kind === "budget");
  return {
    value: page?.metrics[metric],
    before: before?.metrics[metric],
    limit: budget?.limit,
    bound: budget?.bound,
    status: budget?.status,
    regression: own.find(({ kind }) => kind === "regression")?.status,
  };
}
