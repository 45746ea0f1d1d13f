import { DEVICES } from "../model/device.js";
import { isInitial } from "../model/page.js";
import type { Adviser } from "./finding.js";

/** Chromium loads even a lazy image at once if it is this near to the viewport, in CSS pixels. */
const LOADING_DISTANCE = 1250;

/** Images far down the page that are not lazy. */
export const lazyLoading: Adviser = ({ resources, device }) =>
  resources.flatMap((resource) => {
    const top = resource.shown?.top ?? 0;
    if (!isInitial(resource) || top <= DEVICES[device].height + LOADING_DISTANCE) return [];
    return {
      kind: "lazy-loading",
      resource,
      change: `Add loading="lazy" to ${resource.url}, which is ${Math.round(top)} pixels down the page`,
      deferred: true,
      edits: new Map([[resource, { ...resource, stage: "lazy" }]]),
    };
  });
