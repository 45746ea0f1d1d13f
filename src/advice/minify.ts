import { type Adviser, resized } from "./finding.js";

/** A minified script against its source. Libraries such as jQuery and Backbone lie between 0.3 and 0.7. */
const MINIFIED_SHARE = 0.55;

/** Such a file has short lines only if it was formatted again, and then little is left to gain. */
const MINIFIED_NAME = /[.-]min\.m?js\b/;

/** Scripts that are served as they were written. */
export const minify: Adviser = ({ resources }, nameOf) =>
  resources.flatMap((resource) =>
    resource.unminified && !MINIFIED_NAME.test(resource.url)
      ? {
          kind: "minify",
          resource,
          change: `Minify ${nameOf(resource)}`,
          estimate: true,
          edits: resized(resource, resource.bytes * MINIFIED_SHARE),
        }
      : [],
  );
