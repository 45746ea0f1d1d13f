// Lists and tables that stay short: the first entries show, the next are folded, and the rest are counted.
import { formatNumber } from "../../common/format.js";

/** Markdown blocks, given how many entries a list or table may have. The report asks again with fewer until it fits. */
export type Section = (most: number) => string[];

const UNFOLDED = 10;

export const folded = (summary: string, blocks: string[]): string[] =>
  blocks.length > 0 ? [`<details><summary>${summary}</summary>`, ...blocks, "</details>"] : [];

export const headed = (heading: string, blocks: string[]): string[] =>
  blocks.length > 0 ? [`#### ${heading}`, ...blocks] : [];

function capped<T>(items: readonly T[], most: number, block: (some: readonly T[]) => string): string[] {
  if (items.length === 0) return [];
  const [first, next] = [items.slice(0, Math.min(most, UNFOLDED)), items.slice(UNFOLDED, most)];
  const rest =
    items.length > most ? [`And ${formatNumber(items.length - most)} more, in the JSON and HTML reports.`] : [];
  if (next.length === 0) return [block(first), ...rest];
  return [block(first), ...folded(`${formatNumber(next.length)} more`, [block(next), ...rest])];
}

/** An entry's first line is the bullet, and its others are bullets under it. */
export function list<T>(items: readonly T[], most: number, linesOf: (item: T) => string[]): string[] {
  return capped(items, most, (some) => some.map((item) => `- ${linesOf(item).join("\n  - ")}`).join("\n"));
}

export interface Column<T> {
  heading: string;
  /** Markdown that is safe in a table. A column that is empty throughout is left out. */
  of(item: T): string;
  isFigure?: true;
}

/** A narrow column would part a number from its unit. */
const unbroken = (figure: string): string => figure.replace(/(?<=[\d≥]) (?=\w)/g, "\u00a0");

export function table<T>(items: readonly T[], most: number, columns: Column<T>[]): string[] {
  const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const shown = items.slice(0, most);
  const used = columns.filter(({ of }) => shown.some((item) => of(item)));
  return capped(items, most, (some) =>
    [
      row(used.map(({ heading }) => heading)),
      row(used.map(({ isFigure }) => (isFigure ? "--:" : ":--"))),
      ...some.map((item) => row(used.map(({ of, isFigure }) => (isFigure ? unbroken(of(item)) : of(item))))),
    ].join("\n"),
  );
}
