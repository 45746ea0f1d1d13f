import type { Report } from "../model/report.js";
import { mergeReports } from "../reports/merge.js";
import { readReport } from "../reports/read.js";
import { deliver, reportFiles } from "./deliver.js";
import type { ReportFlags } from "./flags.js";

export async function reportCommand(names: string[], flags: ReportFlags): Promise<number> {
  const files = reportFiles(flags, {}, names);
  const parts: Report[] = [];
  for (const name of names) parts.push(await readReport(name));
  return deliver(mergeReports(parts), files);
}
