import { type Adviser, resized } from "./finding.js";

/** Two bits: enough for a detailed photograph in WebP or AVIF. */
const BYTES_PER_PIXEL = 0.25;
/** Not GIF: the record does not tell how many frames one has. */
const OLD_FORMATS = new Set(["bmp", "jpg", "png"]);

/** Images that spend far more bytes on a pixel than a modern format would. */
export const imageFormat: Adviser = ({ resources }) =>
  resources.flatMap((resource) => {
    const { pixels, format = "", bytes, url } = resource;
    if (!pixels || !OLD_FORMATS.has(format)) return [];
    const enough = pixels.width * pixels.height * BYTES_PER_PIXEL;
    if (bytes < 1.5 * enough) return [];
    const change = `Convert ${url} from ${format.toUpperCase()} to WebP or AVIF`;
    return { kind: "image-format", resource, change, estimate: true, edits: resized(resource, enough) };
  });
