// The table of pages, with its filter.

import { groupBy } from "../../../../common/collections.js";
import { formatNumber, plural, shorten } from "../../../../common/format.js";
import { METRIC_BY_ID } from "../../../../metrics/index.js";
import type { MetricId } from "../../../../model/metric.js";
import type { Overview, Row } from "../../data.js";
import { WORST_FIRST } from "../../figures.js";
import { type Child, div, h } from "../dom.js";
import { figure, metricName } from "../figure.js";
import { currentRoute, noteInRoute, pageLink } from "../route.js";
import { type Column, table } from "../table.js";
import { mark, STATUS_WORDS, section, tag } from "../widgets.js";

const weightOf = ({ figures }: Row): number => figures[0]?.value ?? 0;

function growthOf({ figures: [weight] }: Row): number | undefined {
  return weight?.value === undefined || weight.before === undefined ? undefined : weight.value - weight.before;
}

const rankOf = ({ status = "pass" }: Row): number => WORST_FIRST.indexOf(status);

function nameColumn(showDevice: boolean): Column<Row> {
  const cell = (row: Row): Child => {
    const tags = [...(showDevice ? [row.device] : []), ...row.tags].map(tag);
    const link = h("a", { href: pageLink(row) }, shorten(row.path, 120));
    return div("named", row.status && mark(row.status), div("grow", link, tags, div("subtitle", row.title)));
  };
  return { label: "Page", kind: "name", cell, sortBy: ({ path }) => path };
}

function metricColumn(id: MetricId, index: number, rows: Row[]): Column<Row> {
  const sortBy = ({ figures }: Row): number | undefined => figures[index]?.value;
  const largest =
    METRIC_BY_ID[id].unit === "ratio" ? 1 : rows.reduce((most, row) => Math.max(most, sortBy(row) ?? 0), 0);
  const cell = ({ figures, atLeast }: Row): Child => figure(id, figures[index] ?? {}, { atLeast, largest });
  return { label: metricName(id), kind: "figure", cell, sortBy };
}

/** The choices of the filter that have any page. */
function subsetsOf(rows: Row[]): Map<string, Row[]> {
  const byStatus = groupBy(rows, ({ status }) => status);
  const subsets: [string, Row[]][] = [
    ...WORST_FIRST.map((status): [string, Row[]] => [STATUS_WORDS[status], byStatus.get(status) ?? []]),
    ["Heavier", rows.filter((row) => (growthOf(row) ?? 0) > 0)],
    ["Lighter", rows.filter((row) => (growthOf(row) ?? 0) < 0)],
  ];
  return new Map([["All", rows], ...subsets.filter(([, subset]) => subset.length > 0)]);
}

export function pagesSection({ rows: byPath, columns, settings }: Overview): Child {
  if (byPath.length === 0) return undefined;
  const route = currentRoute();
  const rows = byPath.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || (growthOf(b) ?? 0) - (growthOf(a) ?? 0) || weightOf(b) - weightOf(a),
  );
  const searchable = new Map(
    rows.map((row) => [row, [row.path, row.title, row.device, ...row.tags].join(" ").toLowerCase()]),
  );
  const subsets = subsetsOf(rows);
  const pages = table(
    "Pages",
    [nameColumn(settings.devices.length > 1), ...columns.map((id, index) => metricColumn(id, index, rows))],
    [],
    { first: 12, order: route.get("sort") ?? "", onSort: (order) => noteInRoute("sort", order) },
  );

  let chosen = route.get("show") ?? "All";
  const count = h("span", { class: "muted", role: "status" });
  const search = h("input", { type: "search", placeholder: "Filter by path or title", "aria-label": "Filter pages" });
  const chips = [...subsets].map(([name, { length }]) => {
    const onclick = (): void => {
      chosen = name;
      noteInRoute("show", name === "All" ? "" : name);
      update();
    };
    return h("button", { type: "button", value: name, onclick }, `${name} `, h("b", {}, formatNumber(length)));
  });

  function update(): void {
    const words = search.value.toLowerCase().split(/\s+/);
    const subset = subsets.get(chosen) ?? rows;
    const found = subset.filter((row) => words.every((word) => searchable.get(row)?.includes(word)));
    for (const chip of chips) chip.ariaPressed = String(subsets.get(chip.value) === subset);
    count.textContent = `${found.length < rows.length ? `${formatNumber(found.length)} of ` : ""}${plural(rows.length, "page")}`;
    pages.show(found);
  }

  search.value = route.get("filter") ?? "";
  search.addEventListener("input", update);
  // Not on every key: Safari throws once the history is changed 100 times in 10 seconds.
  search.addEventListener("change", () => noteInRoute("filter", search.value));
  update();
  const controls = div("controls", search, chips.length > 1 && div("chips", chips), count);
  const budgeted = rows.some(({ figures }) => figures.some(({ limit }) => limit !== undefined));
  return section(
    "Pages",
    `Worst first.${budgeted ? " The notch in a bar is the page's budget." : ""}`,
    controls,
    pages.element,
  );
}
