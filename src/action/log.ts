// What the runner shows: the log, the annotations and the job summary.
import * as core from "@actions/core";
import { groupBy } from "../common/collections.js";
import { plainText, plural, shorten } from "../common/format.js";
import { messageOf, type Place, UserError } from "../model/errors.js";
import { ALL_PAGES, type Check, pathsOf, type Report, type Status } from "../model/report.js";
import { explainer } from "../reports/causes.js";
import { markdownError } from "../reports/markdown/index.js";
import { terminalReport } from "../reports/terminal/index.js";
import { describeCheck, pageLabel, severity } from "../reports/wording.js";
import { workspacePath } from "./job.js";

const LOG_WIDTH = 160;
/** The runner shows no more of each level for a step. */
const MOST_ANNOTATIONS = 10;
const LONGEST_LINE = 1000;

const inert = (lines: string[]): string => lines.map((line) => plainText(shorten(line, LONGEST_LINE))).join("\n");

export const warn = (message: string): void => core.warning(inert([message]), { title: "pagebudget" });

export async function writeSummary(markdown: string): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown).write();
}

export function logText(chunks: Iterable<string>): void {
  core.info([...chunks].join("").trimEnd().split("\n").map(plainText).join("\n"));
}

export const logReport = (report: Report): void => logText(terminalReport(report, { color: false, width: LOG_WIDTH }));

/** One annotation for each line of the budget file, or cause, however many pages it concerns. */
function annotationsFor(report: Report, statuses: Status[]): Check[][] {
  const checks = statuses.flatMap((status) =>
    report.checks.filter((check) => check.status === status).sort((a, b) => severity(b) - severity(a)),
  );
  const groups = groupBy(checks, ({ status, kind, metric, line, resource, reason }) =>
    JSON.stringify([status, kind, metric, line, resource, metric || resource ? "" : reason]),
  );
  return [...groups.values()].slice(0, MOST_ANNOTATIONS);
}

export function annotate(report: Report, budgetFile?: string): void {
  const explain = explainer(report);
  const levels: [typeof core.error, Status[]][] = [
    [core.error, ["error", "fail"]],
    [core.warning, ["warn"]],
    [core.notice, ["skip"]],
  ];
  for (const [show, statuses] of levels) {
    for (const [check, ...others] of annotationsFor(report, statuses)) {
      if (!check) continue;
      const page = check.path === ALL_PAGES ? "" : `${pageLabel(report, check)}: `;
      const lines = [page + describeCheck(check), ...(check.status === "fail" ? explain(check) : [])];
      const more = pathsOf([check, ...others]).length - 1;
      if (more > 0) lines.push(`This check has the same result on ${plural(more, "more page")}.`);
      show(inert(lines), {
        title: ["pagebudget:", check.metric, check.kind].filter(Boolean).join(" "),
        ...(budgetFile && check.kind !== "load" && { file: workspacePath(budgetFile), startLine: check.line }),
      });
    }
  }
}

function annotateMistake({ file, line, column, message }: Place): void {
  core.error(inert([message]), {
    title: "pagebudget",
    file: workspacePath(file),
    startLine: line,
    startColumn: column,
  });
}

/** For a run that ended with no report. */
export async function showError(error: unknown, summary = markdownError(messageOf(error))): Promise<void> {
  const places = error instanceof UserError ? error.places : [];
  const text = inert(messageOf(error).split("\n"));
  if (places.length === 0) core.error(text, { title: "pagebudget" });
  else core.info(text);
  for (const place of places.slice(0, MOST_ANNOTATIONS)) annotateMistake(place);
  if (error instanceof Error && !(error instanceof UserError)) core.info(inert(error.stack?.split("\n") ?? []));
  await writeSummary(summary);
}
