// A page's resources as tables: how they differ from the baseline, and all of them.
import { changesOf } from "../../../../budget/page-changes.js";
import { formatBytes } from "../../../../common/format.js";
import type { Resource } from "../../../../model/page.js";
import type { Details } from "../../data.js";
import { CHANGE_COLUMNS } from "../changes.js";
import { type Child, div, h, span } from "../dom.js";
import { type Column, table } from "../table.js";
import { bar, list, note, section, tag, typeLabel, urlLabel } from "../widgets.js";
import { type PageContext, resourceButton } from "./context.js";
import { traitsOf } from "./dialog.js";

const TITLE = "What changed";

export function diffSection({ before, unlike }: Details, context: PageContext): Child {
  const { page } = context;
  if (!before) return undefined;
  if (unlike) return section(TITLE, "", note(unlike));
  const changes = changesOf(page, before).map((change) => {
    const { url, type } = (change.after ?? change.before) as Resource;
    return { ...change, url, type, bytes: change.delta };
  });
  if (changes.length === 0) return section(TITLE, "", note("Every resource weighs what it did in the baseline."));
  const size = (resource?: Resource): string => (resource ? formatBytes(resource.bytes) : "–");
  const columns: Column<(typeof changes)[number]>[] = [
    {
      label: "Resource",
      kind: "name",
      cell: ({ url, after }) => (after ? resourceButton(context, after) : urlLabel(url)),
    },
    ...CHANGE_COLUMNS,
    { label: "Before", kind: "number", cell: (change) => size(change.before) },
    { label: "Now", kind: "number", cell: (change) => size(change.after) },
  ];
  return section(TITLE, "", table("Changed resources", columns, changes, { first: 6 }).element);
}

export function resourcesSection(context: PageContext): Child {
  const { resources, uncounted } = context.page;
  const largest = resources.reduce((most, { bytes }) => Math.max(most, bytes), 0);
  const columns: Column<Resource>[] = [
    {
      label: "Resource",
      kind: "name",
      cell: (resource) => [resourceButton(context, resource), traitsOf(resource).map(tag)],
      sortBy: ({ url }) => url,
    },
    { label: "Type", cell: ({ type }) => typeLabel(type), sortBy: ({ type }) => type },
    {
      label: "Decoded",
      kind: "number",
      cell: ({ decodedBytes }) => span("muted", formatBytes(decodedBytes)),
      sortBy: ({ decodedBytes }) => decodedBytes,
    },
    {
      label: "On the wire",
      kind: "share",
      cell: ({ bytes, type }) => [formatBytes(bytes), bar(bytes, largest, type)],
      sortBy: ({ bytes }) => bytes,
    },
  ];
  return section(
    "Resources",
    "",
    table("Resources", columns, resources, { first: 10, order: "-On the wire" }).element,
    uncounted.length > 0 && [
      h("h3", {}, "Not counted"),
      list(uncounted, 5, ({ url, reason, message }) => [
        div("grow", urlLabel(url), div("muted", message)),
        tag(reason),
      ]),
    ],
  );
}
