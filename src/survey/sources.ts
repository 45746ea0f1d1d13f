// From CSS text to the declarations that a survey keeps, each with its place.
import type { Rule, Stylesheet } from "../css/parse.js";

export interface Surveyed {
  /** In its source, counted from 1. */
  line: number;
  rule: Rule;
  property: string;
  value: string;
  important: boolean;
}

/** A stylesheet, a `<style>` element, or the `style` attributes of one page. */
export interface Source {
  kind: "stylesheet" | "style element" | "style attributes";
  /** The file or URL that holds it. */
  name: string;
  declarations: Surveyed[];
}

/** For offsets in any order. */
export function lineFinder(text: string): (offset: number) => number {
  let ends: number[] | undefined;
  return (offset) => {
    ends ??= Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

export const withLines = (declarations: Stylesheet["declarations"], lineAt: (offset: number) => number): Surveyed[] =>
  declarations.map(({ offset, rule, property, value, important }) => ({
    line: lineAt(offset),
    rule,
    property,
    value,
    important,
  }));
