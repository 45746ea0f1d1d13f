import { DEVICES } from "../model/device.js";
import type { Resource } from "../model/page.js";
import { type AdvicePage, type Adviser, resized } from "./finding.js";

/** An image is left alone unless it has twice the pixels that the screen can show. */
const MOST_SCALE = Math.SQRT1_2;
/** A smaller picture has more detail in each pixel, so its bytes fall more slowly than its area. */
const BYTES_BY_AREA = 0.85;

/** By how much the image's sides could shrink and still fill its box, with `object-fit: cover` too. */
function neededScale({ pixels, shown }: Resource, { device }: AdvicePage): number {
  if (!pixels || !shown) return 1;
  const scale = Math.max((shown.width ?? 0) / pixels.width, (shown.height ?? 0) / pixels.height);
  return scale * DEVICES[device].pixelRatio || 1;
}

/** Images that are far larger than they are shown. */
export const imageSize: Adviser = (page) =>
  page.resources.flatMap((resource) => {
    const scale = neededScale(resource, page);
    if (!resource.pixels || scale > MOST_SCALE) return [];
    const { width, height } = resource.pixels;
    const needed = `${Math.ceil(width * scale)}×${Math.ceil(height * scale)}`;
    return {
      kind: "image-size",
      resource,
      change: `Resize ${resource.url} from ${width}×${height} to the ${needed} pixels that ${page.device} shows`,
      estimate: true,
      edits: resized(resource, resource.bytes * (scale * scale) ** BYTES_BY_AREA),
    };
  });
