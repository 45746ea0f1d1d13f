import type { Priority } from "../../model/page.js";

export const RANK: Record<Priority, number> = { highest: 0, high: 1, medium: 2, low: 3, lowest: 4 };

interface Level<T> {
  items: T[];
  taken: number;
}

/** The lowest rank first, and within a rank the first that came. Each step takes constant time. */
export class Queue<T extends { rank: number }> {
  size = 0;
  private readonly levels: (Level<T> | undefined)[] = [];

  add(item: T): void {
    const level = this.levels[item.rank];
    if (level) level.items.push(item);
    else this.levels[item.rank] = { items: [item], taken: 0 };
    this.size++;
  }

  peek(): T | undefined {
    const level = this.firstLevel();
    return level?.items[level.taken];
  }

  take(): T | undefined {
    const level = this.firstLevel();
    if (!level) return undefined;
    this.size--;
    return level.items[level.taken++];
  }

  private firstLevel(): Level<T> | undefined {
    if (this.size > 0) for (const level of this.levels) if (level && level.taken < level.items.length) return level;
    return undefined;
  }
}
