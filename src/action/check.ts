// The step's own measuring: the same `check` as the command's, with what the event adds.
import { setSecret } from "@actions/core";
import { runCheck } from "../budget/judge.js";
import { findConfig, loadConfig } from "../config/index.js";
import type { Config } from "../model/config.js";
import { UserError } from "../model/errors.js";
import type { Report } from "../model/report.js";
import { secretValues, takeCredentials } from "../net/credentials.js";
import { createSecrets } from "../net/secrets.js";
import { check } from "../run.js";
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
  const { environment_url, target_url } = payload.deployment_status;
  if (environment_url || target_url) return environment_url || target_url;
  throw new UserError('The deployment has no address. Give it in the input "site".');
}

/** Our own output holds no secret. This keeps them out of what the job's other steps print. */
function maskSecrets(config: Config, site = config.site): void {
  const { taken } = takeCredentials(site ?? "", "site", config.secrets);
  const { values } = createSecrets([...config.secrets, ...secretValues(config.http, taken ? [taken] : [])]);
  for (const secret of values) setSecret(secret);
}

export async function checkSite({ inputs, api, gate, occasion }: Step, config: Config): Promise<Report> {
  const site = siteFor(inputs, api.job, config);
  maskSecrets(config, site);
  const { baseline, accept, notices, error } = await comparisonFor(
    api,
    gate,
    occasion,
    inputs.baseline ?? config.baseline,
  );
  const env = withoutRunnerTokens(process.env);
  const checked = await check({ config, site, shard: inputs.shard, baseline, accept, env });
  const report = { ...checked, notices: [...checked.notices, ...notices] };
  return error ? withError(report, error) : report;
}
