import { sum } from "../common/collections.js";
import type { Metric } from "../model/metric.js";
import { BUCKETS, type Buckets } from "../model/page.js";

const CONTENTS: Record<keyof Buckets, string> = {
  text: "text",
  markup: "tags, attributes and indentation",
  comments: "comments",
  "json-ld": "JSON-LD",
  "inline-scripts": "the contents of inline scripts",
  "script-tags": "tags that load scripts",
  "inline-styles": "the contents of style elements",
  "style-tags": "tags that load stylesheets",
};

export const documentSize = (buckets: Buckets): number => sum(BUCKETS, (bucket) => buckets[bucket]);

const share = (buckets: Buckets, bucket: keyof Buckets): number => buckets[bucket] / Math.max(1, documentSize(buckets));

export const DENSITY_METRICS: Metric[] = [
  ...BUCKETS.map(
    (bucket): Metric => ({
      id: `density.${bucket}`,
      unit: "ratio",
      direction: bucket === "text" ? "min" : "max",
      description: `The share of the document that is ${CONTENTS[bucket]}.`,
      compute: ({ source }) => share(source.buckets, bucket),
    }),
  ),
  {
    id: "density.page",
    unit: "ratio",
    direction: "min",
    description: "The share of all decompressed bytes that is the document's text.",
    compute: ({ source, resources }) =>
      source.buckets.text /
      Math.max(
        1,
        sum(resources, ({ decodedBytes }) => decodedBytes),
      ),
  },
  {
    id: "density.rendered",
    unit: "ratio",
    direction: "min",
    description: "The share of the DOM that is text, after scripts ran.",
    needsScripts: true,
    compute: ({ behaviour }) => behaviour && share(behaviour.rendered.buckets, "text"),
  },
  {
    id: "ajax",
    unit: "ratio",
    direction: "max",
    description: "The share of the rendered lines of text that scripts added. Negative when they remove text.",
    needsScripts: true,
    compute: ({ source, behaviour }) =>
      behaviour && (behaviour.rendered.lines - source.lines) / Math.max(1, behaviour.rendered.lines),
  },
];
