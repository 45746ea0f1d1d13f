// What advice needs to know of a body. Bodies are dropped once a page is measured, so it is noted here.
import { gzipSync } from "node:zlib";
import { imageSize } from "image-size";
import { bufferOf } from "../common/bytes.js";
import { remember, sum } from "../common/collections.js";
import { recent } from "../common/recent.js";
import { type HttpResponse, isOk, mimeTypeOf, type ResourceType } from "../model/http.js";
import type { BodyFacts } from "../model/page.js";
import { fontFormatOf } from "./response.js";

/** A body that fits in one packet gains nothing worth noting from any change. */
const SMALL_BODY = 1400;
/** A shorter `data:` URL is cheaper than the request that it avoids. */
const LARGE_DATA_URL = 4000;
const DIGEST_LENGTH = 16;
/** Written code has 30 to 50 characters a line, and minified code has thousands. */
const WRITTEN_LINE = 60;
/** Past this, the size with gzip is taken from slices of the body, so that its cost has a bound. */
const GZIP_SAMPLE = { slices: 16, size: 128 * 1024 };

const LINE_FEED = 10;
const TEXT_TYPES = new Set<ResourceType>(["document", "script", "stylesheet"]);
const COMPRESSIBLE_MIME = /^text\/|[/+](json|xml|javascript|wasm)$/;
const RASTER_FORMATS = new Set(["avif", "bmp", "gif", "jpg", "png", "webp"]);
// The literal comes first, so that the search skips from one `data:` to the next.
const DATA_URL = /data:(?=[a-z]{1,20}\/)(?:(?<="data:)[^"]*|(?<='data:)[^']*|[^\s"')>]*)/g;

const known = recent<BodyFacts>(10_000);

export function bodyFacts(response: HttpResponse, type: ResourceType): BodyFacts {
  if (!isOk(response) || response.body.length === 0) return {};
  // A nonce or a time stamp changes a document on every request, and the report should stay the same.
  const digest = type === "document" ? undefined : response.digest.slice(0, DIGEST_LENGTH);
  if (response.body.length <= SMALL_BODY) return { digest };
  const key = `${response.digest} ${type} ${response.bytes} ${response.headers["content-type"]}`;
  return remember<string, BodyFacts>(known, key, () => ({ digest, ...contentFacts(response, type) }));
}

function contentFacts(response: HttpResponse, type: ResourceType): BodyFacts {
  const body = bufferOf(response.body);
  const compressed = response.bytes !== body.length;
  const format = type === "font" ? fontFormatOf(response) : undefined;
  const isText = TEXT_TYPES.has(type);
  const compressible = isText || format === "ttf" || format === "otf" || COMPRESSIBLE_MIME.test(mimeTypeOf(response));
  const inlineDataBytes = isText ? inlineDataSize(body, compressed) : 0;
  return {
    ...(compressible && !compressed && { gzipBytes: gzipSize(body) }),
    ...(format && { format }),
    ...(type === "image" && rasterFacts(body)),
    ...(inlineDataBytes > 0 && { inlineDataBytes: Math.min(inlineDataBytes, response.bytes) }),
    ...(type === "script" && hasShortLines(body) && { unminified: true }),
  };
}

function gzipSize(body: Buffer): number {
  const { slices, size } = GZIP_SAMPLE;
  if (body.length <= slices * size) return gzipSync(body).length;
  const starts = Array.from({ length: slices }, (_, index) => Math.floor((index * body.length) / slices));
  const sampled = sum(starts, (start) => gzipSync(body.subarray(start, start + size)).length);
  return Math.round((sampled * body.length) / (slices * size));
}

function hasShortLines(body: Buffer): boolean {
  let missing = body.length / WRITTEN_LINE;
  for (let at = body.indexOf(LINE_FEED); at >= 0 && missing > 0; at = body.indexOf(LINE_FEED, at + 1)) missing--;
  return missing <= 0;
}

function rasterFacts(body: Buffer): BodyFacts {
  try {
    const { type = "", width, height, orientation = 1 } = imageSize(body);
    if (!RASTER_FORMATS.has(type) || !(width > 0 && height > 0)) return {};
    // Exif orientations from 5 up turn the picture on its side.
    return { format: type, pixels: orientation >= 5 ? { width: height, height: width } : { width, height } };
  } catch {
    return {}; // A broken image still has its weight, but there is nothing to advise.
  }
}

function inlineDataSize(body: Buffer, compressed: boolean): number {
  if (body.length < LARGE_DATA_URL || !body.includes("data:")) return 0;
  const urls = (body.toString("latin1").match(DATA_URL) ?? []).filter(({ length }) => length >= LARGE_DATA_URL);
  if (urls.length === 0 || !compressed) return sum(urls, ({ length }) => length);
  return gzipSize(Buffer.from(urls.join(""), "latin1"));
}
