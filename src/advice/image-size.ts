import { DEVICES } from "../model/device.js";
import type { Resource } from "../model/page.js";
import { type AdvicePage, type Adviser, resized } from "./finding.js";

/** An image is left alone unless it has twice the pixels that the screen can show. */
const MOST_SCALE = Math.SQRT1_2;
/** A smaller picture has more detail in each pixel, so its bytes fall more slowly than its area. */
const BYTES_BY_AREA = 0.85;

/** By how much the image's sides could shrink and still fill its box, with `object-fit: cover` too. */
function neededScale({ pixels, shown }: Resource, page: AdvicePage): number {
  if (!pixels) return 1;
  const screen = DEVICES[page.device];
  // Where the box is not known, as for a background, it is taken to be the whole screen.
  const { width = 0, height = 0 } = shown?.width || shown?.height ? shown : screen;
  return Math.max(width / pixels.width, height / pixels.height) * screen.pixelRatio;
}

/** Images that are far larger than they are shown. */
export const imageSize: Adviser = (page, nameOf) =>
  page.resources.flatMap((resource) => {
    const scale = neededScale(resource, page);
    if (!resource.pixels || scale > MOST_SCALE) return [];
    const { width, height } = resource.pixels;
    const needed = `${Math.round(width * scale)}×${Math.round(height * scale)}`;
    return {
      kind: "image-size",
      resource,
      change: `Serve ${nameOf(resource)} at ${needed} on ${page.device}, not ${width}×${height}`,
      estimate: true,
      edits: resized(resource, resource.bytes * (scale * scale) ** BYTES_BY_AREA),
    };
  });
