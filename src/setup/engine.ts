// Pins the engine. Under `auto`, a laptop with Chrome and a runner without it would weigh a page differently.

import { groupBy } from "../common/collections.js";
import { formatList, plural } from "../common/format.js";
import { findBrowser } from "../engines/browser/find.js";
import { withoutQueryOrFragment } from "../model/http.js";
import type { EngineName, Page } from "../model/page.js";
import { byPath, pathsOf, type Report } from "../model/report.js";
import { canonicalPath, pathMatcher } from "../site/paths.js";
import { asPattern, type Commented } from "./draft.js";
import { kindsOf } from "./kinds.js";
import { brokenPagesIn } from "./obstacles.js";
import { measureInBrowser, measureSite, type Trial } from "./trial.js";

export interface Pinned {
  engine: Commented<EngineName>;
  /** Of the whole site, with each page as `check` will measure it: a few may have the other engine. */
  report: Report;
  /** For the user. */
  notes: string[];
}

/** The browser takes about as long for this many pages as the static engine for a large site. */
const MOST_PAGES_IN_BROWSER = 20;
const NOT_RUN = "scripts are weighed, but not run";

const pin = (value: EngineName, comment: string, report: Report, ...notes: string[]): Pinned => ({
  engine: { value, comment },
  report,
  notes,
});

/** Of each kind, the home page or else the one with most script, among those that a rule can name alone. */
function samplesOf(pages: Page[]): string[] {
  const keyOf = (path: string): string => canonicalPath(withoutQueryOrFragment(path));
  const spellings = groupBy(pathsOf(pages), keyOf);
  const isFit = ({ path, scriptsNotRun, finalUrl }: Page): boolean =>
    Boolean(scriptsNotRun) && !finalUrl && asPattern(path) === path && spellings.get(keyOf(path))?.length === 1;
  const worth = ({ path, metrics }: Page): number =>
    path === "/" ? Number.MAX_SAFE_INTEGER : (metrics["bytes.script"] ?? 0);
  const bestFirst = (a: Page, b: Page): number => worth(b) - worth(a) || a.path.length - b.path.length || byPath(a, b);
  return kindsOf(pages).flatMap((kind) => kind.pages.filter(isFit).sort(bestFirst)[0]?.path ?? []);
}

function staysStatic(broken: Map<string, string>): string[] {
  const [reason] = broken.values();
  return reason
    ? [`The static engine takes ${formatList([...broken.keys()])}, where the browser failed. ${reason}`]
    : [];
}

async function withSamples(trial: Trial, report: Report): Promise<Pinned> {
  const samples = samplesOf(report.pages);
  if (samples.length === 0) return pin("static", NOT_RUN, report);
  const run = await measureInBrowser(trial, report.pages, samples);
  const broken = brokenPagesIn(run);
  // One that a script sends elsewhere would be left out by `check`.
  const isKept = (path: string): boolean =>
    !broken.has(path) && run.pages.some((page) => page.path === path && !page.finalUrl);
  const kept = samples.filter(isKept);
  if (kept.length === 0) return pin("static", NOT_RUN, report, ...staysStatic(broken));
  const pages = [
    ...report.pages.filter(({ path }) => !kept.includes(path)),
    ...run.pages.filter(({ path }) => kept.includes(path)),
  ];
  const note = `The site is large, so scripts run on one page of each kind: ${formatList(kept, kept.length)}.`;
  const comment = "fast enough for every page; rules below run the scripts of one of each kind";
  return pin("static", comment, { ...report, pages }, note, ...staysStatic(broken));
}

async function allInBrowser(trial: Trial, report: Report): Promise<Pinned> {
  const run = await measureInBrowser(trial, report.pages);
  const broken = brokenPagesIn(run);
  const isBroken = pathMatcher([...broken.keys()].map(asPattern));
  const whole = run.pages.filter(({ path }) => !isBroken(path));
  const others = report.pages.filter(({ path }) => isBroken(path));
  if (whole.length === 0) return pin("static", NOT_RUN, report, ...staysStatic(broken));
  const comment = "runs the pages' scripts; needs Chrome, Chromium or Edge";
  return pin("browser", comment, { ...run, unmeasured: [], pages: [...whole, ...others] }, ...staysStatic(broken));
}

export async function pinEngine(trial: Trial, chosen: EngineName | undefined): Promise<Pinned> {
  const report = await measureSite(trial, chosen ?? "static");
  if (chosen) return pin(chosen, "", report);
  const scripted = pathsOf(report.pages.filter(({ scriptsNotRun }) => scriptsNotRun));
  if (scripted.length === 0) return pin("static", "no page has scripts, so no browser is needed", report);
  if (!findBrowser(trial.options.env)) {
    const note = `No browser was found, so what the scripts of ${plural(scripted.length, "page")} would load is not counted. To count it, install Chrome, Chromium or Edge and start over.`;
    return pin("static", NOT_RUN, report, note);
  }
  return (pathsOf(report.pages).length > MOST_PAGES_IN_BROWSER ? withSamples : allInBrowser)(trial, report);
}
