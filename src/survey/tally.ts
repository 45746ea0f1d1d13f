// Counts values. Spellings that differ only in spacing or comments are one value.

import { compareText, groupBy, remember, sum } from "../common/collections.js";
import { colorOf, takesColors } from "../css/colors.js";
import { parseValues, stringify, type Value } from "../css/values.js";
import type { Source, Surveyed } from "./sources.js";

export interface ValueCount {
  value: string;
  count: number;
  /** With colours folded: the ways in which it was written, the most used first. */
  spellings?: string[];
}

export interface PropertyCount {
  property: string;
  count: number;
  /** The most used first. */
  values: ValueCount[];
}

/** With no comments, and one space for each run of whitespace. */
export const tidy = (css: string): string => stringify(parseValues(css)).trim();

const isSeparator = (value: Value | undefined): boolean =>
  value === undefined || (value.type === "delim" && (value.text === "," || value.text === "/"));

const tight = (values: Value[]): Value[] =>
  values
    .filter(({ type }, at) => type !== "space" || !(isSeparator(values[at - 1]) || isSeparator(values[at + 1])))
    .map((value) => ({ ...value, children: tight(value.children) }));

const byCount = (a: ValueCount, b: ValueCount): number => b.count - a.count || compareText(a.value, b.value);

function added<T extends ValueCount>(counts: readonly T[], textOf: (count: T) => string): ValueCount[] {
  return [...groupBy(counts, textOf)]
    .map(([value, same]) => ({ value, count: sum(same, ({ count }) => count) }))
    .sort(byCount);
}

/** In `@font-face` these name the font that is defined, and are no use of one. */
const definesFont = ({ rule, property }: Surveyed): boolean =>
  rule.kind === "font-face" && /^font-(family|weight|style|stretch|width)$/.test(property);

/** For each property, how often each text stands as its value. */
function usesIn(sources: readonly Source[]): Map<string, Map<string, number>> {
  const uses = new Map<string, Map<string, number>>();
  for (const { declarations } of sources) {
    for (const declaration of declarations) {
      if (definesFont(declaration)) continue;
      const counts = remember(uses, declaration.property, () => new Map<string, number>());
      counts.set(declaration.value, (counts.get(declaration.value) ?? 0) + 1);
    }
  }
  return uses;
}

/** A value is shown as it is written most often. */
function valuesOf(uses: readonly [string, Map<string, number>][], foldColors: boolean): ValueCount[] {
  const written = uses.flatMap(([property, counts]) => {
    const fold = foldColors && takesColors(property) ? colorOf : undefined;
    return [...counts].map(([text, count]) => {
      const values = parseValues(text);
      const [value, spelling] = [stringify(values, fold).trim(), stringify(values).trim()];
      return { value, spelling, count, key: stringify(tight(values), fold) };
    });
  });
  return [...groupBy(written, ({ key }) => key).values()]
    .map((same) => ({
      value: added(same, ({ value }) => value)[0]?.value ?? "",
      count: sum(same, ({ count }) => count),
      ...(foldColors && { spellings: added(same, ({ spelling }) => spelling).map(({ value }) => value) }),
    }))
    .sort(byCount);
}

/** Of all the properties together. */
export const countValues = (sources: readonly Source[], foldColors: boolean): ValueCount[] =>
  valuesOf([...usesIn(sources)], foldColors);

export function countProperties(sources: readonly Source[], foldColors: boolean): PropertyCount[] {
  return [...usesIn(sources)]
    .map((uses) => ({
      property: uses[0],
      count: sum(uses[1].values(), (count) => count),
      values: valuesOf([uses], foldColors),
    }))
    .sort((a, b) => b.count - a.count || compareText(a.property, b.property));
}
