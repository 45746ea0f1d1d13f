// The css.* metrics. They are computed for every page, so each stylesheet is counted once a run.
import { remember, sum } from "../common/collections.js";
import type { CssCounts } from "../model/page.js";
import { colorsIn, takesColors } from "./colors.js";
import { splitFont } from "./fonts.js";
import type { Stylesheet } from "./parse.js";
import { CSS_WIDE_KEYWORDS } from "./tokens.js";
import { parseValues, parseWords, stringify } from "./values.js";

interface Tally extends Omit<CssCounts, "colors" | "fontSizes"> {
  colors: Set<string>;
  fontSizes: Set<string>;
}

const tallies = new WeakMap<Stylesheet, Tally>();
/** Spares most values the parser: plain lengths, and a variable with no fallback. */
const COLORLESS = /^(?:(?:[-\d.]+[a-z%]*(?: |$)){1,4}|var\(--[\w-]+\))$/;

function tallyOf({ rules, declarations }: Stylesheet): Tally {
  const styleRules = rules.filter(({ kind }) => kind === "style");
  const colored = new Set<string>();
  const sizes = new Set<string>();
  const colorProperties = new Map<string, boolean>();
  let important = 0;
  for (const declaration of declarations) {
    const { property, value } = declaration;
    if (declaration.important) important++;
    if (property === "font-size") sizes.add(value);
    else if (property === "font") sizes.add(stringify(splitFont(parseWords(value))?.size ?? []));
    else if (remember(colorProperties, property, () => takesColors(property))) colored.add(value);
  }
  const fontSizes = [...sizes].map((size) => stringify(parseValues(size)).toLowerCase().replace(/^0\./, "."));
  return {
    rules: styleRules.length,
    selectors: sum(styleRules, ({ parts }) => parts),
    declarations: declarations.length,
    important,
    colors: new Set([...colored].flatMap((value) => (COLORLESS.test(value) ? [] : colorsIn(parseValues(value))))),
    fontSizes: new Set(fontSizes.filter((size) => size !== "" && !CSS_WIDE_KEYWORDS.has(size))),
  };
}

/** The size of the union, without going through the largest set. */
function distinct(sets: Set<string>[]): number {
  const [largest = new Set<string>(), ...others] = sets.sort((a, b) => b.size - a.size);
  return largest.size + new Set(others.flatMap((set) => [...set].filter((item) => !largest.has(item)))).size;
}

/** A stylesheet that is listed twice counts once. */
export function countCss(sheets: Iterable<Stylesheet>): CssCounts {
  const all = [...new Set(sheets)].map((sheet) => remember(tallies, sheet, () => tallyOf(sheet)));
  return {
    rules: sum(all, ({ rules }) => rules),
    selectors: sum(all, ({ selectors }) => selectors),
    declarations: sum(all, ({ declarations }) => declarations),
    important: sum(all, ({ important }) => important),
    colors: distinct(all.map(({ colors }) => colors)),
    fontSizes: distinct(all.map(({ fontSizes }) => fontSizes)),
  };
}
