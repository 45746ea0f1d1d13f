import { sum } from "../common/collections.js";
import { RESOURCE_TYPES, type ResourceType } from "../model/http.js";
import type { Metric, MetricId } from "../model/metric.js";
import { isInitial, type Resource } from "../model/page.js";

/** A metric that adds up resources, so that it can say which ones it is made of. */
export interface WeightMetric extends Metric {
  weigh(resource: Resource): number;
}

const NOUNS: Record<ResourceType, string> = {
  document: "documents, frames included",
  script: "scripts",
  stylesheet: "stylesheets",
  image: "images",
  font: "fonts",
  media: "audio and video",
  other: "anything else, such as data that scripts fetch",
};

const SLICES = [
  ...RESOURCE_TYPES.map((type) => ({
    suffix: type,
    noun: NOUNS[type],
    has: (resource: Resource) => resource.type === type,
  })),
  { suffix: "first-party", noun: "the site's own resources", has: (resource: Resource) => !resource.thirdParty },
  {
    suffix: "third-party",
    noun: "resources of other sites",
    has: (resource: Resource) => Boolean(resource.thirdParty),
  },
] as const;

function total(id: MetricId, description: string, weigh: (resource: Resource) => number): WeightMetric {
  const unit = id.startsWith("bytes") ? "bytes" : "count";
  return { id, unit, direction: "max", description, weigh, compute: ({ resources }) => sum(resources, weigh) };
}

export const WEIGHT_METRICS: WeightMetric[] = [
  total("bytes", "Body bytes on the wire for a first visit, scrolled to the end.", ({ bytes }) => bytes),
  total("bytes.initial", "Bytes without lazy loads and the icon.", (resource) =>
    isInitial(resource) ? resource.bytes : 0,
  ),
  total("bytes.decoded", "Bytes after decompression.", ({ decodedBytes }) => decodedBytes),
  ...SLICES.map(({ suffix, noun, has }) =>
    total(`bytes.${suffix}`, `Bytes of ${noun}.`, (resource) => (has(resource) ? resource.bytes : 0)),
  ),
  total("requests", "Requests, each redirect and error included.", () => 1),
  ...SLICES.map(({ suffix, noun, has }) =>
    total(`requests.${suffix}`, `Requests for ${noun}.`, (resource) => (has(resource) ? 1 : 0)),
  ),
];
