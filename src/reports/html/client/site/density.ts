// The density study.

import { formatBytes, formatNumber, formatValue } from "../../../../common/format.js";
import { BUCKETS } from "../../../../model/page.js";
import type { DensityGroup } from "../../../study.js";
import type { Overview } from "../../data.js";
import { type Child, div, h, span } from "../dom.js";
import { pageLink } from "../route.js";
import { type Column, table } from "../table.js";
import { breakdown, list, section, tag, urlLabel } from "../widgets.js";

type Average = DensityGroup & { average: "mean" | "median" };

const averagesOf = (group: DensityGroup): Average[] => [
  { ...group, average: "mean" },
  { ...group, average: "median" },
];

const GROUP_COLUMNS: Column<Average>[] = [
  { label: "Page type", kind: "name", cell: ({ name, average }) => [name, tag(average)] },
  { label: "Pages", kind: "number", cell: ({ pages }) => formatNumber(pages) },
  ...BUCKETS.map(
    (bucket): Column<Average> => ({
      label: bucket,
      kind: "number",
      cell: (row) => formatValue("ratio", row[row.average][bucket]),
    }),
  ),
];

export function densitySection({ study: { groups, leastDense, excluded } }: Overview): Child {
  const [all] = groups;
  if (!all && excluded.length === 0) return undefined;
  const link = (path: string): Child => div("grow", h("a", { href: pageLink({ path }) }, urlLabel(path)));
  return section(
    "What the documents are made of",
    "Each bucket's mean share of the HTML source.",
    all && [
      breakdown(BUCKETS.map((name) => ({ name, size: all.mean[name] }))),
      table("Density by page type", GROUP_COLUMNS, groups.flatMap(averagesOf), { first: 12 }).element,
      h("h3", {}, "The least dense tenth"),
      list(leastDense, 5, ({ path, size, shares }) => [
        link(path),
        span("amount", h("b", {}, formatValue("ratio", shares.text)), ` text in ${formatBytes(size)}`),
      ]),
    ],
    excluded.length > 0 && [
      h("h3", {}, "Left out of the averages"),
      list(excluded, 5, ({ path, kind }) => [link(path), tag(kind)]),
    ],
  );
}
