import { formatChange } from "../../../common/format.js";
import type { ResourceType } from "../../../model/http.js";
import { span } from "./dom.js";
import type { Column } from "./table.js";
import { tag, typeLabel } from "./widgets.js";

interface Change {
  kind: "added" | "removed" | "changed";
  type: ResourceType;
  bytes: number;
}

const wordFor = ({ kind, bytes }: Change): string => (kind !== "changed" ? kind : bytes < 0 ? "shrank" : "grew");

/** The columns that tell how a resource differs from the baseline. */
export const CHANGE_COLUMNS: Column<Change>[] = [
  { label: "Type", cell: ({ type }) => typeLabel(type) },
  { label: "What", cell: (change) => tag(wordFor(change)) },
  {
    label: "Change",
    kind: "number",
    cell: ({ bytes }) => span(`delta ${bytes < 0 ? "pass" : "fail"}`, formatChange("bytes", bytes)),
    sortBy: ({ bytes }) => bytes,
  },
];
