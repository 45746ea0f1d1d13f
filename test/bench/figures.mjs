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
    const holds = value >= (min ?? value) && value <= (max ?? value);
    const target = min !== undefined ? `at least ${min}${unit}` : max !== undefined && `at most ${max}${unit}`;
    row(name, value.toFixed(digits) + unit, ...(target ? [target, holds ? "holds" : "**missed**"] : ["none", ""]));
    if (!holds) process.exitCode = 1;
  }
}
