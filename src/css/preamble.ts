// The rules that only count at the top of a sheet: @import and @namespace.
import { remember } from "../common/collections.js";
import type { Rule, Stylesheet } from "./parse.js";
import { selectorsOf } from "./selectors/rules.js";
import { supportsArgument } from "./supports.js";
import { isFunction, keywordOf, parseWords, splitAt, urlOf, type Value, withoutSpaces } from "./values.js";

export interface Import {
  rule: Rule;
  href: string;
  /** The path of the layer that it goes into, which is empty for one with no name. */
  layer: string[] | undefined;
  media: Value[];
  /** Chromium fetches it either way. */
  isSupported: boolean;
}

export interface Preamble {
  imports: Import[];
  namespaces: Map<string, string> | undefined;
}

/** The paths in `a.b, c`. Undefined if one is invalid. */
export function layerPathsOf(words: Value[]): string[][] | undefined {
  const paths = splitAt(words, ",").map((name) => splitAt(name, "."));
  const isValid = paths.flat().every((part) => part.length === 1 && part[0]?.type === "ident");
  return isValid ? paths.map((path) => path.flat().map(({ text }) => text)) : undefined;
}

const addressOf = (word: Value | undefined): string | undefined => (word?.type === "string" ? word.text : urlOf(word));

function importOf(rule: Rule): Import | undefined {
  const words = parseWords(rule.prelude);
  const href = addressOf(words.shift());
  const [next] = words;
  const named = next && isFunction(next, "layer") ? layerPathsOf(withoutSpaces(next.children)) : undefined;
  const layer = keywordOf(next) === "layer" ? [] : named?.length === 1 ? named[0] : undefined;
  if (layer) words.shift();
  const condition = isFunction(words[0], "supports") ? words.shift() : undefined;
  const isSupported = condition ? supportsArgument(condition) : true;
  return href === undefined || isSupported === undefined ? undefined : { rule, href, layer, media: words, isSupported };
}

function readPreamble({ rules }: Stylesheet): Preamble {
  const preamble: Preamble = { imports: [], namespaces: undefined };
  if (!rules.some(({ kind }) => kind === "import" || kind === "namespace")) return preamble;
  let hasBegun = false;
  for (const rule of rules) {
    if (rule.parent) continue;
    if (rule.kind === "import") {
      const found = preamble.namespaces ? undefined : importOf(rule);
      if (!found) continue;
      preamble.imports.push(found);
    } else if (rule.kind === "namespace") {
      const words = parseWords(rule.prelude);
      const uri = addressOf(words.pop());
      if (uri !== undefined) preamble.namespaces = (preamble.namespaces ?? new Map()).set(words[0]?.text ?? "", uri);
    } else if (rule.kind === "layer" && !rule.hasBlock && !hasBegun) continue;
    // An invalid rule is as good as none.
    else if (rule.kind === "style" && !selectorsOf(rule, preamble.namespaces)) continue;
    else break;
    hasBegun = true;
  }
  return preamble;
}

const preambles = new WeakMap<Stylesheet, Preamble>();

export const preambleOf = (sheet: Stylesheet): Preamble => remember(preambles, sheet, () => readPreamble(sheet));
