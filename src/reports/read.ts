import { streamUserText } from "../common/files.js";
import { UserError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import { REPORT_VERSION, type Report } from "../model/report.js";

/** A line that holds one whole page, as jsonReport writes it. */
const PAGE_LINE = /^(\{"url":".*"resources":\[.*\})(,?)\r?$/;

/** Pages are parsed line by line, since the report of a large site is longer than a string may be. */
async function parse(pieces: AsyncIterable<string>): Promise<unknown> {
  const pages: unknown[] = [];
  let [outline, open] = ["", ""];
  for await (const piece of pieces) {
    const lines = piece.split("\n");
    lines[0] = open + lines[0];
    open = lines.pop() ?? "";
    for (const line of lines) {
      const [, page, comma] = (line.startsWith('{"url":') && PAGE_LINE.exec(line)) || [];
      outline += page ? `${pages.push(JSON.parse(page)) - 1}${comma}` : `${line}\n`;
    }
  }
  const report = JSON.parse(outline + open);
  for (const holder of [report, report?.baseline]) {
    if (Array.isArray(holder?.pages))
      holder.pages = holder.pages.map((page: unknown) => (typeof page === "number" ? pages[page] : page));
  }
  return report;
}

const isNumber = (value: unknown): boolean => typeof value === "number";
const isText = (value: unknown): boolean => typeof value === "string";

function isPage(page: Partial<Report["pages"][number]> | null): boolean {
  return (
    isText(page?.path) &&
    isText(page?.device) &&
    isNumber(page?.metrics?.bytes) &&
    Object.values(page?.metrics ?? {}).every(isNumber) &&
    isNumber(page?.source?.buckets?.text) &&
    [page?.uncounted, page?.companies, page?.resources].every(Array.isArray) &&
    Boolean(page?.resources?.every((resource) => isText(resource?.url) && isNumber(resource.bytes)))
  );
}

function isReport(report: Partial<Report> | null): report is Report {
  const { settings, rules, notices, leftOut, unmeasured, pages = [], checks = [], baseline } = report ?? {};
  return (
    report?.version === REPORT_VERSION &&
    [
      settings?.devices,
      settings?.block,
      settings?.firstParty,
      rules,
      notices,
      leftOut,
      unmeasured,
      report.pages,
      report.checks,
      baseline?.pages ?? [],
    ].every(Array.isArray) &&
    [pages, baseline?.pages ?? []].every((list) => list.every(isPage)) &&
    checks.every((check) => isText(check?.path) && /^(pass|warn|fail|skip|error)$/.test(check.status))
  );
}

export async function readReport(file: string): Promise<Report> {
  const again = "Make it again with --json FILE.";
  const report = (await parse(streamUserText(file, LIMITS.reportBytes, "report")).catch((error) => {
    throw error instanceof UserError ? error : new UserError(`${file} is cut off, or is not JSON. ${again}`);
  })) as Partial<Report> | null;
  if (isReport(report)) return report;
  if (Number(report?.version) > REPORT_VERSION && report?.pages) {
    throw new UserError(`${file} has format version ${report.version}, from a later pagebudget. Upgrade pagebudget.`);
  }
  throw new UserError(`${file} is not a whole pagebudget report. ${again}`);
}
