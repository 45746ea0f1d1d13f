import { createColors } from "picocolors";
import { plainText, shorten } from "../../common/format.js";

export type Colors = ReturnType<typeof createColors>;

export interface Screen {
  colors: Colors;
  width: number;
}

export const screenOf = ({ color, width }: { color: boolean; width: number }): Screen => ({
  colors: createColors(color),
  width,
});

const NARROWEST_TEXT = 30;

/** Figures in right-aligned columns, then one column of text that is cut to fit. The first row is the heading. */
export function table(rows: readonly (readonly string[])[], { colors, width }: Screen): string[] {
  const widths = (rows[0] ?? [])
    .slice(0, -1)
    .map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
  const room = Math.max(
    NARROWEST_TEXT,
    widths.reduce((left, taken) => left - taken - 2, width - 2),
  );
  return rows.map((row, index) => {
    const figures = widths.map((columnWidth, column) => (row[column] ?? "").padStart(columnWidth));
    const line = `  ${[...figures, shorten(plainText(row.at(-1) ?? ""), room)].join("  ")}`.trimEnd();
    return index === 0 ? colors.dim(line) : line;
  });
}
