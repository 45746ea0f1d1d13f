import type { CheckOptions, MeasureOptions } from "./model/options.js";
import type { Report } from "./model/report.js";
/** Weighs URLs, folders or HTML files, and judges nothing. It reads a budget file only if `config` names one. */
export declare function measure(targets: string | readonly string[], options?: MeasureOptions): Promise<Report>;
/** Holds a site against its budget file, and against a baseline if there is one. */
export declare function check(options?: CheckOptions): Promise<Report>;
