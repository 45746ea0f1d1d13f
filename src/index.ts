// The library. See docs/library.md.
export type * from "./model/config.js";
export type { DeviceName } from "./model/device.js";
export { UserError } from "./model/errors.js";
export type { ResourceType } from "./model/http.js";
export type { MetricId, Metrics } from "./model/metric.js";
export type { Network } from "./model/network.js";
export type * from "./model/options.js";
export type * from "./model/page.js";
export type * from "./model/report.js";
export { resultOf } from "./model/report.js";
export { renderReport } from "./reports/index.js";
export { mergeReports } from "./reports/merge.js";
export { readReport } from "./reports/read.js";
export { check, measure } from "./run.js";
