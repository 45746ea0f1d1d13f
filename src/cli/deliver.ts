// The end of every command that has a report.

import { isSameFile } from "../common/files.js";
import { REPORT_FORMATS } from "../model/config.js";
import { UserError } from "../model/errors.js";
import { EXIT_CODES, type Report, resultOf } from "../model/report.js";
import { terminalReport } from "../reports/terminal/index.js";
import { STANDARD_OUTPUT, writeReports } from "../reports/write.js";
import type { ReportFlags } from "./flags.js";
import { print, printError, screenOptions } from "./output.js";

/** The reports that are asked for, flags over the budget file. A clash is refused now, before any page is loaded. */
export function reportFiles(
  flags: ReportFlags,
  fromFile: ReportFlags = {},
  inputs: (string | undefined)[] = [],
): ReportFlags {
  const wanted = REPORT_FORMATS.flatMap((format) => {
    const file = flags[format] ?? fromFile[format];
    return file === undefined ? [] : { format, file };
  });
  for (const { format, file } of wanted) {
    if (inputs.some((input) => input !== undefined && isSameFile(input, file)))
      throw new UserError(
        `--${format} would overwrite ${file}, which this run reads. Give the report a file of its own.`,
      );
    const first = wanted.find((other) => isSameFile(other.file, file));
    if (first?.format === format) continue;
    throw new UserError(
      `--${first?.format} and --${format} both go to ${file === STANDARD_OUTPUT ? "standard output" : file}. Give each a file of its own.`,
    );
  }
  return Object.fromEntries(wanted.map(({ format, file }) => [format, file]));
}

/** Returns the exit code. When a report takes standard output, the one for people goes to standard error. */
export async function deliver(report: Report, files: ReportFlags, baselineFile?: string): Promise<number> {
  const stream = Object.values(files).includes(STANDARD_OUTPUT) ? process.stderr : process.stdout;
  await print(terminalReport(report, screenOptions(stream)), stream);
  const { keptBaseline } = await writeReports(report, files, { baselineFile, stdout: print });
  if (keptBaseline)
    printError(`${baselineFile} is the baseline, and was left as it was: only a whole run that passed replaces it.`);
  return EXIT_CODES[resultOf(report)];
}
