// Finds where each rule or declaration ends. It leaps from one character that can matter to the next, which in a
// process that has just started is several times as fast as reading every token.
import { checkDepth } from "./tokens.js";

/** The text from one `;`, `{` or `}` to the next, less the whitespace and comments around it. */
export interface Item {
  start: number;
  end: number;
  /** The character that ends it, or "" at the end of the text. */
  stop: string;
  /** Where the next item may start. */
  next: number;
  /** Outside brackets, as are the `!`. */
  commas: number;
  bangs: number;
  /** The last `!`, and the end of what stands before it. */
  bang: number;
  beforeBang: number;
  /** It holds a bad string, a bad address or a stray bracket. */
  isBroken: boolean;
}

const NOTABLE = /[{};()[\]"'\\!,]|\/(?=\*)/g;
const NOT_SPACE = /[^ \t\n\r\f]/g;
const STRING_ENDS: Record<string, RegExp> = { '"': /["\\\n\r\f]/g, "'": /['\\\n\r\f]/g };
const ESCAPE = /\\(?:[\da-f]{1,6}(?:\r\n|[ \t\n\r\f])?|\r\n|.|$)/isy;
const BARE_URL = /(?<=(?<![\w\\#@\u0080-\uffff-])url)\((?![ \t\n\r\f]*["'])/iy;
const NOT_IN_URL = /[^!#-&*-[\]-~\u0080-\uffff]/g;
const BAD_URL_ENDS = /[)\\]/g;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/** The place of the next character that the pattern matches, or the end of the text. */
function find(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

/** The end of a match that starts here, or -1. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

function findUnescaped(pattern: RegExp, text: string, from: number): number {
  let at = find(pattern, text, from);
  while (text[at] === "\\") at = find(pattern, text, matchEnd(ESCAPE, text, at));
  return at;
}

function commentEnd(text: string, start: number): number {
  const at = text.indexOf("*/", start + 2);
  return at < 0 ? text.length : at + 2;
}

/** Past whitespace and comments. */
export function skipBlanks(text: string, from: number): number {
  let at = from;
  for (;;) {
    if (text.charCodeAt(at) <= 32) at = find(NOT_SPACE, text, at);
    if (!text.startsWith("/*", at)) return at;
    at = commentEnd(text, at);
  }
}

/** Moves the item past `url(` with no quotes, inside which nothing is a comment, a string or a bracket. */
function skipUrl(text: string, open: number, item: Item): number {
  const end = find(NOT_SPACE, text, findUnescaped(NOT_IN_URL, text, find(NOT_SPACE, text, open + 1)));
  if (end < text.length && text[end] !== ")") item.isBroken = true;
  return Math.min(text.length, findUnescaped(BAD_URL_ENDS, text, end) + 1);
}

/** Reads from `start`, which is not blank, to the first of the `stops` that stands outside brackets. */
export function scanItem(text: string, start: number, stops: string): Item {
  const item: Item = {
    start,
    end: start,
    stop: "",
    next: 0,
    commas: 0,
    bangs: 0,
    bang: 0,
    beforeBang: 0,
    isBroken: false,
  };
  let closers = "";
  for (let from = start; ; ) {
    const at = find(NOTABLE, text, from);
    let solid = at;
    while (solid > from && text.charCodeAt(solid - 1) <= 32 && " \t\n\r\f".includes(text[solid - 1] as string)) solid--;
    if (solid > from) item.end = solid;
    const character = text[at] ?? "";
    from = at + 1;
    if (character === "" || (closers === "" && stops.includes(character))) {
      item.stop = character;
      item.next = from;
      return item;
    }
    switch (character) {
      case "/":
        from = commentEnd(text, at);
        continue;
      case ",":
        if (closers === "") item.commas++;
        break;
      case "!":
        if (closers !== "") break;
        item.bangs++;
        item.bang = at;
        item.beforeBang = item.end;
        break;
      case ";":
        item.isBroken ||= closers === "";
        break;
      case "\\":
        from = matchEnd(ESCAPE, text, at);
        break;
      case '"':
      case "'":
        from = findUnescaped(STRING_ENDS[character] as RegExp, text, from);
        if (text[from] === character) from++;
        else item.isBroken ||= from < text.length;
        break;
      case "(":
      case "[":
      case "{":
        if (matchEnd(BARE_URL, text, at) >= 0) from = skipUrl(text, at, item);
        else closers = CLOSERS[character] + closers;
        checkDepth(closers.length, "brackets");
        break;
      default:
        if (closers[0] === character) closers = closers.slice(1);
        else item.isBroken = true;
    }
    item.end = from;
  }
}
