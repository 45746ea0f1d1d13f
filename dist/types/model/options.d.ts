import type { Config, EngineChoice } from "./config.js";
import type { DeviceName } from "./device.js";
import type { Network } from "./network.js";
import type { Report } from "./report.js";
import type { Shard } from "./site.js";
export type Environment = Record<string, string | undefined>;
/** Each overrides the budget file. File names are relative to the working directory. */
export interface RunOptions {
    /** A budget file's name, or one that was read already. */
    config?: string | Config;
    engine?: EngineChoice;
    devices?: DeviceName[];
    network?: Network;
    /** Added to the budget file's. */
    block?: string[];
    shard?: Shard;
    /** A folder that keeps raw responses. */
    cache?: string;
    /** Download anew, into the cache. */
    refetch?: boolean;
    /** A folder to save each rendered DOM and its request log in. */
    dom?: string;
    /** A saved rendered DOM, for a run of one page. */
    rendered?: string;
    /** For the static engine, the main one included. By default, one for each core on a site that is large enough. */
    threads?: number;
    /** Where `${NAME}`, proxies and CHROME_PATH come from. By default, the process's environment. */
    env?: Environment;
    onProgress?(done: number, total: number): void;
}
export interface MeasureOptions extends RunOptions {
    /** Measure the whole site of each URL. */
    crawl?: boolean;
}
/** A baseline that the caller looked for: the report, or a sentence on why there is none, which makes a visible skip. */
export type FoundBaseline = {
    report: Report;
    label?: string;
} | {
    missing: string;
};
export interface CheckOptions extends RunOptions {
    site?: string;
    /** A JSON report's file name, or what the caller found. */
    baseline?: string | FoundBaseline;
    /** Another build, measured now. */
    baselineSite?: string;
    /** A baseline file that does not exist yet is a visible skip. */
    baselineOptional?: boolean;
    /** Regressions only warn. */
    accept?: boolean;
}
