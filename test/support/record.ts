// Records for tests of what is derived from them.
import { computeMetrics } from "../../src/metrics/index.js";
import { BUCKETS } from "../../src/model/page.js";

export const resource = (url, fields = {}) => ({
  url,
  type: "image",
  status: 200,
  bytes: 10_000,
  decodedBytes: fields.bytes ?? 10_000,
  protocol: "h2",
  initiator: "/",
  cause: "markup",
  offset: 100,
  priority: "low",
  ...fields,
});

export const documentAt = (url, fields = {}) =>
  resource(url, { type: "document", cause: "navigation", initiator: undefined, offset: undefined, ...fields });

export const content = (sizes = {}) => ({
  buckets: Object.fromEntries(BUCKETS.map((bucket) => [bucket, sizes[bucket] ?? 0])),
  lines: 1,
});

export function page(path, fields = {}) {
  const record = {
    url: path,
    path,
    device: "mobile",
    engine: "static",
    complete: true,
    title: "",
    source: content({ text: 2000, markup: 8000 }),
    css: { rules: 0, selectors: 0, declarations: 0, important: 0, colors: 0, fontSizes: 0 },
    companies: [],
    resources: [documentAt(path)],
    uncounted: [],
    ...fields,
  };
  return { ...record, metrics: computeMetrics(record, "slow-4g") };
}

export const report = (pages, fields = {}) => ({
  version: 1,
  command: "check",
  settings: { devices: ["mobile"], network: "slow-4g", engine: "auto", block: [], firstParty: [], consent: "accept" },
  rules: [],
  regression: {},
  notices: [],
  leftOut: [],
  unmeasured: [],
  pages,
  checks: [],
  ...fields,
});
