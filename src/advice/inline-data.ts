import { type Adviser, resized } from "./finding.js";

/** Large `data:` URLs. It is an estimate because what the page shows of them still has to load, as files. */
export const inlineData: Adviser = ({ resources }, nameOf) =>
  resources.flatMap((resource) =>
    resource.inlineDataBytes === undefined || resource.thirdParty
      ? []
      : {
          kind: "inline-data",
          resource,
          change: `Move the large data: URLs in ${nameOf(resource)} to files, which load only when they are needed`,
          estimate: true,
          edits: resized(resource, resource.bytes - resource.inlineDataBytes),
        },
  );
