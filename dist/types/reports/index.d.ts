import type { ReportFormat } from "../model/config.js";
import type { Report } from "../model/report.js";
/** The report's text, in pieces. */
export declare function renderReport(report: Report, format: ReportFormat): Promise<Iterable<string>>;
