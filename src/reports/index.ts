// Renders and writes reports. Each format's code loads only when it is asked for.
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { writeWhole } from "../common/files.js";
import { REPORT_FORMATS, type ReportFormat } from "../model/config.js";
import { messageOf, UserError } from "../model/errors.js";
import { type Report, resultOf } from "../model/report.js";

const RENDERERS: Record<ReportFormat, () => Promise<(report: Report) => Iterable<string>>> = {
  json: async () => (await import("./json.js")).jsonReport,
  junit: async () => (await import("./junit.js")).junitReport,
  markdown: async () => (await import("./markdown/index.js")).markdownReport,
  csv: async () => (await import("./csv.js")).csvReport,
  html: async () => (await import("./html/index.js")).htmlReport,
};

/** The report's text, in pieces. */
export async function renderReport(report: Report, format: ReportFormat): Promise<Iterable<string>> {
  return (await RENDERERS[format]())(report);
}

export const STANDARD_OUTPUT = "-";

export interface Destinations {
  /** The file that the run compared with. A run that did not pass leaves it as it was. */
  baselineFile?: string;
  stdout?(chunks: Iterable<string>): Promise<void>;
}

export function isSameFile(a: string, b: string): boolean {
  try {
    return resolve(a) === resolve(b) || realpathSync.native(a) === realpathSync.native(b);
  } catch {
    return false;
  }
}

/** Writes all that it can, even if one fails. Returns whether it left the baseline alone in place of replacing it. */
export async function writeReports(
  report: Report,
  files: Partial<Record<ReportFormat, string>>,
  { baselineFile, stdout }: Destinations = {},
): Promise<{ keptBaseline: boolean }> {
  const problems: string[] = [];
  let keptBaseline = false;
  for (const format of REPORT_FORMATS) {
    const file = files[format];
    if (file === undefined) continue;
    const whole = resultOf(report) === "pass" && (report.shard?.count ?? 1) === 1;
    if (baselineFile !== undefined && isSameFile(file, baselineFile) && !(whole && format === "json")) {
      keptBaseline = true;
      continue;
    }
    try {
      const chunks = await renderReport(report, format);
      await (file === STANDARD_OUTPUT && stdout ? stdout(chunks) : writeWhole(file, chunks));
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  if (problems.length > 0) throw new UserError(problems.join("\n"));
  return { keptBaseline };
}
