// What the benchmarks print: Markdown, to go into docs/benchmarks.md as it is.
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** Prints the head of a table, and returns the function that prints a row. */
export function table(...headings) {
  console.log();
  printRow(headings);
  printRow(headings.map(() => "---"));
  return (...cells) => printRow(cells);
}

/** Prints figures beside their targets. One that misses makes the run exit 1. */
export function judge(figures) {
  const row = table("Figure", "Measured", "Target", "Result");
  for (const { name, value, digits = 1, unit = "", min, max } of figures) {
    const holds = min === undefined ? value <= max : value >= min;
    const target = min === undefined ? `at most ${max}` : `at least ${min}`;
    row(name, value.toFixed(digits) + unit, target + unit, holds ? "holds" : "**missed**");
    if (!holds) process.exitCode = 1;
  }
}
