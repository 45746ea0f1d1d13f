// The pages that moved since the baseline: before, after and change.
import type { PageChange, SiteChanges } from "../../budget/changes.js";
import { likenessOf } from "../../budget/likeness.js";
import { sum } from "../../common/collections.js";
import { formatChange, formatNumber, plural } from "../../common/format.js";
import { METRIC_BY_ID } from "../../metrics/index.js";
import type { MetricId } from "../../model/metric.js";
import { heaviestFirst } from "../../model/page.js";
import type { Report } from "../../model/report.js";
import { pathsOf } from "../../model/report.js";
import { type Column, headed, type Section } from "./blocks.js";
import { figureOf, foldDevices, listPaths, type PageMarks } from "./names.js";
import { code, prose } from "./text.js";

const COUNTS: MetricId[] = ["requests", "trackers", "ads", "popovers"];

export interface Move extends PageChange {
  /** In bytes, less what either run could not download. */
  growth: number;
}

/** Worst first: those with a failed check, and then by growth. */
export function movesOf({ pages }: SiteChanges, { gravity }: PageMarks): Move[] {
  return pages
    .map((moved) => ({ ...moved, growth: sum(moved.changes, ({ delta }) => delta) }))
    .sort((a, b) => gravity(b.page) - gravity(a.page) || b.growth - a.growth);
}

function describeGrowth({ growth, before }: Move): string {
  if (growth === 0) return "0 B";
  const percent = formatNumber((100 * Math.abs(growth)) / Math.max(1, before.metrics.bytes ?? 0), 1);
  return `${formatChange("bytes", growth)}${percent === "0" ? "" : ` (${growth < 0 ? "−" : "+"}${percent}%)`}`;
}

/** Zero where the two runs cannot be compared. */
function deltaOf({ settings, baseline }: Report, { page, before }: Move, id: MetricId): number {
  const unlike =
    page.complete !== before.complete || likenessOf(page, settings, before, baseline?.settings ?? settings)(id);
  return unlike ? 0 : (page.metrics[id] ?? 0) - (before.metrics[id] ?? 0);
}

function describeSeconds(report: Report, move: Move): string {
  const [before, after] = [figureOf(move.before, "seconds"), figureOf(move.page, "seconds")];
  return deltaOf(report, move, "seconds") !== 0 && before !== after ? `${before} → ${after}` : after;
}

const describeCounts = (report: Report, move: Move): string =>
  COUNTS.flatMap((id) => {
    const delta = deltaOf(report, move, id);
    return delta === 0 ? [] : `${id} ${formatChange(METRIC_BY_ID[id].unit, delta)}`;
  }).join(", ");

/** One paragraph: how many pages moved, and the one that matters most. */
export function movesHeadline(report: Report, moves: Move[], { added, gone }: SiteChanges): string {
  const against = `Against ${report.baseline?.label ? prose(report.baseline.label) : "the baseline"}`;
  const paths = (keep: (move: Move) => boolean): string[] => pathsOf(moves.filter(keep).map(({ page }) => page));
  const tally = Object.entries({
    heavier: paths(({ growth }) => growth > 0),
    lighter: paths(({ growth }) => growth < 0),
    changed: paths(({ growth }) => growth === 0),
    new: pathsOf(added),
    gone,
  }).flatMap(([what, { length }]) => (length > 0 ? `${plural(length, "page")} ${what}` : []));
  const summary = `${against}: ${tally.join(", ") || "no page changed"}.`;

  const [worst] = moves;
  const first = worst && worst.growth < 0 ? moves.reduce((a, b) => (b.growth < a.growth ? b : a)) : worst;
  if (!first) return summary;
  const { page, before } = first;
  const seconds = describeSeconds(report, first).replace(/(.*) → /, "from $1 to ");
  const went = `went from ${figureOf(before, "bytes")} to ${figureOf(page, "bytes")}, **${describeGrowth(first)}**`;
  const sentence = `${went}${seconds.startsWith("from") ? `, and ${seconds}` : ""}`.replaceAll("≥ ", "");
  const partial = figureOf(page, "bytes").startsWith("≥") ? ", as far as it could be weighed" : "";
  const onDevices = [first, ...moves.filter((move) => move !== first && move.page.path === page.path)];
  const [{ label = "" } = {}] = foldDevices(
    report,
    onDevices,
    (move) => move.page,
    (move) => [move.growth, move.page.metrics.bytes],
  );
  return `${summary} ${code(label)} ${sentence}${partial}.`;
}

export function movesSection(report: Report, moves: Move[], { added, gone }: SiteChanges, marks: PageMarks): Section {
  const columns: Column<Move>[] = [
    { heading: "Before", isFigure: true, of: ({ before }) => figureOf(before, "bytes") },
    { heading: "After", isFigure: true, of: ({ page }) => figureOf(page, "bytes") },
    { heading: "Change", isFigure: true, of: describeGrowth },
    { heading: "Seconds", isFigure: true, of: (move) => describeSeconds(report, move) },
    { heading: "Also", of: (move) => describeCounts(report, move) },
  ];
  const improved = (move: Move): boolean => move.growth < 0;
  const lighter = moves
    .filter(improved)
    .sort((a, b) => marks.gravity(b.page) - marks.gravity(a.page) || a.growth - b.growth);
  const others = moves.filter((move) => !improved(move));
  const movesTable = (some: Move[]): Section => marks.table(some, ({ page }) => page, columns);
  const [othersTable, lighterTable] = [movesTable(others), movesTable(lighter)];
  const addedTable = marks.table(added.toSorted(heaviestFirst), (page) => page, [
    { heading: "Bytes", isFigure: true, of: (page) => figureOf(page, "bytes") },
    { heading: "Seconds", isFigure: true, of: (page) => figureOf(page, "seconds") },
  ]);
  return (most) => [
    ...headed(others.every(({ growth }) => growth > 0) ? "Heavier" : "Changed", othersTable(most)),
    ...headed("Lighter", lighterTable(most)),
    ...headed("New pages", addedTable(most)),
    ...(gone.length > 0 ? [`Gone: ${listPaths(gone)}.`] : []),
  ];
}
