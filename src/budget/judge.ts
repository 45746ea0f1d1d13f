import type { Config } from "../model/config.js";
import type { Page } from "../model/page.js";
import { ALL_PAGES, type Check, type Report } from "../model/report.js";
import { budgetChecks } from "./budgets.js";
import { byPage, counterpartIn } from "./counterparts.js";
import { withoutDrift } from "./drift.js";
import { likenessOf } from "./likeness.js";
import { loadChecks, unmeasuredCheck } from "./loading.js";
import { ACCEPTED, type Comparison, regressionChecks } from "./regressions.js";
import { rulesFor } from "./rules.js";

export type Unjudged = Omit<Report, "checks">;

/** A figure from a page that is broken is too low, and passing on it would be a false pass. */
function withoutPasses(checks: Check[]): Check[] {
  const reason = "The page did not load whole, so this was not judged.";
  return checks.map((check) => (check.status === "pass" ? { ...check, status: "skip", reason } : check));
}

export async function pageChecks(report: Unjudged, existing: Config["existing"]): Promise<Check[]> {
  const { baseline, settings, command, accepted = false } = report;
  const rulesOf = rulesFor(report.rules, report.regression);
  const earlier = counterpartIn(baseline?.pages ?? []);
  const checks = report.unmeasured.map(unmeasuredCheck);

  async function comparisonOf(page: Page, before: Page | undefined): Promise<Comparison | undefined> {
    if (!baseline || !before) return undefined;
    const whyNot = likenessOf(page, settings, before, baseline.settings);
    return { before, whyNot, ...(await withoutDrift(page, before, settings.network)) };
  }

  for (const page of report.pages) {
    const before = earlier(page);
    const loading = loadChecks(page, command === "check", before, accepted);
    checks.push(...loading);
    if (command !== "check") continue;

    const rules = rulesOf(page.path);
    const comparison = await comparisonOf(page, before);
    const otherDevice = baseline &&
      !baseline.settings.devices.includes(page.device) && {
        reason: `The baseline used another device: it has no figures for ${page.device}.`,
      };
    const against = comparison ?? otherDevice;
    const judged = [
      ...budgetChecks(page, rules, existing === "warn" ? comparison : undefined),
      ...(against ? regressionChecks(page, rules, against, accepted) : []),
    ];
    checks.push(...(loading.some(({ status }) => status === "error") ? withoutPasses(judged) : judged));
  }
  return checks.sort(byPage);
}

export function runCheck(
  { settings }: Pick<Report, "settings">,
  kind: Check["kind"],
  status: Check["status"],
  reason: string,
): Check {
  return { path: ALL_PAGES, device: settings.devices[0] ?? "mobile", kind, status, reason };
}

/** For a baseline that nothing could be held against. */
export const uncomparedCheck = (report: Unjudged, reason: string, fix: string): Check =>
  report.accepted
    ? runCheck(report, "regression", "skip", `${reason} ${ACCEPTED}`)
    : runCheck(
        report,
        "regression",
        "error",
        `${reason} ${fix}, or accept the change (--accept, or the label pagebudget:accept).`,
      );

/** A gate that compared nothing has not passed. Only the whole site can tell, so a shard leaves this to the merge. */
function emptinessChecks(report: Report): Check[] {
  const { checks, pages, leftOut, command } = report;
  if (report.shard || checks.some(({ status }) => status === "error")) return [];
  if (pages.length === 0) {
    const example = leftOut[0] ? `: ${leftOut[0].path} ${leftOut[0].reason}` : "";
    return [
      runCheck(
        report,
        "load",
        "error",
        `No page was measured, because all that were found were left out${example}. Name the pages in \`pages\`, or give credentials in \`http\`.`,
      ),
    ];
  }
  const regressions = checks.filter(({ kind, path }) => kind === "regression" && path !== ALL_PAGES);
  if (regressions.length > 0 && regressions.every(({ status }) => status === "skip")) {
    const reason = `Nothing could be compared with the baseline. ${regressions[0]?.reason}`;
    return [uncomparedCheck(report, reason, "Make a baseline with today's settings")];
  }
  if (command === "check" && !checks.some(({ kind }) => kind !== "load")) {
    return [
      runCheck(
        report,
        "budget",
        "error",
        "Nothing was checked: no budget or regression rule applies to any page. Add one under `budgets`.",
      ),
    ];
  }
  return [];
}

export const withEmptinessChecks = (report: Report): Report => ({
  ...report,
  checks: [...emptinessChecks(report), ...report.checks].sort(byPage),
});
