// The descriptors of @font-face.

import { setOf } from "../common/collections.js";
import { familiesOf, GENERIC, slopeOf, weightOf, widthOf } from "./fonts.js";
import type { Declaration } from "./parse.js";
import {
  argumentsOf,
  isFunction,
  keywordOf,
  onlyKeyword,
  parseWords,
  splitAt,
  stringify,
  urlOf,
  type Value,
} from "./values.js";

/** Both ends are inside it. */
export type Range = [number, number];

export interface FontFace {
  /** In lower case. */
  family: string;
  /** The addresses that Chromium would try, in order. No `local()` font is taken to be installed. */
  sources: string[];
  weight: Range;
  slope: Range;
  width: Range;
  /** Absent if it is for every character. */
  characters?: Range[];
}

export const FONT_FORMATS = setOf("woff woff2 truetype opentype collection");
export const FONT_TECHNOLOGIES = setOf(`features-opentype features-aat color-colrv0 color-colrv1 color-sbix color-cbdt
  variations palettes`);

function isSupportedFormat([format, ...more]: Value[][]): boolean {
  const [word] = format ?? [];
  const name = word?.type === "string" ? word.text.toLowerCase().replace(/-variations$/, "") : keywordOf(word);
  return more.length === 0 && FONT_FORMATS.has(name);
}

/** A source that is invalid or unsupported is passed over. With none left, the descriptor is invalid. */
function sourcesOf(words: Value[]): string[] | undefined {
  const sources = splitAt(words, ",").filter(([first, ...hints]) => {
    if (isFunction(first, "local")) return hints.length === 0;
    const format = isFunction(hints[0], "format") ? hints.shift() : undefined;
    const tech = isFunction(hints[0], "tech") ? hints.shift() : undefined;
    if (urlOf(first) === undefined || hints.length > 0) return false;
    if (tech && !argumentsOf(tech).every((name) => FONT_TECHNOLOGIES.has(onlyKeyword(name)))) return false;
    return !format || isSupportedFormat(argumentsOf(format));
  });
  if (sources.length === 0) return undefined;
  return sources.flatMap(([first, hint]) => {
    const url = urlOf(first);
    return url === undefined || (!hint && /\.eot$/i.test(url)) ? [] : url;
  });
}

function rangeOf(words: Value[], read: (words: Value[]) => number | undefined, normal: number): Range | undefined {
  if (onlyKeyword(words) === "auto") return [normal, normal];
  const ends = words.map((word) => (/^(bolder|lighter)$/.test(keywordOf(word)) ? undefined : read([word])));
  const isValid = ends.length === 1 || (ends.length === 2 && words.every(({ type }) => type !== "ident"));
  return isValid && ends.every((end) => end !== undefined) ? [Math.min(...ends), Math.max(...ends)] : undefined;
}

function slopesOf(words: Value[]): Range | undefined {
  const [first, ...angles] = words;
  return first && angles.length > 0
    ? rangeOf(angles, (angle) => slopeOf([first, ...angle]), 0)
    : rangeOf(words, slopeOf, 0);
}

function charactersOf(words: Value[]): Range[] | undefined {
  const ranges = splitAt(words, ",").map((part): Range | undefined => {
    const [, from, to] = /^u\+(?:([\da-f]{1,6})-([\da-f]{1,6})|(?=.{1,6}$)[\da-f]*\?*)$/i.exec(stringify(part)) ?? [
      "",
      "",
    ];
    if (from === "") return undefined;
    const mask = stringify(part).slice(2);
    const first = Number.parseInt(from ?? mask.replaceAll("?", "0"), 16);
    const last = Number.parseInt(to ?? mask.replaceAll("?", "f"), 16);
    return first <= last && last <= 0x10ffff ? [first, last] : undefined;
  });
  return ranges.every((range) => range !== undefined) ? ranges : undefined;
}

/** Undefined if the rule lacks a family or a source. */
export function fontFaceOf(declarations: Declaration[]): FontFace | undefined {
  function last<T>(name: RegExp, read: (words: Value[]) => T | undefined): T | undefined {
    const given = declarations.filter(({ property, important }) => name.test(property) && !important);
    return given.map(({ value }) => read(parseWords(value))).findLast((value) => value !== undefined);
  }
  const family = last(/^font-family$/, (words) => {
    const families = familiesOf(words);
    return families?.length === 1 && families[0] !== GENERIC ? families[0] : undefined;
  });
  const sources = last(/^src$/, sourcesOf);
  if (family === undefined || !sources) return undefined;
  return {
    family,
    sources,
    weight: last(/^font-weight$/, (words) => rangeOf(words, weightOf, 400)) ?? [400, 400],
    slope: last(/^font-style$/, slopesOf) ?? [0, 0],
    width: last(/^font-stretch$/, (words) => rangeOf(words, widthOf, 100)) ?? [100, 100],
    characters: last(/^unicode-range$/, charactersOf),
  };
}
