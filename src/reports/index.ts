import type { ReportFormat } from "../model/config.js";
import type { Report } from "../model/report.js";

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
