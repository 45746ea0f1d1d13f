// Measures the site, and writes tighter limits into its budget file.
import { readFile } from "node:fs/promises";
import { writeWhole } from "../common/files.js";
import { readConfigText } from "../config/index.js";
import { parseConfig } from "../config/parse.js";
import { UserError } from "../model/errors.js";
import type { CheckOptions } from "../model/options.js";
import type { Report } from "../model/report.js";
import { pageLabel } from "../reports/wording.js";
import { check } from "../run.js";
import { editBytes } from "./edit.js";
import { type Tightening, tighten } from "./tighten.js";

export interface RatchetOptions extends Omit<CheckOptions, "config"> {
  headroom: number;
  dryRun?: boolean;
}

const MOST_CAUSES = 5;

/** Limits that were fitted to a page with parts missing would fail the whole page. */
function requireWhole(report: Report): void {
  // A third party that turns this runner away today may let it in tomorrow.
  const turnedAway = new Set(
    report.pages.flatMap(({ resources }) =>
      resources.flatMap(({ url, status, thirdParty }) => (thirdParty && [401, 403].includes(status) ? url : [])),
    ),
  );
  const gaps = report.checks.filter(
    ({ kind, status, resource = "" }) =>
      status === "error" || (kind === "load" && status === "skip") || turnedAway.has(resource),
  );
  if (gaps.length === 0) return;
  const byReason = new Map(gaps.toReversed().map((gap) => [gap.reason, `${pageLabel(report, gap)}: ${gap.reason}`]));
  const causes = [...byReason.values()].reverse();
  const more = causes.length > MOST_CAUSES ? ["`pagebudget check` lists the rest."] : [];
  const heading = "Nothing was tightened, because the site was not measured whole.";
  throw new UserError([heading, ...causes.slice(0, MOST_CAUSES), ...more].join("\n"));
}

export async function ratchet(
  file: string,
  { headroom, dryRun, ...options }: RatchetOptions,
): Promise<{ changes: (Tightening & { line: number })[]; report: Report }> {
  const source = await readConfigText(file);
  const { config, root, lineOf } = await parseConfig(source, file, options.env ?? process.env);
  if (!config.rules.some(({ budgets }) => Object.values(budgets).some((budget) => budget !== "off")))
    throw new UserError(`${file} has no budget to tighten. Add generous ones under \`budgets\`, and run this again.`);

  const report = await check({ ...options, config: { ...config, baseline: undefined } });
  requireWhole(report);
  const changes = tighten(source, root, config.rules, report.pages, headroom);
  if (changes.length > 0 && !dryRun) {
    const bytes = await readFile(file);
    if ((await readConfigText(file)) !== source)
      throw new UserError(`${file} changed while the site was measured, and was left as it is. Run this again.`);
    const edits = changes.map(({ edit }) => edit);
    await writeWhole(file, [editBytes(bytes, source, edits)]);
  }
  return { changes: changes.map((change) => ({ ...change, line: lineOf(change.edit.start) })), report };
}
