export type Compression = "gzip" | "brotli" | "none";
/** Where pages come from. */
export interface Site {
    /** Ends in "/". For a folder, the address that it is served at: `serve.url`, or FOLDER_ORIGIN. */
    base: string;
    folder?: Folder;
}
export interface Folder {
    /** An absolute path. */
    root: string;
    /** Unknown routes get index.html. */
    spa: boolean;
    compression: Compression;
}
/** Stands in for the address of a folder that names none. It appears in no report, and is never looked up. */
export declare const FOLDER_ORIGIN = "https://folder.pagebudget.invalid";
/** A page to measure. */
export interface Target {
    site: Site;
    /** The absolute URL to load. */
    url: string;
    /** What rules and baselines match on, unique in a run: from `site.base` on, or a full URL among several sites. */
    path: string;
    /** The user named it. A page that was only found is left out if it redirects or is not HTML. */
    named: boolean;
    /**
     * Completes the sentence "<path> …". It did not load while pages were being found, so those that it links to may
     * be missing. That is an error even if it would load now.
     */
    failure?: string;
}
export interface LeftOut {
    path: string;
    /** Completes the sentence "<path> …". */
    reason: string;
}
export interface Shard {
    /** Counted from 1. */
    index: number;
    count: number;
}
