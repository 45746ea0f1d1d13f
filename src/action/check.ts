// The step's own measuring: the same `check` as the command's, with what the event adds.
import { runCheck } from "../budget/judge.js";
import { git } from "../common/git.js";
import { findConfig, loadConfig } from "../config/index.js";
import type { Config } from "../model/config.js";
import { UserError } from "../model/errors.js";
import type { Report } from "../model/report.js";
import { isUrl } from "../site/paths.js";
import { comparisonFor } from "./comparison.js";
import type { Inputs } from "./inputs.js";
import { type Job, withoutRunnerTokens } from "./job.js";
import type { Step } from "./run.js";

/** The Action's own faults go into the report, so that the verdict, JUnit and the comment all tell of them. */
export function withError(report: Report, reason: string): Report {
  const others = report.checks.filter((other) => other.reason !== reason);
  return { ...report, checks: [runCheck(report, "regression", "error", reason), ...others] };
}

export function readConfig({ config = findConfig(".") }: Inputs): Promise<Config> {
  if (config) return loadConfig(config, withoutRunnerTokens(process.env));
  throw new UserError(
    'There is no pagebudget.yml at the top of the workspace. Check the repository out first, name the file in the input "config", or write one with "pagebudget init".',
  );
}

/** To measure the budget file's URL for a deployment would be to pass a preview on production's figures. */
function siteFor({ site }: Inputs, { payload }: Job, config: Config): string | undefined {
  if (site || !payload.deployment_status || (config.site && !isUrl(config.site))) return site;
  // Not its `target_url`, which is the address of the deployment's log.
  if (payload.deployment_status.environment_url) return payload.deployment_status.environment_url;
  throw new UserError('The deployment has no environment_url. Give its address in the input "site".');
}

/** That event checks out the base branch, which would then pass against itself whatever the pull request does. */
function requireChangeToBeThere({ site }: Inputs, { event, sha }: Job, config: Config): void {
  if (event !== "pull_request_target" || site || !config.site || isUrl(config.site)) return;
  if (git(".", "rev-parse", "HEAD") !== sha) return;
  throw new UserError(
    'Under pull_request_target the workspace holds the base branch, so the pull request would go unchecked. Use the event pull_request, or give the address of a preview in the input "site".',
  );
}

export async function checkSite({ inputs, api, gate, occasion }: Step, config: Config): Promise<Report> {
  const site = siteFor(inputs, api.job, config);
  requireChangeToBeThere(inputs, api.job, config);
  const { baseline, accept, notices, error } = await comparisonFor(
    api,
    gate,
    occasion,
    inputs.baseline ?? config.baseline,
  );
  const env = withoutRunnerTokens(process.env);
  await import("../start/tuning.js");
  const { check } = await import("../run.js");
  const checked = await check({ config, site, shard: inputs.shard, baseline, accept, env });
  const report = { ...checked, notices: [...checked.notices, ...notices] };
  return error ? withError(report, error) : report;
}
