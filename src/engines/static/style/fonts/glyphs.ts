// Which characters a font file has, from its `cmap` table.
import { brotliDecompressSync, inflateSync } from "node:zlib";
import { bufferOf } from "../../../../common/bytes.js";
import { remember } from "../../../../common/collections.js";
import { recent } from "../../../../common/recent.js";
import type { Range } from "../../../../css/font-face.js";
import type { HttpResponse } from "../../../../model/http.js";
import { LIMITS } from "../../../../model/limits.js";

const BOUNDED = { maxOutputLength: LIMITS.parsedBytes };
const LAST_BASIC = 0xffff;

/** https://www.w3.org/TR/WOFF2/#table_dir_format */
function woff2Table(file: Buffer): Buffer | undefined {
  const [CMAP, GLYF, LOCA, OTHER] = [0, 10, 11, 63];
  let at = 48;
  const readNumber = (): number => {
    let number = 0;
    do number = number * 128 + (file.readUInt8(at) & 127);
    while (file.readUInt8(at++) > 127);
    return number;
  };
  let [start, found] = [0, -1];
  for (let left = file.readUInt16BE(12); left > 0; left--) {
    const flags = file.readUInt8(at++);
    const [tag, transform] = [flags & 63, flags >> 6];
    if (tag === OTHER) at += 4;
    if (tag === CMAP) found = start;
    const length = readNumber();
    start += transform === (tag === GLYF || tag === LOCA ? 3 : 0) ? length : readNumber();
  }
  return found < 0
    ? undefined
    : brotliDecompressSync(file.subarray(at, at + file.readUInt32BE(20)), BOUNDED).subarray(found);
}

function tableIn(file: Buffer): Buffer | undefined {
  const format = file.toString("latin1", 0, 4);
  if (format === "wOF2") return woff2Table(file);
  const isWoff = format === "wOFF";
  const top = format === "ttcf" ? file.readUInt32BE(12) : 0;
  for (let index = file.readUInt16BE(isWoff ? 12 : top + 4) - 1; index >= 0; index--) {
    const at = isWoff ? 44 + index * 20 : top + 12 + index * 16;
    if (file.toString("latin1", at, at + 4) !== "cmap") continue;
    if (!isWoff) return file.subarray(file.readUInt32BE(at + 8));
    const stored = file.subarray(file.readUInt32BE(at + 4)).subarray(0, file.readUInt32BE(at + 8));
    return stored.length < file.readUInt32BE(at + 12) ? inflateSync(stored, BOUNDED) : stored;
  }
  return undefined;
}

/** Format 4 has segments of the basic plane, in which a character may still lack a glyph. */
function basicRanges(table: Buffer): Range[] {
  const size = table.readUInt16BE(6);
  const ranges: Range[] = [];
  let next = 0;
  for (let at = 14; at < 14 + size; at += 2) {
    const [last = 0, first = 0, delta = 0, offset = 0] = [0, size + 2, 2 * size + 2, 3 * size + 2].map((column) =>
      table.readUInt16BE(at + column),
    );
    for (next = Math.max(next, first); next <= last && next < LAST_BASIC; next++) {
      const listed = offset ? table.readUInt16BE(at + 3 * size + 2 + offset + 2 * (next - first)) : undefined;
      if (listed === 0 || ((listed ?? next) + delta) % 0x10000 === 0) continue;
      const open = ranges.at(-1);
      if (open?.[1] === next - 1) open[1] = next;
      else ranges.push([next, next]);
    }
  }
  return ranges;
}

function rangesIn(cmap: Buffer): Range[] | undefined {
  const tables = Array.from({ length: cmap.readUInt16BE(2) }, (_, i) => cmap.subarray(cmap.readUInt32BE(8 + i * 8)));
  const [full, basic] = [12, 4].map((format) => tables.find((table) => table.readUInt16BE(0) === format));
  if (!full) return basic && basicRanges(basic);
  const ranges: Range[] = [];
  for (let at = 16, left = full.readUInt32BE(12); left > 0; left--, at += 12)
    ranges.push([full.readUInt32BE(at), full.readUInt32BE(at + 4)]);
  return ranges;
}

const known = recent<Range[]>(200);

/** A file that cannot be read has none, as in a browser, which goes on to the next font. */
export const glyphsOf = ({ body, digest }: HttpResponse): Range[] =>
  remember<string, Range[]>(known, digest, () => {
    try {
      const table = tableIn(bufferOf(body));
      return (table && rangesIn(table)) ?? [];
    } catch {
      return [];
    }
  });
