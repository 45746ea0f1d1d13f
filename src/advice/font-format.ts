import { type Adviser, resized } from "./finding.js";

/** WOFF2 against the same font in WOFF or under gzip. Lato and Font Awesome lie between 0.65 and 0.85. */
const WOFF2_SHARE = 0.78;

/** Fonts in a format older than WOFF2. */
export const fontFormat: Adviser = ({ resources }, nameOf) =>
  resources.flatMap((resource) =>
    resource.type !== "font" || !resource.format || resource.format === "woff2"
      ? []
      : {
          kind: "font-format",
          resource,
          change: `Convert ${nameOf(resource)} from ${resource.format.toUpperCase()} to WOFF2, and list that source first`,
          estimate: true,
          edits: resized(resource, (resource.gzipBytes ?? resource.bytes) * WOFF2_SHARE),
        },
  );
