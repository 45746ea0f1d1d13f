// How pages are named and marked.

import { groupBy } from "../../common/collections.js";
import { formatList, formatValue } from "../../common/format.js";
import { METRIC_BY_ID } from "../../metrics/index.js";
import type { MetricId } from "../../model/metric.js";
import type { Page } from "../../model/page.js";
import { hadOutage } from "../../model/page.js";
import { type Located, pageKey, type Report, type Status } from "../../model/report.js";
import { pageLabel } from "../wording.js";
import { type Column, type Section, table } from "./blocks.js";
import { cell, code } from "./text.js";

/** Their shapes differ as well as their colours. */
export const ICONS: Record<Status, string> = { error: "🛑", fail: "❌", warn: "⚠️", skip: "⏭️", pass: "✅" };
const GRAVITY: Partial<Record<Status, number>> = { error: 3, fail: 2, warn: 1 };

export const listPaths = (paths: readonly string[]): string =>
  formatList(paths.map((path, index) => (index < 3 ? code(path) : "")));

export function figureOf(page: Page, id: MetricId): string {
  const value = page.metrics[id];
  if (value === undefined) return "";
  const { unit } = METRIC_BY_ID[id];
  // With `engine: static` every page with scripts is incomplete, by the user's own choice, and a note says so once.
  const byChoice = page.scriptsNotRun === "chosen" && !hadOutage(page);
  const atLeast = !page.complete && unit !== "ratio" && !byChoice;
  return `${atLeast ? "≥ " : ""}${formatValue(unit, value)}`;
}

/** One entry for a page whose `figuresOf` are the same on all devices. Only the others' labels name their device. */
export function foldDevices<T>(
  report: Report,
  items: readonly T[],
  pageOf: (item: T) => Located,
  figuresOf: (item: T) => unknown,
): { item: T; label: string }[] {
  const { length: devices } = report.settings.devices;
  const alike = groupBy(items, (item) => (devices > 1 ? JSON.stringify([pageOf(item).path, figuresOf(item)]) : item));
  return [...alike.values()].flatMap((same) =>
    same.length === devices
      ? same.slice(0, 1).map((item) => ({ item, label: pageOf(item).path }))
      : same.map((item) => ({ item, label: pageLabel(report, pageOf(item)) })),
  );
}

export interface PageMarks {
  /** Higher for a page with a worse check. */
  gravity(page: Located): number;
  /** A row for each page, marked with its worst check. */
  table<T>(items: readonly T[], pageOf: (item: T) => Located, columns: Column<T>[]): Section;
}

export function pageMarks(report: Report): PageMarks {
  const worst = new Map<string, Status>();
  const gravity = (page: Located): number => GRAVITY[worst.get(pageKey(page)) ?? "pass"] ?? 0;
  for (const check of report.checks)
    if ((GRAVITY[check.status] ?? 0) > gravity(check)) worst.set(pageKey(check), check.status);
  const markOf = (page: Located): string => {
    const status = worst.get(pageKey(page));
    return status ? `${ICONS[status]} ` : "";
  };
  return {
    gravity,
    table(items, pageOf, columns) {
      const rows = foldDevices(report, items, pageOf, (item) => [
        markOf(pageOf(item)),
        columns.map(({ of }) => of(item)),
      ]);
      return (most) =>
        table(rows, most, [
          { heading: "Page", of: ({ item, label }) => markOf(pageOf(item)) + cell(label) },
          ...columns.map((column) => ({ ...column, of: ({ item }: (typeof rows)[number]) => column.of(item) })),
        ]);
    },
  };
}
