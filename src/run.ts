// The whole flow: budget file → pages → records and metrics → checks. Reports are written by the caller.
import { pageChecks, type Unjudged, withEmptinessChecks } from "./budget/judge.js";
import type { CheckOptions, MeasureOptions } from "./model/options.js";
import type { Report } from "./model/report.js";
import { baselineFor, storedBaseline } from "./run/baseline.js";
import { withNetwork } from "./run/network.js";
import { otherBuild } from "./run/other-build.js";
import { measurePlan } from "./run/pages.js";
import { idlePatternNotices, requireRulesToMatch, requireSomethingToCheck } from "./run/preflight.js";
import { budgetFileOf, withOptions } from "./run/settings.js";
import { findPages, planTargets } from "./site/index.js";

/** Weighs URLs, folders or HTML files, and judges nothing. It reads a budget file only if `config` names one. */
export async function measure(targets: string | readonly string[], options: MeasureOptions = {}): Promise<Report> {
  const config = withOptions(options.config ? await budgetFileOf(options) : undefined, options);
  const report = await withNetwork(config, { ...options, targets: [targets].flat() }, async (network) => {
    const plan = await planTargets(network.targets, network.config, { crawl: Boolean(options.crawl) }, network.connect);
    return measurePlan("measure", plan, network, options);
  });
  return withEmptinessChecks({ ...report, checks: await pageChecks(report, "fail") });
}

/** Holds a site against its budget file, and against a baseline if there is one. */
export async function check(options: CheckOptions = {}): Promise<Report> {
  const config = withOptions(await budgetFileOf(options), options);
  const stored = await storedBaseline(config, options);
  requireSomethingToCheck(config, stored !== undefined || options.baselineSite !== undefined);

  const { measured, paths } = await withNetwork(config, options, async (network) => {
    const plan = await findPages(network.config, network.connect);
    requireRulesToMatch(network.config, plan.targets);
    plan.notices.push(...idlePatternNotices(network.config, plan.targets));
    const paths = plan.targets.map(({ path }) => network.secrets.maskPath(path));
    return { measured: await measurePlan("check", plan, network, options), paths };
  });
  const found = options.baselineSite === undefined ? stored : await otherBuild(config, measured, options);
  const accepted: Unjudged = { ...measured, ...(options.accept && { accepted: true }) };
  const { baseline, checks } = baselineFor(accepted, found, paths);
  const report = { ...accepted, ...(baseline && { baseline }) };
  return withEmptinessChecks({ ...report, checks: [...checks, ...(await pageChecks(report, config.existing))] });
}
