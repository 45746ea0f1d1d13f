import type { Config, Rule, Tolerances } from "./config.js";
import type { DeviceName } from "./device.js";
import type { MetricId } from "./metric.js";
import type { Page } from "./page.js";
import type { Compression, LeftOut, Shard } from "./site.js";
export declare const REPORT_VERSION = 1;
export type Status = "pass" | "warn" | "fail" | "skip" | "error";
/** The `path` of a check that concerns the whole run, such as a baseline that does not exist yet. */
export declare const ALL_PAGES = "*";
export interface Check {
    path: string;
    device: DeviceName;
    /** A `load` check has none. */
    metric?: MetricId;
    kind: "budget" | "regression" | "load";
    status: Status;
    /** For a regression, this leaves out what third parties did by themselves, so it may differ from the page's metric. */
    actual?: number;
    /** The worst value that passes; for a check that only warns, the worst that does not warn. */
    limit?: number;
    /** Whether `limit` is a maximum or a minimum. */
    bound?: "max" | "min";
    /** The baseline's value, for a regression. */
    baseline?: number;
    /** `actual` is only a lower bound. */
    atLeast?: true;
    /** The resource that a `load` check is about. */
    resource?: string;
    /** Whole sentences: why it was skipped, is an error, or only warns. */
    reason?: string;
    /** In the budget file. */
    line?: number;
}
/** A page that could not be measured. */
export interface Unmeasured {
    url: string;
    path: string;
    device: DeviceName;
    kind: "unreachable" | "missing" | "status" | "not-html" | "challenge" | "wrong-page" | "limit" | "browser" | "internal";
    reason: string;
}
/** What decides the figures. Two runs are compared only where these agree. */
export interface Settings extends Pick<Config, "devices" | "network" | "engine" | "block" | "firstParty" | "consent"> {
    /** For a folder. */
    compression?: Compression;
    /** The site's address, unless it is a folder or there are several. */
    site?: string;
}
export interface Baseline {
    /** For people: "commit 3f2a9c1 of main". */
    label?: string;
    settings: Settings;
    /** Those of its pages that this run, or this shard, also has. */
    pages: Page[];
    /** Paths that the site no longer has. */
    gone: string[];
}
export interface Report {
    version: typeof REPORT_VERSION;
    command: "measure" | "check";
    settings: Settings;
    rules: Rule[];
    regression: Tolerances | "off";
    /** Regressions only warn. */
    accepted?: true;
    /** The run used `--cache`, so its responses may be old. */
    cached?: true;
    /** `site` is a hash of all the site's paths, by which parts of different runs are told apart. */
    shard?: Shard & {
        site: string;
    };
    /** Sentences about the whole run that a reader must see, such as a crawl that was cut off. */
    notices: string[];
    leftOut: LeftOut[];
    unmeasured: Unmeasured[];
    /** Sorted by path and device. */
    pages: Page[];
    checks: Check[];
    baseline?: Baseline;
}
export type Result = "pass" | "fail" | "error";
export declare function resultOf({ checks }: Pick<Report, "checks">): Result;
export declare const EXIT_CODES: Record<Result, number>;
/** The first page or resource whose failure to load spoils the run. */
export declare const loadErrorIn: (checks: readonly Check[]) => Check | undefined;
/** A page on one device. */
export type Located = Pick<Check, "path" | "device">;
export declare const pageKey: ({ path, device }: Located) => string;
export declare const byPath: (a: {
    path: string;
}, b: {
    path: string;
}) => number;
/** Each once, though it was measured on several devices. */
export declare const pathsOf: (pages: readonly {
    path: string;
}[]) => string[];
