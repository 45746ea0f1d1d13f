import type { Priority } from "../../model/page.js";

export const RANK: Record<Priority, number> = { highest: 0, high: 1, medium: 2, low: 3, lowest: 4 };

/** First in, first out. Unlike an array's `shift`, each step takes constant time. */
export class Fifo<T> {
  private readonly items: T[] = [];
  private taken = 0;

  get size(): number {
    return this.items.length - this.taken;
  }

  add(item: T): void {
    this.items.push(item);
  }

  peek(): T | undefined {
    return this.size > 0 ? this.items[this.taken] : undefined;
  }

  take(): T | undefined {
    return this.size > 0 ? this.items[this.taken++] : undefined;
  }
}

/** The lowest rank first, and within a rank the first that came. */
export class Queue<T extends { rank: number }> {
  size = 0;
  private readonly levels: (Fifo<T> | undefined)[] = [];

  add(item: T): void {
    const level = this.levels[item.rank] ?? new Fifo<T>();
    this.levels[item.rank] = level;
    level.add(item);
    this.size++;
  }

  peek(): T | undefined {
    return this.firstLevel()?.peek();
  }

  take(): T | undefined {
    const level = this.firstLevel();
    if (level) this.size--;
    return level?.take();
  }

  private firstLevel(): Fifo<T> | undefined {
    return this.size > 0 ? this.levels.find((level) => level?.size) : undefined;
  }
}
