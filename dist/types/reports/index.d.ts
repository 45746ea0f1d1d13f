import { type ReportFormat } from "../model/config.js";
import { type Report } from "../model/report.js";
/** The report's text, in pieces. */
export declare function renderReport(report: Report, format: ReportFormat): Promise<Iterable<string>>;
export declare const STANDARD_OUTPUT = "-";
export interface Destinations {
    /** The file that the run compared with. A run that did not pass leaves it as it was. */
    baselineFile?: string;
    stdout?(chunks: Iterable<string>): Promise<void>;
}
export declare function isSameFile(a: string, b: string): boolean;
/** Writes all that it can, even if one fails. Returns whether it left the baseline alone in place of replacing it. */
export declare function writeReports(report: Report, files: Partial<Record<ReportFormat, string>>, { baselineFile, stdout }?: Destinations): Promise<{
    keptBaseline: boolean;
}>;
