// A table that sorts by any column with a `sortBy`, and draws its rows in steps.
import { type Child, div, fill, h } from "./dom.js";
import { inSteps } from "./widgets.js";

export interface Column<T> {
  label: string;
  cell(row: T): Child;
  /** Rows with no value go last in either direction. */
  sortBy?(row: T): number | string | undefined;
  /** A `name` column tells the rows apart, takes the spare width and sorts upwards first. The others sort downwards. */
  kind?: "name" | "number" | "share" | "figure";
}

interface Options {
  /** How many rows to draw at first. */
  first: number;
  /** A column's label, after "-" for downwards. By default the rows keep their order. */
  order?: string;
  onSort?(order: string): void;
}

export interface Table<T> {
  element: HTMLElement;
  show(rows: readonly T[]): void;
}

function sorted<T>(rows: readonly T[], columns: Column<T>[], order: string): readonly T[] {
  const sortBy = columns.find(({ label }) => order === label || order === `-${label}`)?.sortBy;
  if (!sortBy) return rows;
  const sign = order.startsWith("-") ? -1 : 1;
  return rows
    .map((row) => ({ row, key: sortBy(row) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
      return a === b ? 0 : a < b ? -sign : sign;
    })
    .map(({ row }) => row);
}

export function table<T>(name: string, columns: Column<T>[], initial: readonly T[], options: Options): Table<T> {
  let { order = "" } = options;
  let rows = initial;
  const body = h("tbody");
  const footer = div("");

  const sort = ({ label, kind }: Column<T>): void => {
    const [first, second] = kind === "name" ? [label, `-${label}`] : [`-${label}`, label];
    order = order === first ? second : first;
    options.onSort?.(order);
    show(rows);
  };
  const headers = columns.map((column) => {
    const button = column.sortBy && h("button", { type: "button", onclick: () => sort(column) }, column.label);
    return h("th", { scope: "col", class: column.kind }, button ?? column.label);
  });
  const draw = (row: T): Element =>
    h(
      "tr",
      {},
      columns.map(({ cell, kind, label }) => h("td", { class: kind, "data-label": label }, cell(row))),
    );

  function show(next: readonly T[]): void {
    rows = next;
    for (const [index, header] of headers.entries()) {
      const label = columns[index]?.label;
      header.ariaSort = order === label ? "ascending" : order === `-${label}` ? "descending" : null;
    }
    fill(footer, inSteps(body, sorted(rows, columns, order), options.first, draw));
  }

  show(rows);
  const element = h("table", {}, h("thead", {}, h("tr", {}, headers)), body);
  return {
    element: div(
      "table",
      h("div", { class: "scroll", role: "group", "aria-label": name, tabindex: 0 }, element),
      footer,
    ),
    show,
  };
}
