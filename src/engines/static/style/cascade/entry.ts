// A declaration in the cascade, and the order in which declarations win.
import type { Declaration, Rule } from "../../../../css/parse.js";
import type { Selector } from "../../../../css/selectors/model.js";
import type { Scope } from "../../../../css/selectors/rules.js";
import type { Value } from "../../../../css/values.js";

/** An author's layers count up from 0, and these stand around them. */
export const [DEFAULTS_LAYER, HINTS_LAYER, INLINE_LAYER] = [-2, -1, 2 ** 23];
const [TREE, ORIGIN] = [2 ** 25, 2 ** 41];

export type Reading =
  | { kind: "invalid" }
  | { kind: "value"; value: unknown }
  | { kind: "keyword"; keyword: string }
  | { kind: "variables"; values: Value[] };

export interface Entry {
  declaration: Declaration;
  /** Absent for what an element's own attributes declare. */
  selector: Selector | undefined;
  layer: number;
  /** Its sheet's place among those of its tree, or -1. */
  sheet: number;
  scope: Scope | undefined;
  containers: Rule[];
  /** Its value is read only once it has matched. */
  reading: Reading | undefined;
}

/** Where it would stand if it were not important. `depth` says how many shadow trees further in its rule is. */
export const normalLevelOf = ({ layer }: Entry, depth: number): number =>
  layer < 0 ? layer - ORIGIN : layer - depth * TREE;

/** Origin, importance, tree and layer as one number. The higher wins. */
export function levelOf(entry: Entry, depth: number): number {
  const { declaration, layer } = entry;
  if (!declaration.important) return normalLevelOf(entry, depth);
  return layer < 0 ? 2 * ORIGIN : ORIGIN + depth * TREE + (layer === INLINE_LAYER ? layer : -layer);
}

export const LOWEST_AUTHOR_LEVEL = HINTS_LAYER - ORIGIN;

export const specificityOf = ({ selector }: Entry): number => selector?.specificity ?? 0;

/** Positive if `a` is written after `b`. */
export const compareOrder = (a: Entry, b: Entry): number =>
  a.sheet - b.sheet || a.declaration.offset - b.declaration.offset;

export const strongestFirst = (a: Entry, b: Entry): number =>
  levelOf(b, 0) - levelOf(a, 0) || specificityOf(b) - specificityOf(a) || compareOrder(b, a);
