import { isSameFile, writeWhole } from "../common/files.js";
import { REPORT_FORMATS, type ReportFormat } from "../model/config.js";
import { messageOf, UserError } from "../model/errors.js";
import { type Report, resultOf } from "../model/report.js";
import { renderReport } from "./index.js";

export const STANDARD_OUTPUT = "-";

export interface Destinations {
  /** The file that the run compared with. A run that did not pass leaves it as it was. */
  baselineFile?: string;
  stdout?(chunks: Iterable<string>): Promise<void>;
}

/** Writes all that it can, even if one fails. Returns whether it left the baseline alone in place of replacing it. */
export async function writeReports(
  report: Report,
  files: Partial<Record<ReportFormat, string>>,
  { baselineFile, stdout }: Destinations = {},
): Promise<{ keptBaseline: boolean }> {
  const whole = resultOf(report) === "pass" && (report.shard?.count ?? 1) === 1;
  const problems: string[] = [];
  let keptBaseline = false;
  for (const format of REPORT_FORMATS) {
    const file = files[format];
    if (file === undefined) continue;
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
