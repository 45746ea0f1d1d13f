import { METRICS } from "../metrics/index.js";
import type { Budget } from "../model/config.js";
import type { Metric } from "../model/metric.js";
import type { Page } from "../model/page.js";
import type { Check } from "../model/report.js";
import { isOfSource } from "./likeness.js";
import { directionOf, isBeyond } from "./limit.js";
import { HOW_TO_RUN_SCRIPTS } from "./loading.js";
import type { Comparison } from "./regressions.js";
import type { PageRules } from "./rules.js";

type Verdict = Required<Pick<Check, "status" | "limit" | "bound">>;

function verdictOf(actual: number, { max, min, warn }: Budget, metric: Metric): Verdict {
  const own = directionOf("warn", { max, min }, metric);
  if (max !== undefined && isBeyond(actual, max, "max")) return { status: "fail", limit: max, bound: "max" };
  if (min !== undefined && isBeyond(actual, min, "min")) return { status: "fail", limit: min, bound: "min" };
  if (warn !== undefined && isBeyond(actual, warn, own)) return { status: "warn", limit: warn, bound: own };
  return { status: "pass", limit: (own === "max" ? max : min) ?? warn ?? actual, bound: own };
}

function isNoWorse({ id }: Metric, { bound }: Verdict, existing: Comparison | undefined): boolean {
  return (
    existing !== undefined && !existing.whyNot(id) && !isBeyond(existing.now[id] ?? 0, existing.was[id] ?? 0, bound)
  );
}

/** Under `existing: warn`, `existing` is the page's baseline. */
export function budgetChecks(page: Page, { budgets }: PageRules, existing?: Comparison): Check[] {
  return METRICS.flatMap((metric): Check | [] => {
    const budget = budgets[metric.id];
    if (!budget) return [];
    const check = { path: page.path, device: page.device, metric: metric.id, kind: "budget" } as const;
    const { line } = budget;
    const actual = page.metrics[metric.id];
    if (actual === undefined) {
      const fix =
        page.scriptsNotRun === "no-browser"
          ? HOW_TO_RUN_SCRIPTS
          : "Use the `auto` or `browser` engine for this page, or turn the budget off.";
      return {
        ...check,
        status: "error",
        reason: `${metric.id} needs the page's scripts to run, and they did not. ${fix}`,
        line,
      };
    }
    const verdict = verdictOf(actual, budget, metric);
    const atLeast = !page.complete && metric.unit !== "ratio" && !isOfSource(metric.id) && { atLeast: true as const };
    const excused = verdict.status === "fail" &&
      isNoWorse(metric, verdict, existing) && {
        status: "warn" as const,
        reason: "It is no worse than its baseline (`existing: warn`).",
      };
    const { status, ...limit } = verdict;
    return { ...check, status, actual, ...limit, ...atLeast, ...excused, line };
  });
}
