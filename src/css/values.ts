// CSS component values: the form in which selectors, conditions and values are read.
import * as Token from "css-tree/tokenizer";
import { string, url } from "css-tree/utils";
import { checkDepth, closerOf, isStray, unescapeName } from "./tokens.js";

export interface Value {
  type: "ident" | "string" | "url" | "hash" | "number" | "delim" | "space" | "function" | "block" | "bad";
  /** With escapes decoded. A function's name and a number's unit are in lower case. For a block, its opening bracket. */
  text: string;
  /** As written. For a function or block, up to its opening bracket. */
  source: string;
  number: number;
  children: Value[];
}

const NO_CHILDREN: Value[] = [];

export const valueFrom = (type: Value["type"], text: string, source = text, number = 0): Value => ({
  type,
  text,
  source,
  number,
  children: NO_CHILDREN,
});

const SPACE = valueFrom("space", " ");

// The library decodes a character at a time, which is too slow for an image written into the sheet.
const stringIn = (source: string): string =>
  source.includes("\\") || source.at(-1) !== source[0] ? string.decode(source) : source.slice(1, -1);
const addressIn = (source: string): string =>
  source.includes("\\") || !source.endsWith(")") ? url.decode(source) : source.slice("url(".length, -1).trim();

function readToken(type: number, source: string): Value {
  switch (type) {
    case Token.Ident:
      return valueFrom("ident", unescapeName(source), source);
    case Token.String:
      return valueFrom("string", stringIn(source), source);
    case Token.Url:
      return valueFrom("url", addressIn(source), source);
    case Token.Hash:
      return valueFrom("hash", unescapeName(source.slice(1)), source);
    case Token.Function:
      return valueFrom("function", unescapeName(source.slice(0, -1)).toLowerCase(), source);
    case Token.Number:
    case Token.Percentage:
    case Token.Dimension: {
      const digits = Token.consumeNumber(source, 0);
      const unit = unescapeName(source.slice(digits)).toLowerCase();
      return valueFrom("number", unit, source, Number(source.slice(0, digits)));
    }
    default:
      return valueFrom(isStray(type) ? "bad" : closerOf(type) ? "block" : "delim", source);
  }
}

/** Comments are dropped, and each run of whitespace is one `space`. */
export function parseValues(text: string): Value[] {
  const top: Value[] = [];
  const open: { closer: number; outer: Value[] }[] = [];
  let list = top;
  Token.tokenize(text, (type, from, to) => {
    if (type === Token.Comment) return;
    if (type === Token.WhiteSpace) {
      if (list.at(-1) !== SPACE) list.push(SPACE);
    } else if (type === open.at(-1)?.closer) list = open.pop()?.outer ?? top;
    else {
      const value = readToken(type, text.slice(from, to));
      list.push(value);
      const closer = closerOf(type);
      if (!closer) return;
      checkDepth(open.push({ closer, outer: list }), "brackets");
      list = value.children = [];
    }
  });
  return top;
}

export const withoutSpaces = (values: Value[]): Value[] => values.filter(({ type }) => type !== "space");

export const parseWords = (text: string): Value[] => withoutSpaces(parseValues(text));

export const trimSpaces = (values: Value[]): Value[] =>
  values.slice(values[0]?.type === "space" ? 1 : 0, values.at(-1)?.type === "space" ? -1 : undefined);

export const isDelim = (value: Value | undefined, text: string): boolean =>
  value?.type === "delim" && value.text === text;

export const isFunction = (value: Value | undefined, name: string): boolean =>
  value?.type === "function" && value.text === name;

export const isParentheses = (value: Value | undefined): value is Value & { type: "block" } =>
  value?.type === "block" && value.text === "(";

/** An identifier in lower case, or "" for anything else. */
export const keywordOf = (value: Value | undefined): string =>
  value?.type === "ident" ? value.text.toLowerCase() : "";

/** The same, for a list that holds nothing else. */
export const onlyKeyword = (values: Value[]): string => (values.length === 1 ? keywordOf(values[0]) : "");

export function splitAt(values: Value[], delimiter: string): Value[][] {
  const parts: Value[][] = [[]];
  for (const value of values) {
    if (isDelim(value, delimiter)) parts.push([]);
    else parts.at(-1)?.push(value);
  }
  return parts;
}

/** A function's comma-separated arguments, less whitespace. */
export const argumentsOf = ({ children }: Value): Value[][] => splitAt(withoutSpaces(children), ",");

/** The address in `url(a)` or `url("a")`. */
export function urlOf(value: Value | undefined): string | undefined {
  if (value?.type === "url") return value.text;
  const words = value && isFunction(value, "url") ? withoutSpaces(value.children) : [];
  // The tokenizer does not know `url` when it is written with an escape.
  if (value?.source.includes("\\") && words.length > 0 && words[0]?.type !== "string") return stringify(words);
  return words.length === 1 && words[0]?.type === "string" ? words[0].text : undefined;
}

/** Whether the test holds for a value at any depth. */
export const someValue = (values: Value[], test: (value: Value) => boolean): boolean =>
  values.some((value) => test(value) || someValue(value.children, test));

const CLOSING: Record<string, string> = { "[": "]", "{": "}" };

export function stringify(values: Value[], replace?: (value: Value) => string | undefined): string {
  let text = "";
  for (const value of values) {
    const replacement = replace?.(value);
    text += replacement ?? value.source;
    if (replacement === undefined && (value.type === "function" || value.type === "block"))
      text += stringify(value.children, replace) + (CLOSING[value.source] ?? ")");
  }
  return text;
}

/** It stands for other values, which are known only for one element. */
export const isSubstitution = (value: Value): boolean =>
  value.type === "function" && (value.text === "var" || value.text === "env" || value.text === "if");
