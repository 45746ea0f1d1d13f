// The Markdown report: the pull request's comment, the job summary and `--markdown`.
import { type SiteChanges, siteChanges } from "../../budget/changes.js";
import type { ResourceChange } from "../../budget/diff.js";
import { formatNetwork, plural } from "../../common/format.js";
import { ALL_PAGES, pageKey, pathsOf, type Report, resultOf, type Status } from "../../model/report.js";
import { remarks, verdict } from "../wording.js";
import { folded, headed, list, type Section } from "./blocks.js";
import { densitySection, pagesTable, resourcesSection } from "./figures.js";
import { describeFinding, findingsList, findingsOf } from "./findings.js";
import { type Move, movesHeadline, movesOf, movesSection } from "./moves.js";
import { ICONS, pageMarks } from "./names.js";
import { fenced, prose } from "./text.js";
import { causesHeadline, causesOf, whySection } from "./why.js";

export interface MarkdownOptions {
  /** Which gate this is, where there are several. */
  title?: string;
  /** The CI run. It becomes a link, so it must not come from a page. */
  runUrl?: string;
  /** Completes "If the growth is intended, …". */
  toAccept?: string;
}

/** In UTF-8. A comment on GitHub holds 65,536 characters, and some are left for the caller's marker. */
const MARKDOWN_BYTES = 64_000;
/** How many entries each list and table may have, tried in turn until the whole fits. */
const ENTRIES = [50, 25, 10, 3, 1];

const heading = (status: Status, text: string, { title }: MarkdownOptions): string =>
  `### ${ICONS[status]} pagebudget${title ? ` (${prose(title)})` : ""} · ${text}`;

const runLink = ({ runUrl }: MarkdownOptions): string[] => (runUrl ? [`[This run](${runUrl})`] : []);

function footer(report: Report, options: MarkdownOptions): string {
  const { devices, network } = report.settings;
  const unscripted = pathsOf(report.pages.filter(({ scriptsNotRun }) => scriptsNotRun === "chosen")).length;
  const facts = [
    prose(`Measured for ${devices.join(" and ")}, with seconds on ${formatNetwork(network)}`),
    ...(unscripted > 0
      ? [`What scripts would load is not counted on ${plural(unscripted, "page")}, as the engine is static`]
      : []),
    ...runLink(options),
  ];
  return `<sub>${facts.join(" · ")}</sub>`;
}

function acceptHint({ checks }: Report, { toAccept = "run with --accept" }: MarkdownOptions): string[] {
  const regressed = checks.some(({ kind, status }) => kind === "regression" && status === "fail");
  return regressed ? [prose(`If the growth is intended, ${toAccept}. Budgets still hold.`)] : [];
}

/** If so, the page's growth is the whole story. Otherwise the headline must say what failed. */
function failsOnGrowth({ checks }: Report, move?: Move): boolean {
  if (!move || move.growth <= 0) return false;
  const key = pageKey(move.page);
  return checks.some(
    (check) => check.status === "fail" && /^(bytes|seconds)/.test(check.metric ?? "") && pageKey(check) === key,
  );
}

function sectionsOf(report: Report, options: MarkdownOptions): Section[] {
  const changes = siteChanges(report);
  const marks = pageMarks(report);
  const moves = movesOf(changes, marks);
  const causes = causesOf(changes);
  const found = (status: Status) => findingsOf(report, status, changes);
  const [errors, failures, warnings, skips] = [found("error"), found("fail"), found("warn"), found("skip")];
  const compared = report.checks.some(({ kind, actual }) => kind === "regression" && actual !== undefined);

  // The first five lines tell the story: the verdict, and the two paragraphs that matter most.
  const first =
    errors[0] ??
    (failsOnGrowth(report, moves[0]) ? undefined : failures[0]) ??
    skips.find(({ checks }) => checks[0].path === ALL_PAGES);
  const headlines = [
    ...(first ? [describeFinding(first)] : []),
    ...(compared || hasMoved(changes) ? [movesHeadline(report, moves, changes)] : []),
    ...causesHeadline(causes),
  ];
  const result = resultOf(report);
  const status = result === "pass" && warnings.length > 0 ? "warn" : result;

  const findings = (title: string, items: typeof errors): Section => {
    // Only a failure has more to say than the headline did.
    const entries = findingsList(report, items.length === 1 && items[0] === first && items !== failures ? [] : items);
    return (most) => headed(title, entries(most));
  };
  const measuring = report.command === "measure";
  const aside =
    (title: string, section: Section): Section =>
    (most) =>
      (measuring ? headed : folded)(title, section(most));
  return [
    () => [heading(status, verdict(report), options), ...headlines],
    movesSection(report, moves, changes, marks),
    whySection(causes, pathsOf(report.pages).length),
    findings("Errors", errors),
    findings("Failures", failures),
    () => acceptHint(report, options),
    findings("Warnings", warnings),
    findings("Not checked", skips),
    (most) =>
      headed(
        "Notes",
        list(remarks(report), most, (remark) => [prose(remark)]),
      ),
    aside("Pages", pagesTable(report, marks)),
    ...(measuring ? [resourcesSection(report)] : []),
    aside("Text density", densitySection(report)),
    () => [footer(report, options)],
  ];
}

export function markdownReport(report: Report, options: MarkdownOptions = {}): Iterable<string> {
  const sections = sectionsOf(report, options);
  let blocks: string[] = [];
  const text = (): string => `${blocks.join("\n\n")}\n`;
  const fits = (): boolean => Buffer.byteLength(text()) <= MARKDOWN_BYTES;
  for (const most of ENTRIES) {
    blocks = sections.flatMap((section) => section(most));
    if (fits()) break;
  }
  // One entry each is too much only if a page fails dozens of metrics with very long names in them.
  while (!fits()) blocks.pop();
  return [text()];
}

/** For a run that ended with no report. */
export function markdownError(message: string, options: MarkdownOptions = {}): string {
  return `${[heading("error", "Could not be checked.", options), fenced(message), ...runLink(options)].join("\n\n")}\n`;
}

const hasMoved = ({ pages, added, gone }: SiteChanges): boolean => pages.length + added.length + gone.length > 0;

/** A build's id or a mended typo moves every page by some bytes, which is not worth a notification. */
const NEWSWORTHY_BYTES = 500;

/** Whether a pull request's author has anything to learn from it. What a third party did by itself is no news. */
export function hasNews(report: Report): boolean {
  const changes = siteChanges(report);
  const isNews = ({ before, after, delta, kind }: ResourceChange): boolean =>
    !(after ?? before)?.thirdParty && (kind !== "changed" || Math.abs(delta) >= NEWSWORTHY_BYTES);
  const pages = changes.pages.filter(({ changes }) => changes.some(isNews));
  const worse = report.checks.some(({ kind, status }) => kind === "regression" && status === "warn");
  return resultOf(report) !== "pass" || worse || hasMoved({ ...changes, pages });
}
