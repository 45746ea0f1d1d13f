// A row for each page and device. The columns are the same for every report: see docs/density.md.
import { stringify } from "csv-stringify/sync";
import { byPage } from "../budget/counterparts.js";
import { rulesFor } from "../budget/rules.js";
import { cellText } from "../common/format.js";
import { METRICS } from "../metrics/index.js";
import { BUCKETS, type Content, type Page } from "../model/page.js";
import type { Report, Unmeasured } from "../model/report.js";

type Cell = string | number | undefined;

const contentColumns = (prefix: string): string[] => [...BUCKETS, "lines"].map((name) => `${prefix}.${name}`);

const contentCells = (content?: Content): Cell[] => [
  ...BUCKETS.map((bucket) => content?.buckets[bucket]),
  content?.lines,
];

const COLUMNS = [
  ...["url", "path", "device", "type", "cached", "state", "engine", "complete", "title", "reason"],
  ...METRICS.map(({ id }) => id),
  ...contentColumns("source"),
  ...contentColumns("rendered"),
];

function cellsOf(entry: Page | Unmeasured): Cell[] {
  if ("kind" in entry) {
    const state = entry.kind === "challenge" ? "bot-challenge" : "unmeasured";
    return [state, undefined, undefined, undefined, entry.reason];
  }
  return [
    ...[entry.appShell ? "app-shell" : "measured", entry.engine, String(entry.complete), entry.title, undefined],
    ...METRICS.map(({ id }) => entry.metrics[id]),
    ...contentCells(entry.source),
    ...contentCells(entry.behaviour?.rendered),
  ];
}

function line(cells: Cell[]): string {
  const row = COLUMNS.map((_, index) => cells[index]).map((cell) => (typeof cell === "string" ? cellText(cell) : cell));
  return stringify([row], { escape_formulas: true });
}

export function* csvReport(report: Report): Iterable<string> {
  const rulesOf = rulesFor(report.rules);
  const entries = [...report.pages, ...report.unmeasured].sort(byPage);
  yield line(COLUMNS);
  for (const entry of entries) {
    const { url, path, device } = entry;
    yield line([url, path, device, rulesOf(path).types.join(", "), String(report.cached ?? false), ...cellsOf(entry)]);
  }
}
