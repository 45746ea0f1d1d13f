// Measures the pages of a plan, several at a time.
import pLimit from "p-limit";
import { byPage } from "../budget/counterparts.js";
import type { Unjudged } from "../budget/judge.js";
import { rulesFor } from "../budget/rules.js";
import { digestOf } from "../common/digest.js";
import type { Outcome, PageJob } from "../engines/outcome.js";
import { UserError } from "../model/errors.js";
import type { RunOptions } from "../model/options.js";
import { byPath, REPORT_VERSION, type Report } from "../model/report.js";
import type { Plan } from "../site/index.js";
import { inShard } from "../site/shard.js";
import { openEngines } from "./engines.js";
import { masked } from "./masking.js";
import { deviceFor, type RunNetwork } from "./network.js";
import { settingsOf } from "./settings.js";
import { readRendered } from "./snapshots.js";

/** Enough to keep the processor busy while some pages wait for their servers. */
const PAGES_AT_ONCE = 16;
/** Where `--threads` asks for many, each still has its next pages at hand. */
const PAGES_A_THREAD = 4;

async function jobsFor(
  { targets }: Plan,
  { config }: RunNetwork,
  options: RunOptions,
  strict: boolean,
): Promise<Omit<PageJob, "hasBrowser">[]> {
  if (options.rendered && targets.length !== 1)
    throw new UserError(`--rendered holds one page's DOM, and this run has ${targets.length} pages. Name just one.`);
  if (options.dom && config.engine === "static")
    throw new UserError("--dom saves what the browser rendered, and the engine is static. Add --engine browser.");
  const rendered = options.rendered ? await readRendered(options.rendered) : undefined;
  const rulesOf = rulesFor(config.rules);
  const devices = config.devices.map((name) => deviceFor(config, name));
  const { firstParty, network } = config;
  return targets
    .filter(({ path }) => !options.shard || inShard(path, options.shard))
    .flatMap((target) => {
      const { engine = config.engine, expect, named } = rulesOf(target.path);
      return devices.map((device) => ({
        target: named ? { ...target, named } : target,
        device,
        engine: options.dom && engine === "auto" ? "browser" : engine,
        expect,
        strict,
        firstParty,
        network,
        rendered,
      }));
    });
}

async function outcomesOf(
  jobs: Omit<PageJob, "hasBrowser">[],
  network: RunNetwork,
  options: RunOptions,
): Promise<Outcome[]> {
  const engines = await openEngines(
    network,
    options,
    jobs.map(({ engine }) => engine),
  );
  let done = 0;
  try {
    return await pLimit(Math.max(PAGES_AT_ONCE, PAGES_A_THREAD * engines.threads)).map(jobs, async (job) => {
      const outcome = await engines.measure({ ...job, hasBrowser: engines.hasBrowser });
      options.onProgress?.(++done, jobs.length);
      return outcome;
    });
  } finally {
    await engines.close();
  }
}

export async function measurePlan(
  command: Report["command"],
  plan: Plan,
  network: RunNetwork,
  options: RunOptions,
): Promise<Unjudged> {
  const { config, secrets } = network;
  const { shard } = options;
  const outcomes = await outcomesOf(await jobsFor(plan, network, options, command === "check"), network, options);
  const leftOut = [...plan.leftOut, ...outcomes.flatMap((outcome) => ("leftOut" in outcome ? outcome.leftOut : []))];
  return masked<Unjudged>(
    {
      version: REPORT_VERSION,
      command,
      settings: settingsOf(config, plan.site),
      rules: config.rules,
      regression: config.regression,
      ...(options.cache && { cached: true }),
      ...(shard && {
        shard: {
          index: shard.index,
          count: shard.count,
          site: digestOf(plan.targets.map(({ path }) => path).join("\n")),
        },
      }),
      notices: plan.notices,
      leftOut: [...new Map(leftOut.map((entry) => [entry.path, entry])).values()].sort(byPath),
      unmeasured: outcomes.flatMap((outcome) => ("unmeasured" in outcome ? outcome.unmeasured : [])).sort(byPage),
      pages: outcomes.flatMap((outcome) => ("page" in outcome ? outcome.page : [])).sort(byPage),
    },
    secrets,
  );
}
