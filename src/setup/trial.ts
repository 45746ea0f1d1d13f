// Runs `check` on a draft, and adds to the draft until nothing stops it.
import { parseConfig } from "../config/parse.js";
import type { Config } from "../model/config.js";
import { UserError } from "../model/errors.js";
import type { Environment, RunOptions } from "../model/options.js";
import type { EngineName, Page } from "../model/page.js";
import { ALL_PAGES, type Report } from "../model/report.js";
import { check } from "../run.js";
import { type Commented, type Draft, draftText } from "./draft.js";
import { blocksFor, exclusionsFor, obstaclesIn } from "./obstacles.js";

export interface Trial {
  draft: Draft;
  /** The budget file to be. */
  file: string;
  options: Pick<RunOptions, "cache" | "refetch" | "onProgress"> & { env: Environment };
}

/** What one round blocks may uncover a fallback that is missing too. */
const MOST_ROUNDS = 5;

/** By way of its text, so that what is measured is what the file will say. */
export const configOf = async ({ draft, file, options }: Trial): Promise<Config> =>
  (await parseConfig(draftText(draft), file, options.env)).config;

async function run(trial: Trial, engine: EngineName, pages: string[] = []): Promise<Report> {
  const rules = [{ budgets: { bytes: { min: 0, line: 0 } }, line: 0 }];
  const config = await configOf({ ...trial, draft: { ...trial.draft, rules: [] } });
  return check({ ...trial.options, config: { ...config, engine, pages, rules } });
}

/** Returns whether any entry was new. */
function addTo(list: Commented[], entries: Commented[]): boolean {
  const known = new Set(list.map(({ value }) => value));
  const before = list.length;
  for (const entry of entries) if (!known.has(entry.value)) list.push(entry);
  return list.length > before;
}

function refuse(report: Report): never {
  const { path, reason = "" } = obstaclesIn(report)[0] ?? {};
  const byHand = reason.includes("`")
    ? "\nFor such settings, write the file yourself with generous budgets, and `pagebudget ratchet` will fit them."
    : "";
  const cause = path === ALL_PAGES ? reason : `${path}: ${reason}`;
  throw new UserError(`No file was written, because the site could not be measured.\n${cause}${byHand}`);
}

/** A dead link is one page's fault. When most pages fail in other ways, the site is down or closed to us. */
function isDown({ pages, unmeasured }: Report): boolean {
  return pages.length === 0 || unmeasured.filter(({ kind }) => kind !== "missing").length > pages.length;
}

/** The whole site, with no obstacle left. */
export async function measureSite(trial: Trial, engine: EngineName): Promise<Report> {
  const { block, exclude } = trial.draft;
  for (let round = 1; ; round++) {
    const report = await run(trial, engine);
    if (obstaclesIn(report).length === 0) return report;
    if (round === MOST_ROUNDS || isDown(report)) refuse(report);
    // A page is given up only if blocking cannot save it.
    const blocked = addTo(block, blocksFor(report, report.pages));
    const checks = blocked ? report.checks.filter(({ resource }) => !resource) : report.checks;
    if (!addTo(exclude, exclusionsFor({ ...report, checks })) && !blocked) refuse(report);
  }
}

/** These paths, or the whole site. It may leave obstacles: such pages can still do without the browser. */
export async function measureInBrowser(trial: Trial, known: Page[], paths?: string[]): Promise<Report> {
  for (let round = 1; ; round++) {
    const report = await run(trial, "browser", paths);
    if (round === MOST_ROUNDS || !addTo(trial.draft.block, blocksFor(report, [...known, ...report.pages])))
      return report;
  }
}
