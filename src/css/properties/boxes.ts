// The properties that decide whether an element has a box, of what kind, and how large.
import { isExtent } from "../fonts.js";
import { keywordOf, onlyKeyword, splitAt, type Value } from "../values.js";
import { isOneOf, keywordProperty, type Longhand, type Reader, readersFor } from "./longhand.js";

export interface Display {
  outer: "none" | "contents" | "inline" | "block";
  /** In `flow` an inline box lies on its parent's lines. `items` are those of a flex or grid container. */
  inner: "flow" | "root" | "items" | "table" | "column";
  isListItem: boolean;
}

const INNER: Record<string, Display["inner"]> = {
  ...{ flow: "flow", ruby: "flow", "flow-root": "root", math: "items" },
  ...{ flex: "items", grid: "items", table: "table" },
};

const display = (outer: Display["outer"], inner: Display["inner"], isListItem = false): Display => ({
  outer,
  inner,
  isListItem,
});

const SINGLE_KEYWORDS = new Map(
  Object.entries({
    none: display("none", "flow"),
    contents: display("contents", "flow"),
    "ruby-text": display("inline", "flow"),
    "inline-block": display("inline", "root"),
    "inline-table": display("inline", "table"),
    "inline-flex inline-grid -webkit-inline-flex -webkit-inline-box": display("inline", "items"),
    "-webkit-flex -webkit-box": display("block", "items"),
    "table-cell table-caption": display("block", "root"),
    "table-row table-row-group table-header-group table-footer-group": display("block", "table"),
    "table-column table-column-group": display("block", "column"),
  }).flatMap(([keywords, value]) => keywords.split(" ").map((keyword) => [keyword, value] as const)),
);

const readDisplay: Reader<Display> = (words) => {
  const single = SINGLE_KEYWORDS.get(onlyKeyword(words));
  if (single) return single;
  const keywords = words.map(keywordOf);
  const outer = keywords.find((keyword) => keyword === "block" || keyword === "inline");
  const inner = keywords.find((keyword) => Object.hasOwn(INNER, keyword));
  const isListItem = keywords.includes("list-item") && (inner ?? "flow").startsWith("flow");
  if (words.length === 0 || [outer, inner, isListItem].filter(Boolean).length < words.length) return undefined;
  return display(
    outer ?? (inner === "ruby" || inner === "math" ? "inline" : "block"),
    INNER[inner ?? ""] ?? "flow",
    isListItem,
  );
};

export const DISPLAY: Longhand<Display> = { readers: { display: readDisplay }, initial: display("inline", "flow") };
export const CONTENT_VISIBILITY = keywordProperty("content-visibility", "visible auto hidden");
export const FLOAT = keywordProperty("float", "none left right inline-start inline-end");
export const POSITION = keywordProperty("position", "static relative absolute fixed sticky");

const isSizeKeyword = isOneOf(`auto none min-content max-content fit-content stretch -webkit-fill-available
  -webkit-min-content -webkit-max-content -webkit-fit-content`);

/** Null where the size is no length or percentage. */
const size = (properties: string): Longhand<Value | null> => ({
  initial: null,
  readers: readersFor(properties, ([word, ...more]) =>
    more.length > 0 ? undefined : isExtent(word) ? word : isSizeKeyword(word) ? null : undefined,
  ),
});

export const WIDTH = size("width inline-size");
export const MAX_WIDTH = size("max-width max-inline-size");
export const MIN_WIDTH = size("min-width min-inline-size");
export const HEIGHT = size("height block-size");

const isContainerType = isOneOf("normal size inline-size scroll-state");
const readTypes: Reader<string[]> = (words) => (words.every(isContainerType) ? words.map(keywordOf) : undefined);
const readNames: Reader<string[]> = (words) =>
  words.every(({ type }) => type === "ident") ? words.map(({ text }) => text) : undefined;

function splitContainer(words: Value[]): { names: string[]; types: string[] } | undefined {
  const [before = [], after = []] = splitAt(words, "/");
  const [names, types] = [readNames(before), readTypes(after)];
  return names && types && { names, types };
}

export const CONTAINER_TYPE: Longhand<string[]> = {
  initial: [],
  readers: { "container-type": readTypes, container: (words) => splitContainer(words)?.types },
};

export const CONTAINER_NAME: Longhand<string[]> = {
  initial: [],
  readers: { "container-name": readNames, container: (words) => splitContainer(words)?.names },
};

/** Keywords of the shorthand come along, which matters only to an animation that is named like one. */
export const ANIMATION_NAME: Longhand<string[]> = {
  initial: [],
  readers: readersFor("animation-name -webkit-animation-name animation -webkit-animation", (words) =>
    words.filter(({ type }) => type === "ident" || type === "string").map(({ text }) => text),
  ),
};
