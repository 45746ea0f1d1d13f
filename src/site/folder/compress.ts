// What a file weighs when a host compresses it. This is the largest cost of serving a folder.
import { promisify } from "node:util";
import { brotliCompress, brotliCompressSync, gzip, gzipSync } from "node:zlib";
import { remember } from "../../common/collections.js";
import { recent } from "../../common/recent.js";

/** From `asideFrom` bytes on, the work takes longer than handing it to another thread does. */
export const CODINGS = {
  gzip: { name: "gzip", here: gzipSync, aside: promisify(gzip), asideFrom: 100_000 },
  brotli: { name: "br", here: brotliCompressSync, aside: promisify(brotliCompress), asideFrom: 1000 },
};

/** By content, as each device asks for the same page, and so does each route of an app. */
const sizes = recent<Promise<number>>(5000);

export function compressedSize(coding: keyof typeof CODINGS, body: Uint8Array, digest: string): Promise<number> {
  const { here, aside, asideFrom } = CODINGS[coding];
  // With room for all of the output, it is made in one step.
  const options = { chunkSize: 1024 + (body.length >> 1) };
  return remember<string, Promise<number>>(
    sizes,
    `${coding} ${digest}`,
    async () => (body.length < asideFrom ? here(body, options) : await aside(body, options)).length,
  );
}
