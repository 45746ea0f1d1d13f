import { type Adviser, resized } from "./finding.js";

/** Text that is served uncompressed. A font is better off as WOFF2, which font-format.ts advises. */
export const compression: Adviser = ({ resources }) =>
  resources.flatMap((resource) =>
    resource.gzipBytes === undefined || resource.type === "font"
      ? []
      : {
          kind: "compression",
          resource,
          change: `Serve ${resource.url} with gzip or Brotli`,
          edits: resized(resource, resource.gzipBytes),
        },
  );
