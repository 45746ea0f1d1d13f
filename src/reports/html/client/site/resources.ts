// Resources across the site's pages. Each links to a page that loads it.

import { formatBytes, formatNumber, plural } from "../../../../common/format.js";
import { RESOURCE_TYPES } from "../../../../model/http.js";
import type { Overview, Row, SiteChange, SiteResource } from "../../data.js";
import { CHANGE_COLUMNS } from "../changes.js";
import { type Child, div, h } from "../dom.js";
import { pageLink } from "../route.js";
import { saving } from "../saving.js";
import { sentence } from "../sentence.js";
import { type Column, table } from "../table.js";
import { bar, breakdown, list, section, typeLabel, urlLabel } from "../widgets.js";

const resourceColumn = (rows: Row[]): Column<SiteResource> => ({
  label: "Resource",
  kind: "name",
  cell: ({ url, example }) => h("a", { href: pageLink(rows[example] as Row, url) }, urlLabel(url)),
  sortBy: ({ url }) => url,
});

const PAGES_COLUMN: Column<SiteResource> = {
  label: "Pages",
  kind: "number",
  cell: ({ pages }) => formatNumber(pages),
  sortBy: ({ pages }) => pages,
};

export function changesSection({ changes, rows, baseline }: Overview): Child {
  if (changes.length === 0) return undefined;
  const columns: Column<SiteChange>[] = [resourceColumn(rows), ...CHANGE_COLUMNS, PAGES_COLUMN];
  const { element } = table("Changed resources", columns, changes, { first: 5 });
  return section(
    "What changed",
    `Against ${baseline}. A file whose name only has a new hash is one resource.`,
    element,
  );
}

export function savingsSection({ savings, rows }: Overview): Child {
  if (savings.length === 0) return undefined;
  const items = list(savings, 5, (item) => {
    const row = rows[item.example] as Row;
    const others = item.pages > 1 && ` and ${plural(item.pages - 1, "other page")}`;
    const link = h("a", { href: pageLink(row, item.url) }, urlLabel(row.path));
    return [div("grow", sentence(item.change), div("muted", "On ", link, others)), saving(item)];
  });
  return section(
    "What to fix first",
    "Ranked by the saving over all pages. The figures are for the page named.",
    items,
  );
}

export function sharedSection({ shared, rows, bytesByType }: Overview): Child {
  const measured = rows.filter(({ figures }) => figures[0]?.value !== undefined).length;
  if (measured === 0) return undefined;
  const types = RESOURCE_TYPES.filter((type) => bytesByType[type] > 0).map((type) => ({
    name: type,
    size: bytesByType[type],
    detail: formatBytes(bytesByType[type] / measured),
  }));
  const costOf = ({ bytes, pages }: SiteResource): number => bytes * pages;
  const most = Math.max(...shared.map(costOf));
  const columns: Column<SiteResource>[] = [
    { ...resourceColumn(rows), label: "Shared resource" },
    { label: "Type", cell: ({ type }) => typeLabel(type) },
    { label: "Size", kind: "number", cell: ({ bytes }) => formatBytes(bytes), sortBy: ({ bytes }) => bytes },
    PAGES_COLUMN,
    {
      label: "Over all pages",
      kind: "share",
      cell: (resource) => [formatBytes(costOf(resource)), bar(costOf(resource), most, resource.type)],
      sortBy: costOf,
    },
  ];
  return section(
    "Where the weight is",
    "The average page by type, and the shared resources that cost most. Each page counts as a first visit.",
    breakdown(types),
    shared.length > 0 && table("Shared resources", columns, shared, { first: 8, order: "-Over all pages" }).element,
  );
}
