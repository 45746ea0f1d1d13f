// Finds the baseline that the options ask for, and takes from it what this run needs.
import { existsSync } from "node:fs";
import { counterpartIn } from "../budget/counterparts.js";
import { runCheck, type Unjudged, uncomparedCheck } from "../budget/judge.js";
import { formatList } from "../common/format.js";
import type { Config } from "../model/config.js";
import { UserError } from "../model/errors.js";
import type { CheckOptions, FoundBaseline } from "../model/options.js";
import type { Baseline, Check, Report } from "../model/report.js";
import { type Located, loadErrorIn, pathsOf } from "../model/report.js";
import type { Shard } from "../model/site.js";
import { readReport } from "../reports/read.js";
import { canonicalPath } from "../site/paths.js";
import { inShard } from "../site/shard.js";

/** The file that a run compares with, if it is a file. */
export function baselineFileOf(config: Config, { baseline, baselineSite }: CheckOptions): string | undefined {
  if (baseline !== undefined || baselineSite !== undefined) return typeof baseline === "string" ? baseline : undefined;
  return config.baseline;
}

/** A report that lacks pages would let them through as new. */
function requireWhole({ checks, shard: part }: Report, name: string, shard: Shard | undefined): void {
  const broken = loadErrorIn(checks);
  if (broken) {
    throw new UserError(
      `${name} comes from a run with errors, and so cannot be a baseline. Make it again once this is mended. ${broken.path}: ${broken.reason}`,
    );
  }
  if (part && part.count > 1 && (part.index !== shard?.index || part.count !== shard.count)) {
    throw new UserError(
      `${name} holds only shard ${part.index}/${part.count}. Merge the shards first: pagebudget report <the shards' reports> --json FILE.`,
    );
  }
}

export async function storedBaseline(config: Config, options: CheckOptions): Promise<FoundBaseline | undefined> {
  if (options.baseline !== undefined && options.baselineSite !== undefined)
    throw new UserError("--baseline and --baseline-site each name a baseline. Give one of them.");
  const file = baselineFileOf(config, options);
  if (file !== undefined && /\bhttps?:[\\/]/i.test(file))
    throw new UserError(
      "The baseline must be a file. Download it first, or measure another build with --baseline-site URL.",
    );
  if (file !== undefined && !existsSync(file)) {
    if (options.baselineOptional)
      return {
        missing:
          "The baseline does not exist yet, so regressions were not checked. Keep this run's JSON report as the baseline, and they start next time.",
      };
    throw new UserError(
      `The baseline ${file} does not exist. Make it with --json FILE on the base branch, or add --baseline-optional for a first run.`,
    );
  }
  const found =
    file === undefined ? (options.baseline as FoundBaseline | undefined) : { report: await readReport(file) };
  if (found && "report" in found)
    requireWhole(found.report, file === undefined ? "The baseline" : `The baseline ${file}`, options.shard);
  return found;
}

/** A page that the baseline measured must not drop out of the gate unseen. */
function nowLeftOut({ leftOut, shard, settings }: Unjudged, earlier: (page: Located) => unknown): Check[] {
  return leftOut
    .filter(({ path }) => !shard || inShard(path, shard))
    .flatMap(({ path, reason }) => settings.devices.map((device) => ({ path, device, reason })))
    .filter(earlier)
    .map(({ reason, ...page }) => ({
      ...page,
      kind: "load",
      status: "skip",
      reason: `The baseline measured this page, which now ${reason}.`,
    }));
}

/** The baseline's part of the report, and the checks on it as a whole. `sitePaths` are the whole site's, in a shard too. */
export function baselineFor(
  report: Unjudged,
  found: FoundBaseline | undefined,
  sitePaths: readonly string[],
): { baseline?: Baseline; checks: Check[] } {
  if (found === undefined) {
    const wanted = [report.regression, ...report.rules.map(({ regression }) => regression)].some(
      (given) => typeof given === "object" && Object.keys(given).length > 0,
    );
    const reason = "The budget file has regression rules, and this run has no baseline. Give one with --baseline FILE.";
    return { checks: wanted ? [runCheck(report, "regression", "skip", reason)] : [] };
  }
  if ("missing" in found) return { checks: [runCheck(report, "regression", "skip", found.missing)] };

  const { settings, pages } = found.report;
  const today = new Set(sitePaths.map(canonicalPath));
  const paths = pathsOf(pages);
  const gone = paths.filter((path) => !today.has(canonicalPath(path)));
  const earlier = counterpartIn(pages);
  const kept = new Set(report.pages.flatMap((page) => earlier(page) ?? []));
  const baseline = {
    ...(found.label && { label: found.label }),
    settings,
    pages: pages.filter((page) => kept.has(page)),
    gone,
  };
  if (gone.length < paths.length || (found.report.shard && paths.length === 0))
    return { baseline, checks: nowLeftOut(report, earlier) };

  const reason = `The baseline shares no page with this run: it has ${formatList(paths) || "none"}.`;
  return { baseline, checks: [uncomparedCheck(report, reason, "Give a report of the same site")] };
}
