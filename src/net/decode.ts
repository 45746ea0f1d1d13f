import { brotliDecompressSync, inflateRawSync, inflateSync } from "node:zlib";
import { formatBytes } from "../common/format.js";
import { LimitError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";

const BOUND = { maxOutputLength: LIMITS.decodedBytes, chunkSize: 1 << 16 };
const MOST_LAYERS = 4;
/** The window descriptor for 8 MiB, the most that HTTP allows (RFC 9659). */
const LARGEST_ZSTD_WINDOW = 13 << 3;
const ZSTD_SINGLE_SEGMENT = 0x20;
/** The fixed header, and the flags for what may follow it (RFC 1952). */
const GZIP = { headerBytes: 10, headerCheck: 2, extra: 4, name: 8, comment: 16 };

const TOO_LARGE = "ERR_BUFFER_TOO_LARGE";

async function unzstd(body: Uint8Array): Promise<Uint8Array> {
  const [, , , , frame = 0, window = 0] = body;
  if (!(frame & ZSTD_SINGLE_SEGMENT) && window > LARGEST_ZSTD_WINDOW) {
    throw new LimitError("needs a zstd window over the limit of 8 MiB, which browsers refuse too");
  }
  const { Decompress } = await import("fzstd");
  const blocks: Uint8Array[] = [];
  let size = 0;
  new Decompress((block) => {
    size += block.length;
    if (size > BOUND.maxOutputLength) throw Object.assign(new Error(), { code: TOO_LARGE });
    blocks.push(block);
  }).push(body, true);
  return Buffer.concat(blocks);
}

/** As Chromium reads it: the first member alone. `gunzip` would fail on what some servers print after it. */
function ungzip(body: Uint8Array): Uint8Array {
  const [first, second, , flags = 0] = body;
  if (first !== 0x1f || second !== 0x8b) throw new Error("not gzip");
  let start = GZIP.headerBytes;
  if (flags & GZIP.extra) start += 2 + Buffer.from(body.subarray(start, start + 2)).readUInt16LE();
  for (const text of [GZIP.name, GZIP.comment]) if (flags & text) start = body.indexOf(0, start) + 1;
  if (flags & GZIP.headerCheck) start += 2;
  return inflateRawSync(body.subarray(start), BOUND);
}

// Each works in one go, so that no two bombs are in memory at once.
const DECODERS = new Map<string, (body: Uint8Array) => Uint8Array | Promise<Uint8Array>>([
  ["gzip", ungzip],
  ["x-gzip", ungzip],
  ["br", (body) => brotliDecompressSync(body, BOUND)],
  // Servers send "deflate" with and without its zlib header, and browsers take both.
  ["deflate", (body) => (((body[0] ?? 0) & 0x0f) === 8 ? inflateSync : inflateRawSync)(body, BOUND)],
  ["zstd", unzstd],
]);

/** The codings of a Content-Encoding header that a browser undoes, in the order that they were applied. */
export const codingsOf = (headers: Record<string, string>): string[] =>
  (headers["content-encoding"] ?? "")
    .toLowerCase()
    .split(/\s*,\s*/)
    .filter((coding) => DECODERS.has(coding));

/** Rejects if the data is damaged or cut short, and with a LimitError if there is too much of it. */
export async function decode(sent: Uint8Array, headers: Record<string, string>): Promise<Uint8Array> {
  const codings = sent.length > 0 ? codingsOf(headers) : [];
  if (codings.length > MOST_LAYERS)
    throw new LimitError(`is compressed more than the limit of ${MOST_LAYERS} times over`);
  let body = sent;
  try {
    for (const coding of codings.toReversed()) body = (await DECODERS.get(coding)?.(body)) ?? body;
    return body;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== TOO_LARGE) throw error;
    throw new LimitError(`decompresses to more than the limit of ${formatBytes(LIMITS.decodedBytes)}`);
  }
}
