import type { DeviceName } from "./device.js";
import type { MetricId } from "./metric.js";
import type { Network } from "./network.js";
import type { EngineName } from "./page.js";
import type { Compression } from "./site.js";
export type EngineChoice = EngineName | "auto";
export type Consent = "accept" | "reject" | "ignore";
export declare const REPORT_FORMATS: readonly ["json", "junit", "markdown", "csv", "html"];
export type ReportFormat = (typeof REPORT_FORMATS)[number];
/** It has at least one of the three. `warn` goes in the direction of `max` or `min`, or alone in the metric's own. */
export interface Budget {
    max?: number;
    min?: number;
    warn?: number;
    /** In the budget file. */
    line: number;
}
/** A page regresses when it is worse than its baseline by more than both. */
export interface Tolerance {
    /** A fraction of the baseline's value. */
    relative: number;
    /** In the metric's unit. */
    absolute: number;
    /** In the budget file. The defaults have none. */
    line?: number;
}
export type Tolerances = Partial<Record<MetricId, Tolerance | "off">>;
export interface Rule {
    name?: string;
    /** Paths and globs. Absent: every page. */
    pages?: string[];
    budgets: Partial<Record<MetricId, Budget | "off">>;
    /** `off` drops all the tolerances that came before it. */
    regression?: Tolerances | "off";
    engine?: EngineChoice;
    expect?: string;
    line: number;
}
/** The parts of Playwright's file that matter here. */
export interface StorageState {
    /** `domain` is "" for those of `http.cookies`, which go to whichever origin the site has. */
    cookies: {
        name: string;
        value: string;
        domain: string;
        path: string;
        httpOnly?: boolean;
        secure?: boolean;
    }[];
    origins: {
        origin: string;
        localStorage: {
            name: string;
            value: string;
        }[];
    }[];
}
export interface HttpConfig {
    /** Lower-case names. */
    headers: Record<string, string>;
    /** `http.cookies` and `http.storage-state` together. */
    storage: StorageState;
    /** Origins beside the site's that get the credentials. */
    origins: string[];
    userAgent?: string;
    /** Seconds for one whole response. */
    timeout: number;
    /** Seconds between requests to one host. */
    delay: number;
    /** Requests at once to one host. */
    concurrency: number;
}
export interface Config {
    /** The budget file, if there is one. */
    file?: string;
    /** A folder or a URL. */
    site?: string;
    /** Paths, globs or full URLs. Empty: every page that can be found. */
    pages: string[];
    exclude: string[];
    /** Paths or URLs of sitemaps. Absent: look for them. `false`: don't. */
    sitemap?: string[] | false;
    /** `true`: follow links even if there is a sitemap. `false`: never. Absent: only when there is no sitemap. */
    crawl?: boolean;
    devices: DeviceName[];
    network: Network;
    engine: EngineChoice;
    block: string[];
    firstParty: string[];
    consent: Consent;
    serve: {
        url?: string;
        spa: boolean;
        compression: Compression;
    };
    http: HttpConfig;
    rules: Rule[];
    /** Laid over DEFAULT_TOLERANCES. */
    regression: Tolerances | "off";
    existing: "fail" | "warn";
    baseline?: string;
    reports: Partial<Record<ReportFormat, string>>;
    /** What `${NAME}` gave to `http`, or to a URL's credentials or query. No output may hold these. */
    secrets: string[];
}
export declare const DEFAULT_TOLERANCES: Tolerances;
export declare const DEFAULT_CONFIG: Config;
