import { LRUCache } from "lru-cache";

/** A map that keeps the `count` entries used last. With `max`, lru-cache would allocate room for them all at start-up. */
export const recent = <V extends object | string>(count: number): LRUCache<string, V> =>
  new LRUCache({ maxSize: count, sizeCalculation: () => 1 });
