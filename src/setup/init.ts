// From a site, Lighthouse's budgets or both, to the text of a first budget file.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pageChecks } from "../budget/judge.js";
import { formatList, formatNetwork, formatValue, plural } from "../common/format.js";
import { UserError } from "../model/errors.js";
import type { RunOptions } from "../model/options.js";
import type { Report } from "../model/report.js";
import { pathsOf } from "../model/report.js";
import { FOLDER_ORIGIN } from "../model/site.js";
import { isUrl } from "../site/paths.js";
import type { Address } from "./address.js";
import { type Commented, type Draft, draftText } from "./draft.js";
import { pinEngine } from "./engine.js";
import { convert } from "./lighthouse/convert.js";
import { type LighthouseBudget, readLighthouseBudgets } from "./lighthouse/read.js";
import { exceptionsTo, rulesFrom } from "./rules.js";
import { standingOf } from "./standing.js";
import { configOf, type Trial } from "./trial.js";

export interface InitOptions extends RunOptions {
  address?: Address;
  /** Lighthouse's budget.json. */
  from?: string;
  headroom: number;
}

export interface FirstFile {
  text: string;
  /** Completes "Wrote FILE: …". */
  summary: string;
  notes: string[];
}

const SCHEMA = "./node_modules/pagebudget/dist/schema.json";
const MOST_LISTED = 10;

/** The path that the site's own paths count from. A folder's shows in the URL of any of its pages. */
function basePathOf({ settings, pages: [page] }: Report): string {
  if (settings.site || !page) return new URL(settings.site ?? FOLDER_ORIGIN).pathname;
  const url = page.resources.find(({ initiator }) => !initiator)?.url ?? "";
  return url.endsWith(page.path) ? `${url.slice(0, -page.path.length)}/` : "/";
}

function takeRules(draft: Draft, from: string, entries: LighthouseBudget[], report?: Report): string[] {
  const { rules, omissions } = convert(entries, report && { base: basePathOf(report), paths: pathsOf(report.pages) });
  if (rules.length === 0) {
    const paths = formatList(pathsOf(report?.pages ?? []), 5);
    throw new UserError(`No entry of ${from} with a size or a count matches a page. The site has ${paths}.`);
  }
  draft.rules = rules;
  draft.about = [`From Lighthouse's ${basename(from)}.`, ...omissions];
  return [
    ...omissions,
    "Sizes here leave out headers, and take in what loads lazily, so they differ a little from Lighthouse's.",
  ];
}

function entryNotes(verb: string, key: string, entries: Commented[]): string[] {
  const found = entries.filter(({ comment }) => comment);
  if (found.length === 0) return [];
  const lines = found.slice(0, MOST_LISTED).map(({ value, comment }) => `  ${value}: ${comment}`);
  const more = found.length > MOST_LISTED ? [`  and ${found.length - MOST_LISTED} more`] : [];
  return [[`${verb} Mend each, and then take it out of \`${key}\`:`, ...lines, ...more].join("\n")];
}

export async function firstFile(file: string, options: InitOptions): Promise<FirstFile> {
  const { address, from, headroom, devices, network, cache, refetch, onProgress } = options;
  const entries = from === undefined ? [] : await readLighthouseBudgets(from);
  const chosen = options.engine === "auto" ? undefined : options.engine;
  const draft: Draft = {
    schema: existsSync(join(dirname(resolve(file)), SCHEMA)) ? SCHEMA : undefined,
    site: address?.site,
    engine: chosen && { value: chosen },
    devices: devices && [...new Set(devices)],
    network,
    firstParty: [...new Set(entries.flatMap(({ firstParty }) => firstParty))],
    exclude: [],
    block: (options.block ?? []).map((value) => ({ value })),
    about: [],
    rules: [],
  };
  if (!address && from) {
    const notes = [...takeRules(draft, from, entries), "No site was named, so nothing was measured. Fill in `site`."];
    return { text: draftText(draft), summary: `${plural(draft.rules.length, "rule")} from ${from}`, notes };
  }

  const env = { ...(options.env ?? process.env), ...address?.variables };
  const trial: Trial = { draft, file, options: { env, cache, refetch, onProgress } };
  const { engine, report, notes } = await pinEngine(trial, chosen);
  const room = `${formatValue("ratio", headroom)} headroom`;
  draft.engine = engine;
  if (from) {
    notes.push(...takeRules(draft, from, entries, report));
    draft.rules.push(...exceptionsTo(engine.value, report.pages));
  } else {
    draft.rules = rulesFrom(report.pages, engine.value, headroom);
    draft.about = [
      `Each limit is the figure of the worst page, with ${room}. \`pagebudget ratchet\` locks in gains.`,
      `Bytes are as sent, and seconds are simulated for ${formatNetwork(report.settings.network)}. \`pagebudget metrics\` lists all metrics.`,
    ];
  }
  const judged = { ...report, rules: (await configOf(trial)).rules };
  const variables = Object.keys(address?.variables ?? {});
  return {
    text: draftText(draft),
    summary: `${plural(draft.rules.length, "rule")} for ${plural(pathsOf(report.pages).length, "page")}, ${from ? `from ${from}` : `with ${room}`}`,
    notes: [
      `The engine is pinned to ${engine.value}, so that every machine gives the same figures.`,
      ...notes,
      ...entryNotes("These did not load, and are now blocked and not counted.", "block", draft.block),
      ...(draft.block.some(({ value, comment }) => comment && isUrl(value))
        ? [`If this machine is only cut off from those hosts, remove ${file} and run init where they answer.`]
        : []),
      ...entryNotes("These pages could not be measured, and are now excluded.", "exclude", draft.exclude),
      ...standingOf({ ...judged, checks: await pageChecks(judged, "fail") }),
      ...(variables.length > 0
        ? [
            `The URL's credentials are not in the file. Set ${formatList(variables, variables.length)} wherever \`check\` runs.`,
          ]
        : []),
    ],
  };
}
