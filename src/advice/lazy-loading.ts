import { formatNumber } from "../common/format.js";
import { documentSize } from "../metrics/density.js";
import { DEVICES } from "../model/device.js";
import { isInitial, type Resource } from "../model/page.js";
import type { AdvicePage, Adviser } from "./finding.js";

/** Chromium loads even a lazy image at once if it is this near to the viewport, in CSS pixels. */
const LOADING_DISTANCE = 1250;
/** What a character of running text covers, in square CSS pixels. */
const CHARACTER_AREA = 8 * 22;

/** A lazy image on the first screen slows the page, so a guess must be this many times as far down. */
const MARGIN_OF_DOUBT = 2;

/** The area that an image covers, if it is no wider than the screen. */
function areaOf({ shown, pixels }: Resource, screenWidth: number): number {
  const ratio = pixels ? pixels.height / pixels.width : 0;
  const width = shown?.width ?? (shown?.height && ratio ? shown.height / ratio : (pixels?.width ?? 0));
  const fitted = Math.min(width, screenWidth);
  return fitted * (shown?.width && shown.height ? (fitted * shown.height) / shown.width : fitted * ratio);
}

/**
 * With no layout to go by: how far down each `<img>` of the document would be if the text and the images before it
 * were packed with no gaps. Real pages have gaps, but also hidden menus and grids of small pictures.
 */
function packedTops({ resources, source: { buckets }, device }: AdvicePage): Map<Resource, number> {
  const { width } = DEVICES[device];
  const unseen = buckets["inline-scripts"] + buckets["inline-styles"] + buckets["json-ld"] + buckets.comments;
  const textShare = buckets.text / Math.max(1, documentSize(buckets) - unseen);
  const frames = new Set(resources.filter(({ cause }) => cause === "element").map(({ url }) => url));
  const images = resources
    .filter(({ via, initiator = "" }) => /^<(img|source|picture)\b/.test(via ?? "") && !frames.has(initiator))
    .sort((a, b) => (a.offset ?? 0) - (b.offset ?? 0));
  const tops = new Map<Resource, number>();
  let imageArea = 0;
  for (const image of images) {
    const characters = Math.max(0, (image.offset ?? 0) - unseen) * textShare;
    tops.set(image, (imageArea + characters * CHARACTER_AREA) / width);
    imageArea += areaOf(image, width);
  }
  return tops;
}

/** Images far down the page that are not lazy. */
export const lazyLoading: Adviser = (page, nameOf) => {
  const packed = packedTops(page);
  return page.resources.flatMap((resource) => {
    const measured = resource.shown?.top;
    const top = measured ?? (packed.get(resource) ?? 0) / MARGIN_OF_DOUBT;
    if (!isInitial(resource) || top <= DEVICES[page.device].height + LOADING_DISTANCE) return [];
    const place = measured === undefined ? "seems to be far" : `is ${formatNumber(measured)} pixels`;
    return {
      kind: "lazy-loading",
      resource,
      change: `Add loading="lazy" to ${nameOf(resource)}, which ${place} down the page`,
      ...(measured === undefined && { estimate: true }),
      deferred: true,
      edits: new Map([[resource, { ...resource, stage: "lazy" }]]),
    };
  });
};
