// @supports, answered from a table of what Chromium takes, which scripts/chromium-properties.mjs writes.

import { setOf } from "../common/collections.js";
import table from "./chromium-properties.json" with { type: "json" };
import { isColor } from "./colors.js";
import { evaluateCondition } from "./conditions.js";
import { FONT_FORMATS, FONT_TECHNOLOGIES } from "./font-face.js";
import { isImage } from "./images.js";
import { angleOf, isLengthUnit, MATH_FUNCTIONS } from "./lengths.js";
import { parseDeclarations } from "./parse.js";
import { DISPLAY } from "./properties/boxes.js";
import { IMAGE_PROPERTIES } from "./properties/images.js";
import { parseSelectors } from "./selectors/parse.js";
import { CSS_WIDE_KEYWORDS } from "./tokens.js";
import {
  isParentheses,
  isSubstitution,
  keywordOf,
  onlyKeyword,
  parseWords,
  someValue,
  stringify,
  urlOf,
  type Value,
  withoutSpaces,
} from "./values.js";

const OTHER_FUNCTIONS =
  /^(?:(?:translate|scale|rotate|skew)(?:[xyz]|3d)?|matrix(?:3d)?|perspective|repeat|minmax|fit-content|cubic-bezier|steps|linear|scroll|view|anchor|anchor-size|calc-size|ray|path|rect|inset|xywh|circle|ellipse|polygon|shape|superellipse|sibling-index|sibling-count)$/;
const AT_RULES =
  setOf(`charset container counter-style font-face font-feature-values font-palette-values function import
  keyframes layer media namespace page position-try property scope starting-style supports view-transition`);

function typesOf(word: Value): string[] {
  const { type, text, number } = word;
  if (isColor(word)) return ["<color>", "<name>", keywordOf(word)];
  if (isImage(word)) return [urlOf(word) === undefined ? "<image>" : "<url>"];
  if (type === "ident") return [keywordOf(word), text.startsWith("--") ? "<dashed>" : "<name>"];
  if (type === "string") return ["<string>"];
  if (type === "function" && MATH_FUNCTIONS.has(text))
    return ["<length>", "<number>", "<integer>", "<angle>", "<time>"];
  if (type !== "number") return [];
  if (text === "") return [number === 0 ? "<zero>" : Number.isInteger(number) ? "<integer>" : "<number>"];
  if (text === "%" || text === "fr" || isLengthUnit(text)) return [text === "%" ? "<percentage>" : "<length>"];
  return angleOf(word) !== undefined ? ["<angle>"] : /^m?s$/.test(text) ? ["<time>"] : [];
}

/** Where the cascade has no grammar for the property, each word is judged alone and their order is not. */
function supportsDeclaration(text: string): boolean {
  const [declaration, ...more] = parseDeclarations(text);
  if (!declaration || more.length > 0) return false;
  const { property, value } = declaration;
  if (property.startsWith("--")) return true;
  const row = Object.entries(table).find(([names]) => ` ${names} `.includes(` ${property} `));
  if (!row) return false;
  const words = parseWords(value);
  if (CSS_WIDE_KEYWORDS.has(onlyKeyword(words)) || someValue(words, isSubstitution)) return true;
  const read = [DISPLAY, ...IMAGE_PROPERTIES].find(({ readers }) => property in readers)?.readers[property];
  if (read) return read(words) !== undefined;
  const taken = setOf(row[1]);
  const isTaken = (word: Value): boolean =>
    typesOf(word).some((type) => taken.has(type)) || (word.type === "function" && OTHER_FUNCTIONS.test(word.text));
  // A word that is valid only beside another, such as `safe` or `span`, is not in the table.
  const isPlausible = (word: Value): boolean => isTaken(word) || !/^-(?:moz|ms|o|apple)-/.test(word.text);
  return words.some(isTaken) && words.every(isPlausible);
}

function supportsTerm(term: Value): boolean {
  if (isParentheses(term)) return supportsDeclaration(stringify(term.children));
  const words = withoutSpaces(term.children);
  switch (term.text) {
    case "selector":
      return parseSelectors(term.children, { strict: true })?.length === 1 && !isVendorPseudoElement(term.children);
    case "font-format":
      return FONT_FORMATS.has(onlyKeyword(words));
    case "font-tech":
      return FONT_TECHNOLOGIES.has(onlyKeyword(words));
    default:
      return term.text === "at-rule" && words.length === 1 && AT_RULES.has(stringify(words).slice(1).toLowerCase());
  }
}

/** Any `::-webkit-` name parses, but only those that exist are supported. */
const isVendorPseudoElement = (values: Value[]): boolean =>
  /::-webkit-(?!scrollbar|resizer|slider|progress|meter|search|input|inner|file|color|calendar|date|media)/i.test(
    stringify(values),
  );

/** Undefined if the words are no condition. */
export function supports(words: Value[]): boolean | undefined {
  const truth = evaluateCondition(words, (term) => Number(supportsTerm(term)));
  return truth === undefined ? undefined : truth === 1;
}

/** The argument of `supports()`, which may also be a bare declaration. Undefined if that is not supported. */
export const supportsArgument = ({ children }: Value): boolean | undefined =>
  supports(withoutSpaces(children)) ?? (supportsDeclaration(stringify(children)) || undefined);
