import type { Adviser } from "./finding.js";

/** Text that is served uncompressed. A font is better off as WOFF2, which font-format.ts advises. */
export const compression: Adviser = ({ resources }, nameOf) =>
  resources.flatMap((resource) =>
    resource.gzipBytes === undefined || resource.type === "font"
      ? []
      : {
          kind: "compression",
          resource,
          change: `Serve ${nameOf(resource)} with gzip or Brotli`,
          edits: new Map([[resource, { ...resource, bytes: resource.gzipBytes }]]),
        },
  );
