// Whether time and memory stay in proportion as a site grows tenfold.
import { judge, table } from "./figures.mjs";
import { manyPages } from "./generated.mjs";
import { measure } from "./processes.mjs";

export default async function scale({ pages }) {
  const row = table("Pages", "Seconds", "ms a page", "Peak memory (MB)");
  const costs = [];
  for (const count of [Math.ceil(pages / 10), pages]) {
    const { seconds, megabytes, pages: reported } = await measure([manyPages(count), "--engine", "static"]);
    if (reported.length !== count) throw new Error(`The report has ${reported.length} pages of ${count}.`);
    costs.push({ perPage: seconds / count, megabytes });
    row(count, seconds.toFixed(1), ((1000 * seconds) / count).toFixed(2), megabytes.toFixed(0));
  }
  const [smaller, larger] = costs;
  judge([
    { name: "Time a page, against a tenth of the pages", value: larger.perPage / smaller.perPage, digits: 2, max: 1.2 },
    { name: "Peak memory", value: larger.megabytes, digits: 0, unit: " MB", max: 1000 },
  ]);
}
