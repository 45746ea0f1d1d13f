import { UserError } from "../model/errors.js";
import type { Shard } from "../model/site.js";
import { digestOf } from "../net/digest.js";
import { canonicalPath } from "./paths.js";

/** By a hash of the path alone, so that a new page moves no other. */
export const inShard = (path: string, { index, count }: Shard): boolean =>
  Buffer.from(digestOf(canonicalPath(path)), "base64url").readUIntBE(0, 6) % count === index - 1;

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^\s*(\d{1,6})\s*\/\s*(\d{1,6})\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UserError(`"${text}" is not a shard. Write I/N, with I from 1 to N: 2/4 is the second of four parts.`);
}
