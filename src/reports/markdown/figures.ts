// Today's figures: the pages, one page's resources, and the density study.
import { localNames } from "../../budget/diff.js";
import { formatBytes, formatNumber, formatValue } from "../../common/format.js";
import type { MetricId } from "../../model/metric.js";
import { BUCKETS, heaviestFirst, type Page } from "../../model/page.js";
import type { Report } from "../../model/report.js";
import { pathsOf } from "../../model/report.js";
import { densityStudy, type Shares } from "../study.js";
import { type Column, headed, type Section, table } from "./blocks.js";
import { figureOf, listPaths, type PageMarks } from "./names.js";
import { cell, prose } from "./text.js";

const PAGE_COLUMNS: [string, MetricId][] = [
  ["Bytes", "bytes"],
  ["Scripts", "bytes.script"],
  ["Styles", "bytes.stylesheet"],
  ["Images", "bytes.image"],
  ["Requests", "requests"],
  ["Seconds", "seconds"],
  ["Text", "density.text"],
];

export function pagesTable({ pages }: Report, { gravity, table: pageTable }: PageMarks): Section {
  const worstFirst = pages.toSorted((a, b) => gravity(b) - gravity(a) || heaviestFirst(a, b));
  const figures = PAGE_COLUMNS.map(
    ([heading, id]): Column<Page> => ({ heading, isFigure: true, of: (page) => figureOf(page, id) }),
  );
  return pageTable(worstFirst, (page) => page, figures);
}

/** For a run of one page: what it loads, largest first. */
export function resourcesSection({ pages }: Report): Section {
  const tables = pathsOf(pages).length === 1 ? pages : [];
  return (most) =>
    tables.flatMap(({ resources, device }) => {
      const nameOf = localNames(resources);
      return headed(
        `Resources${pages.length > 1 ? ` on ${prose(device)}` : ""}`,
        table(
          resources.toSorted((a, b) => b.bytes - a.bytes),
          most,
          [
            { heading: "Resource", of: ({ url }) => cell(nameOf(url)) },
            { heading: "Type", of: ({ type }) => cell(type) },
            { heading: "Bytes", isFigure: true, of: ({ bytes }) => formatBytes(bytes) },
            { heading: "Loaded by", of: ({ via }) => (via ? cell(via) : "") },
          ],
        ),
      );
    });
}

const shareColumns = <T>(sharesOf: (item: T) => Shares): Column<T>[] =>
  BUCKETS.map((bucket) => ({
    heading: bucket,
    isFigure: true,
    of: (item) => formatValue("ratio", sharesOf(item)[bucket]),
  }));

/** Empty for a single page, which has no averages. */
export function densitySection(report: Report): Section {
  if (pathsOf(report.pages).length < 2) return () => [];
  const { groups, leastDense, excluded } = densityStudy(report);
  if (report.command === "check" && leastDense.length === 0) return () => [];
  const averages = groups.flatMap((group) => (["mean", "median"] as const).map((average) => ({ group, average })));
  const leftOut = (["app shell", "bot challenge"] as const).flatMap((kind) => {
    const paths = excluded.filter((page) => page.kind === kind).map(({ path }) => path);
    return paths.length > 0 ? `Left out of the averages, as ${kind}s: ${listPaths(paths)}.` : [];
  });
  return (most) => [
    ...table(averages, most, [
      {
        heading: "Type",
        of: ({ group, average }) => `${group === groups[0] ? group.name : cell(group.name)}, ${average}`,
      },
      { heading: "Pages", isFigure: true, of: ({ group }) => formatNumber(group.pages) },
      ...shareColumns<(typeof averages)[number]>(({ group, average }) => group[average]),
    ]),
    ...table(leastDense, most, [
      { heading: "Least dense tenth", of: ({ path }) => cell(path) },
      { heading: "Size", isFigure: true, of: ({ size }) => formatBytes(size) },
      ...shareColumns<(typeof leastDense)[number]>(({ shares }) => shares),
    ]),
    ...leftOut,
  ];
}
