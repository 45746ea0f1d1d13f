// The density study: what a site's documents are made of. Plain data, which each report words in its own way.
import { rulesFor } from "../budget/rules.js";
import { compareText, median, remember, sum } from "../common/collections.js";
import { documentSize } from "../metrics/density.js";
import { BUCKETS, type Buckets, type Page } from "../model/page.js";
import { byPath, type Report } from "../model/report.js";

/** Each bucket's share of a document, as a fraction. */
export type Shares = Record<keyof Buckets, number>;

export interface StudiedPage {
  path: string;
  /** The document's size in UTF-8. */
  size: number;
  shares: Shares;
}

export interface DensityGroup {
  /** A rule's name, or "all pages". */
  name: string;
  pages: number;
  mean: Shares;
  median: Shares;
}

export interface DensityStudy {
  /** All pages first, then each page type by name. Empty if no page could be studied. */
  groups: DensityGroup[];
  /** The tenth of the pages with the least text, least first. */
  leastDense: StudiedPage[];
  /** What is left out of the averages, because its source says nothing of what a visitor reads. */
  excluded: { path: string; kind: "app shell" | "bot challenge" }[];
}

const eachBucket = (value: (bucket: keyof Buckets) => number): Shares =>
  Object.fromEntries(BUCKETS.map((bucket) => [bucket, value(bucket)])) as Shares;

function studied({ path, source: { buckets } }: Page): StudiedPage {
  const size = documentSize(buckets);
  return { path, size, shares: eachBucket((bucket) => buckets[bucket] / Math.max(1, size)) };
}

function summarize(name: string, pages: StudiedPage[]): DensityGroup {
  return {
    name,
    pages: pages.length,
    mean: eachBucket((bucket) => sum(pages, ({ shares }) => shares[bucket]) / pages.length),
    median: eachBucket((bucket) => median(pages.map(({ shares }) => shares[bucket]))),
  };
}

/** A page that was measured on two devices is still one document. */
const oncePerPath = <T extends { path: string }>(items: T[]): T[] => [
  ...new Map(items.map((item) => [item.path, item])).values(),
];

export function densityStudy(report: Pick<Report, "pages" | "unmeasured" | "rules">): DensityStudy {
  const measured = oncePerPath(report.pages);
  const pages = measured.filter(({ appShell }) => !appShell).map(studied);
  const rulesOf = rulesFor(report.rules);
  const types = new Map<string, StudiedPage[]>();
  for (const page of pages)
    for (const type of new Set(rulesOf(page.path).types)) remember(types, type, () => []).push(page);

  const byName = [...types].sort(([a], [b]) => compareText(a, b));
  const challenges = oncePerPath(report.unmeasured.filter(({ kind }) => kind === "challenge"));
  return {
    groups: pages.length ? [summarize("all pages", pages), ...byName.map((type) => summarize(...type))] : [],
    leastDense: pages.toSorted((a, b) => a.shares.text - b.shares.text).slice(0, Math.ceil(pages.length / 10)),
    excluded: [
      ...measured.filter(({ appShell }) => appShell).map(({ path }) => ({ path, kind: "app shell" as const })),
      ...challenges.map(({ path }) => ({ path, kind: "bot challenge" as const })),
    ].sort(byPath),
  };
}
