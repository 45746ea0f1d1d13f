// What the HTML file holds for its script: one overview, and the pages' records in batches that unpack on demand.
import type { DeviceName } from "../../model/device.js";
import type { ResourceType } from "../../model/http.js";
import type { MetricId } from "../../model/metric.js";
import type { Page } from "../../model/page.js";
import type { Check, Result, Settings, Status } from "../../model/report.js";
import type { DensityStudy } from "../study.js";

/** The id of the element that holds the overview, and the class of those that hold the batches. */
export const OVERVIEW_ID = "overview-data";
export const BATCH_CLASS = "batch-data";
export const PAGES_IN_BATCH = 100;

/** The metrics that every table of pages and every page shows first. */
export const HEADLINE_METRICS: MetricId[] = ["bytes", "seconds", "requests", "density.text"];

export interface PageName {
  path: string;
  device: DeviceName;
}

export interface Figure {
  /** Absent if it was not measured. */
  value?: number;
  /** The baseline's value. */
  before?: number;
  /** The budget. */
  limit?: number;
  bound?: "max" | "min";
  /** The worst of its budget checks. */
  status?: Status;
  /** Its check against the baseline. */
  regression?: Status;
}

export interface Row extends PageName {
  title: string;
  /** The worst of its checks. Absent if it has none. */
  status?: Status;
  /** Such as "new" or "app shell". */
  tags: string[];
  atLeast?: true;
  /** One for each of the overview's `columns`. */
  figures: Figure[];
}

/** Checks that did not pass for one and the same cause. */
export interface Problem {
  worst: Check;
  pages: number;
  /** For the worst of them: its main cause, and its best advice. */
  cause?: string;
  advice?: string;
}

/** A resource that concerns several pages. `example` is one of them, by its place in `rows`. */
export interface SiteResource {
  url: string;
  type: ResourceType;
  /** For one page: its weight, change or saving. */
  bytes: number;
  pages: number;
  example: number;
}

export interface SiteChange extends SiteResource {
  kind: "added" | "removed" | "changed";
}

export interface SiteSaving extends SiteResource {
  change: string;
  seconds: number;
  estimate?: true;
  deferred?: true;
}

export interface Overview {
  /** Absent if the run judged nothing. */
  result?: Result;
  verdict: string;
  settings: Settings;
  /** What the run was compared with. */
  baseline?: string;
  notices: string[];
  columns: MetricId[];
  rows: Row[];
  problems: Problem[];
  changes: SiteChange[];
  savings: SiteSaving[];
  shared: SiteResource[];
  /** Over all pages. */
  bytesByType: Record<ResourceType, number>;
  study: DensityStudy;
  /** Paths with no row, and why. */
  absent: { path: string; reason: string }[];
}

/** All that is known of one row. */
export interface Details extends PageName {
  checks: Check[];
  page?: Page;
  /** The baseline's record, with only those metrics that can be compared. */
  before?: Page;
  /** Why its resources cannot be compared with those of `before`. */
  unlike?: string;
  /** Why there is no `page`. */
  reason?: string;
}
