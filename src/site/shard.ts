import { digestOf } from "../common/digest.js";
import type { Shard } from "../model/site.js";
import { canonicalPath } from "./paths.js";

/** By a hash of the path alone, so that a new page moves no other. */
export const inShard = (path: string, { index, count }: Shard): boolean =>
  Buffer.from(digestOf(canonicalPath(path)), "base64url").readUIntBE(0, 6) % count === index - 1;
