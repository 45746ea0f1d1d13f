import { type Report } from "../model/report.js";
/** Joins the shards of one run into the report that a single run would have made. A whole report comes back as it is. */
export declare function mergeReports(reports: readonly Report[]): Report;
