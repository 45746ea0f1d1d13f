// The values of the font properties that choose a face. Each reader gives undefined for an invalid value.

import { setOf } from "../common/collections.js";
import { angleOf, isLength, numberOf } from "./lengths.js";
import { CSS_WIDE_KEYWORDS } from "./tokens.js";
import { isDelim, keywordOf, onlyKeyword, splitAt, type Value, valueFrom } from "./values.js";

const GENERIC_FAMILIES = setOf("serif sans-serif monospace cursive fantasy system-ui math -webkit-body");
const SYSTEM_FONTS = setOf(`caption icon menu message-box small-caption status-bar -webkit-control -webkit-small-control
  -webkit-mini-control`);
const SIZES = setOf(
  "xx-small x-small small medium large x-large xx-large xxx-large -webkit-xxx-large larger smaller math",
);
const WIDTHS = new Map(
  Object.entries({
    ...{ "ultra-condensed": 50, "extra-condensed": 62.5, condensed: 75, "semi-condensed": 87.5, normal: 100 },
    ...{ "semi-expanded": 112.5, expanded: 125, "extra-expanded": 150, "ultra-expanded": 200 },
  }),
);

/** Stands for any generic family in a list of families. */
export const GENERIC = "\0";
/** The angle that Chromium takes `italic` and a bare `oblique` for. */
export const ITALIC = 14;

function familyOf(words: Value[]): string | undefined {
  if (words.length === 1 && words[0]?.type === "string") return words[0].text.toLowerCase();
  if (words.length === 0 || words.some(({ type }) => type !== "ident")) return undefined;
  if (GENERIC_FAMILIES.has(keywordOf(words[0]))) return words.length === 1 ? GENERIC : undefined;
  const name = words.map(keywordOf).join(" ");
  return CSS_WIDE_KEYWORDS.has(name) || name === "default" ? undefined : name;
}

/** In lower case. */
export function familiesOf(words: Value[]): string[] | undefined {
  const families = splitAt(words, ",").map(familyOf);
  return families.every((family) => family !== undefined) ? families : undefined;
}

export function weightOf(words: Value[], inherited = 400): number | undefined {
  const keyword = onlyKeyword(words);
  if (keyword === "normal" || keyword === "bold") return keyword === "bold" ? 700 : 400;
  if (keyword === "bolder") return inherited < 350 ? 400 : inherited < 550 ? 700 : Math.max(900, inherited);
  if (keyword === "lighter") return inherited < 550 ? Math.min(100, inherited) : inherited < 750 ? 400 : 700;
  const weight = words.length === 1 ? numberOf(words[0]) : undefined;
  if (weight !== undefined && words[0]?.type === "function") return Math.min(1000, Math.max(1, weight));
  return weight !== undefined && weight >= 1 && weight <= 1000 ? weight : undefined;
}

/** In degrees. */
export function slopeOf(words: Value[]): number | undefined {
  const keyword = keywordOf(words[0]);
  if (words.length === 1)
    return keyword === "normal" ? 0 : ["italic", "oblique"].includes(keyword) ? ITALIC : undefined;
  const angle = keyword === "oblique" && words.length === 2 ? angleOf(words[1]) : undefined;
  return angle !== undefined && Math.abs(angle) <= 90 ? angle : undefined;
}

/** In percent. */
export function widthOf(words: Value[]): number | undefined {
  const width = words.length === 1 ? (WIDTHS.get(keywordOf(words[0])) ?? numberOf(words[0], "%")) : undefined;
  return width !== undefined && width >= 0 ? width : undefined;
}

/** A length or percentage that is not negative. */
export const isExtent = (value: Value | undefined): boolean => isLength(value) && Number(value?.number) >= 0;

const isFontSize = (value: Value | undefined): boolean => SIZES.has(keywordOf(value)) || isExtent(value);

export type FontParts = Record<"style" | "variant" | "weight" | "stretch" | "size" | "family", Value[]>;

/** The longhands that the `font` shorthand sets. */
export function splitFont(words: Value[]): FontParts | undefined {
  const normal = [valueFrom("ident", "normal")];
  const parts: FontParts = { style: normal, variant: normal, weight: normal, stretch: normal, size: [], family: [] };
  if (SYSTEM_FONTS.has(onlyKeyword(words))) return { ...parts, family: [valueFrom("ident", "system-ui")] };
  let at = 0;
  for (let taken = 0; taken < 4; taken++) {
    const word = words.slice(at, at + 1);
    const pair = words.slice(at, at + 2);
    const keyword = onlyKeyword(word);
    if (keyword === "normal") at++;
    else if (parts.style === normal && slopeOf(word) !== undefined) {
      parts.style = slopeOf(pair) === undefined ? word : pair;
      at += parts.style.length;
    } else {
      const name = keyword === "small-caps" ? "variant" : WIDTHS.has(keyword) ? "stretch" : weightOf(word) && "weight";
      if (!name || parts[name] !== normal) break;
      parts[name] = word;
      at++;
    }
  }
  parts.size = words.slice(at, ++at);
  if (isDelim(words[at], "/")) {
    const height = words[at + 1];
    if (keywordOf(height) !== "normal" && !isExtent(height) && !(Number(numberOf(height)) >= 0)) return undefined;
    at += 2;
  }
  parts.family = words.slice(at);
  return isFontSize(parts.size[0]) && familiesOf(parts.family) ? parts : undefined;
}
