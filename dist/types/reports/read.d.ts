import { type Report } from "../model/report.js";
export declare function readReport(file: string): Promise<Report>;
