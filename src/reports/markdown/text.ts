// Text from pages and users, made inert. Backslashes would not do: GitHub and GitLab find mentions, references,
// emoji and bare links after escapes are undone, everywhere but in code.
import { plainText, shorten } from "../../common/format.js";

const LONGEST_NAME = 100;
const LONGEST_WORD = 160;
const LONGEST_PROSE = 1000;
const LONGEST_BLOCK = 8000;

/** More backticks than the text has in a row. */
const fenceFor = (text: string, least: number): string =>
  "`".repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));

function span(text: string): string {
  const fence = fenceFor(text, 1);
  const pad = fence.length > 1 ? " " : "";
  return `${fence}${pad}${text}${pad}${fence}`;
}

/** Several lines, as they are. */
export function fenced(text: string): string {
  const lines = shorten(text, LONGEST_BLOCK).split("\n").map(plainText).join("\n");
  const fence = fenceFor(lines, 3);
  return `${fence}text\n${lines}\n${fence}`;
}

/** A path, a URL or a name. */
export const code = (text: string): string => span(plainText(shorten(text, LONGEST_NAME)).trim() || " ");

/** The same in a table, where a pipe ends the cell even in code. Renderers disagree on a backslash before one. */
export const cell = (text: string): string =>
  code(text.includes("|") ? text.replaceAll("\\", "%5C") : text).replaceAll("|", "\\|");

/** Words, numbers and signs that mean nothing to any flavour of Markdown. */
const HARMLESS = /^(?:[+−]?\d[\d,.]*%?|(?!gh-\d)[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*|[→×…–—])?$/iu;
/** Messages set the budget file's keys in backticks. */
const QUOTED = /^`(\w[\w .:-]*)`$/;
/** Such a key, a CSS rule with its block, or a word. */
const TOKEN = /(?:\(?`\w[\w .:-]*`|\S+ \{ [^{}]{1,80} \})[).,;:]*(?!\S)|\S+/g;
/** The signs around a word. A quote or a bracket that opens inside it, as in `loading="lazy"`, closes inside it too. */
const WORD = /^([("']*)([^"(]*(?:"[^"]*"|\([^()]*\))|.*?)([)"'.,;:]*)$/s;

/** A sentence in which anything may be a page's. Whatever is not a plain word becomes code, as suits URLs anyway. */
export function prose(text: string): string {
  const parts: { before: string; word: string; after: string; isCode: boolean }[] = [];
  for (const token of plainText(shorten(text, LONGEST_PROSE)).match(TOKEN) ?? []) {
    const [, before = "", written = "", after = ""] = WORD.exec(plainText(shorten(token, LONGEST_WORD))) ?? [];
    const word = written.replace(QUOTED, "$1");
    const isCode = !HARMLESS.test(written) || (word === "" && after.length > 1);
    const last = parts.at(-1);
    if (isCode && last?.isCode && !last.after && !before) Object.assign(last, { word: `${last.word} ${word}`, after });
    else if (isCode && word === "") parts.push({ before, word: after, after: "", isCode });
    else parts.push({ before, word, after, isCode });
  }
  return parts
    .map(({ before, word, after, isCode }) => before + (isCode ? span(word) : word) + after)
    .join(" ")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2"); // Or it would begin a list.
}
