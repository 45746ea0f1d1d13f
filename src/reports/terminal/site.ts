// Many pages at a glance: the heaviest, what changed, and the density study.
import { siteChanges } from "../../budget/changes.js";
import { localNames } from "../../budget/diff.js";
import {
  formatBytes,
  formatChange,
  formatList,
  formatNetwork,
  formatNumber,
  formatValue,
  plainText,
  plural,
} from "../../common/format.js";
import { BUCKETS, heaviestFirst, type Page } from "../../model/page.js";
import type { Report } from "../../model/report.js";
import { pathsOf } from "../../model/report.js";
import { densityStudy } from "../study.js";
import { pageLabel } from "../wording.js";
import { type Screen, table } from "./table.js";

const MOST_PAGES = 20;
const MOST_CHANGES = 10;

const rest = (count: number, shown: number, noun: string, { colors }: Screen): string[] =>
  count > shown ? [colors.dim(`  and ${plural(count - shown, noun)}`)] : [];

export function pageTable(report: Report, screen: Screen): string[] {
  const { pages, settings } = report;
  if (pages.length === 0) return [];
  const rowOf = (page: Page): string[] => {
    const { bytes = 0, requests = 0, seconds = 0, "density.text": text = 0 } = page.metrics;
    const label =
      pageLabel(report, page) +
      (page.finalUrl ? ` → ${localNames(page.resources)(page.finalUrl)}` : "") +
      (page.appShell ? " (app shell)" : "");
    return [
      `${page.complete ? "" : "at least "}${formatBytes(bytes)}`,
      formatNumber(requests),
      `${seconds.toFixed(2)} s`,
      formatValue("ratio", text),
      label,
    ];
  };
  const heaviest = pages.toSorted(heaviestFirst).slice(0, MOST_PAGES);
  return [
    `${screen.colors.bold("Pages")} ${screen.colors.dim(`(${settings.devices.join(" and ")}, ${formatNetwork(settings.network)})`)}`,
    ...table([["Bytes", "Requests", "Seconds", "Text", "Page"], ...heaviest.map(rowOf)], screen),
    ...rest(pages.length, MOST_PAGES, "lighter page", screen),
  ];
}

export function changeTable(report: Report, screen: Screen): string[] {
  if (!report.baseline) return [];
  const { resources, added, gone } = siteChanges(report);
  const rows = resources
    .slice(0, MOST_CHANGES)
    .map(({ change, pages }) => [
      formatChange("bytes", change.delta),
      formatNumber(pathsOf(pages).length),
      change.kind,
      change.key,
    ]);
  const lines = [
    ...(rows.length > 0 ? table([["Change", "Pages", "", "Resource"], ...rows], screen) : []),
    ...rest(resources.length, MOST_CHANGES, "smaller change", screen),
    ...(added.length > 0 ? [`  New, so only budgets apply: ${plainText(formatList(pathsOf(added), 5))}`] : []),
    ...(gone.length > 0 ? [`  Gone: ${plainText(formatList(gone, 5))}`] : []),
  ];
  return lines.length > 0
    ? [screen.colors.bold(`Since ${plainText(report.baseline.label ?? "the baseline")}`), ...lines]
    : [];
}

export function densityTable(report: Report, screen: Screen): string[] {
  const { groups, leastDense, excluded } = densityStudy(report);
  if ((groups[0]?.pages ?? 0) + excluded.length < 2) return [];
  const share = (value: number): string => formatValue("ratio", value);
  const rows = groups.flatMap((group) =>
    (["mean", "median"] as const).map((average) => [
      average,
      ...BUCKETS.map((bucket) => share(group[average][bucket])),
      average === "mean" ? `${group.name} (${formatNumber(group.pages)})` : "",
    ]),
  );
  const list = (title: string, items: string[]): string[] =>
    items.length > 0 ? [`  ${title}: ${plainText(formatList(items, 5))}`] : [];
  return [
    screen.colors.bold("Density"),
    ...(rows.length > 0 ? table([["", ...BUCKETS, ""], ...rows], screen) : []),
    ...list(
      "Least dense tenth",
      leastDense.map(({ path, shares }) => `${path} ${share(shares.text)}`),
    ),
    ...list(
      "Not in the averages",
      excluded.map(({ path, kind }) => `${path} (${kind})`),
    ),
  ];
}
