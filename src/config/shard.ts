import type { Shard } from "../model/site.js";

const MOST_SHARDS = 10_000;

export const HOW_TO_WRITE_A_SHARD = "Write it as I/N, counted from 1: 2/4 is the second of four.";

export function shardOf(text: string): Shard | undefined {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= count && count <= MOST_SHARDS ? { index, count } : undefined;
}
