// The checks that did not pass. What is the same on many pages is said once, for the worst of them.
import type { SiteChanges } from "../../budget/changes.js";
import { groupBy, remember } from "../../common/collections.js";
import { plural } from "../../common/format.js";
import { ALL_PAGES, type Check, pageKey, pathsOf, type Report, type Status } from "../../model/report.js";
import { explanations } from "../causes.js";
import { describeCheck, severity } from "../wording.js";
import { list, type Section } from "./blocks.js";
import { foldDevices, listPaths } from "./names.js";
import { code, prose } from "./text.js";

const MOST_CAUSES = 6;
const MOST_ADVICE = 3;
/** Up to this many pages with the same finding each get their own figures. */
const FEW_PAGES = 3;

/** The checks of the worst page, and the other pages with the same finding. */
export interface Finding {
  checks: [Check, ...Check[]];
  label: string;
  others: string[];
  /** Further resources of which the same is said, as when a host is down. */
  resources?: string[];
}

/** What a check is about, apart from its page and its figures. */
const subjectOf = ({ kind, metric, line, resource, reason, actual }: Check): string =>
  JSON.stringify([kind, metric, line, resource ?? (actual === undefined ? reason : "")]);

/** Joins the findings that say one thing of different resources on the same pages. */
function joinResources(findings: Finding[]): Finding[] {
  const alike = groupBy(findings, (finding) => {
    const [{ resource, reason, path }] = finding.checks;
    return resource && reason?.includes(resource)
      ? [reason.replace(resource, ""), path, ...finding.others].join("\n")
      : finding;
  });
  return [...alike.values()].flatMap(([first, ...rest]) =>
    first ? { ...first, resources: rest.flatMap(({ checks }) => checks[0].resource ?? []) } : [],
  );
}

/** Worst first. A page's failures are one finding, since one cause tends to break several of its metrics. */
export function findingsOf(report: Report, status: Status, { pages: moved }: SiteChanges): Finding[] {
  const checks = report.checks.filter((check) => check.status === status).sort((a, b) => severity(b) - severity(a));
  const ofPages = groupBy(checks, (check) => (check.actual === undefined ? check : pageKey(check)));
  const mainCause = new Map(
    moved.map(({ page, changes }) => [pageKey(page), changes.find(({ delta }) => delta > 0)?.after]),
  );
  const likeness = ([first, ...rest]: Finding["checks"]): string => {
    const cause = first.actual === undefined ? undefined : mainCause.get(pageKey(first));
    // A skip is about its reason, which a page's every metric repeats.
    const subjects = status === "skip" ? [first.reason] : [first, ...rest].map(subjectOf).sort();
    return JSON.stringify([subjects, cause?.initiator && cause.url]);
  };
  const findings = [...groupBy([...ofPages.values()] as Finding["checks"][], likeness).values()].flatMap((alike) => {
    const pages = foldDevices(
      report,
      alike,
      ([check]) => check,
      (own) => own.map(describeCheck),
    );
    const [{ item: worst, label }] = pages as [(typeof pages)[number]];
    if (pages.length <= FEW_PAGES && status !== "skip" && worst[0].actual !== undefined)
      return pages.map(({ item, label }) => ({ checks: item, label, others: [] }));
    const others = pathsOf(alike.map(([check]) => check)).filter((path) => path !== worst[0].path);
    return { checks: worst, label, others };
  });
  return joinResources(findings);
}

export function describeFinding({ checks, label, others, resources = [] }: Finding): string {
  const [first] = checks;
  const said =
    first.status === "skip"
      ? [first.reason ?? ""]
      : checks.map((check) => describeCheck({ ...check, reason: undefined }).replace(/^\S+/, "`$&`"));
  const reasons = first.status === "skip" ? [] : checks.map(({ reason = "" }) => reason);
  const sentences = [...new Set([...said, ...reasons])].filter(Boolean).map(prose).join(" ");
  if (first.path === ALL_PAGES) return sentences;
  const likewise = others.length > 0 ? ` Likewise on ${plural(others.length, "more page")}: ${listPaths(others)}.` : "";
  const same = resources.length > 0 ? ` The same goes for ${listPaths(resources)}.` : "";
  return `${code(label)}: ${sentences}${same}${likewise}`;
}

export function findingsList(report: Report, findings: Finding[]): Section {
  const explain = explanations(report);
  // Advice costs simulations, and the report may be laid out more than once.
  const written = new Map<Finding, string[]>();
  const linesOf = (finding: Finding): string[] => {
    const explained = finding.checks.filter(({ status }) => status === "fail").map(explain);
    // Each check gets a turn, so that a second metric's main cause comes before the first one's last.
    const best = (lists: string[][], most: number): string[] => {
      const ranked = lists.flatMap((lines) => lines.map((line, rank) => ({ line, rank })));
      const lines = ranked.sort((a, b) => a.rank - b.rank).map(({ line }) => line);
      return [...new Set(lines)].slice(0, most).map(prose);
    };
    return [
      describeFinding(finding),
      ...best(
        explained.map(({ causes }) => causes),
        MOST_CAUSES,
      ),
      ...best(
        explained.map(({ advice }) => advice),
        MOST_ADVICE,
      ).map((advice) => `**Advice:** ${advice}`),
    ];
  };
  return (most) => list(findings, most, (finding) => remember(written, finding, () => linesOf(finding)));
}
