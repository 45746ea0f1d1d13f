import { type Adviser, resized } from "./finding.js";

/** Enough for most pictures in WebP at quality 80. */
const BITS_PER_PIXEL = 1.2;
/** Even a lean JPEG shrinks to this. */
const MOST_SHARE = 0.7;
/** With fewer bits a pixel, converting may gain nothing. No GIF: the record does not tell how many frames one has. */
const OLD_FORMATS = new Map([
  ["jpg", { name: "JPEG", leastBits: 1 }],
  ["png", { name: "PNG", leastBits: 2 }],
  ["bmp", { name: "BMP", leastBits: 2 }],
]);

/** Images that spend more bytes on a pixel than a modern format would. Icons have to stay as they are. */
export const imageFormat: Adviser = ({ resources }, nameOf) =>
  resources.flatMap((resource) => {
    const { pixels, format = "", bytes, stage } = resource;
    const old = OLD_FORMATS.get(format);
    if (!pixels || !old || stage === "icon") return [];
    const bits = (8 * bytes) / (pixels.width * pixels.height);
    if (bits < old.leastBits) return [];
    const change = `Convert ${nameOf(resource)} from ${old.name} to WebP or AVIF`;
    const edits = resized(resource, bytes * Math.min(MOST_SHARE, BITS_PER_PIXEL / bits));
    return { kind: "image-format", resource, change, estimate: true, edits };
  });
