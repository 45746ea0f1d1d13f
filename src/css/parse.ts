// Splits CSS into rules and declarations in one pass, and recovers from mistakes as CSS Syntax Level 3 says.
// Selectors and values stay text: few of them are ever looked into.

import { setOf } from "../common/collections.js";
import { type Item, matchEnd, scanItem, skipBlanks } from "./scan.js";
import { checkDepth, unescapeName } from "./tokens.js";

export interface Rule {
  /** An at-rule's name in lower case, `style`, or `keyframe` for a step of an animation. */
  kind: string;
  prelude: string;
  parent: Rule | undefined;
  /** It is a style rule or `@scope`, or stands inside one. */
  nests: boolean;
  hasBlock: boolean;
  offset: number;
  /** How many comma-separated parts the prelude has. */
  parts: number;
}

export interface Declaration {
  /** In lower case, unless it is a custom property. */
  property: string;
  value: string;
  important: boolean;
  rule: Rule;
  offset: number;
}

/** Both lists are flat, and in source order. */
export interface Stylesheet {
  rules: Rule[];
  declarations: Declaration[];
}

const GROUPS = setOf("media supports layer container scope starting-style");
const HOLD_DESCRIPTORS = setOf(`keyframe font-face property page counter-style font-palette-values font-feature-values
  position-try view-transition function`);
const STATEMENTS = setOf("import namespace layer");

const holdsDeclarations = ({ kind, nests, parent }: Rule): boolean =>
  nests || HOLD_DESCRIPTORS.has(kind) || (parent !== undefined && HOLD_DESCRIPTORS.has(parent.kind));

function isAllowed(kind: string, hasBlock: boolean, parent: Rule | undefined): boolean {
  if (!hasBlock) return STATEMENTS.has(kind) && (!parent || (kind === "layer" && !parent.nests));
  if (!parent || GROUPS.has(parent.kind) || parent.kind === "style") {
    if (kind === "style" || GROUPS.has(kind)) return true;
    return (kind === "keyframes" || HOLD_DESCRIPTORS.has(kind)) && (!parent?.nests || parent.kind === "scope");
  }
  return parent.kind === "keyframes" ? kind === "keyframe" : parent.kind === "page" && kind !== "style";
}

// No name that matters is longer, and the bound keeps the pattern's stack small.
const NAME =
  /(?!-?\d|-(?![\w\\\u0080-\uffff-]))(?:[\w\u0080-\uffff-]+|\\(?:[\da-f]{1,6}[ \t\n\r\f]?|[^\n\r\f])){1,999}/iy;
const HTML_COMMENT = /<!--|-->/y;

function ruleOf(text: string, item: Item, nameEnd: number, parent: Rule | undefined): Rule | null {
  const { start, end } = item;
  if (end === start || item.isBroken) return null;
  const name = nameEnd < 0 ? "" : unescapeName(text.slice(start + 1, nameEnd)).toLowerCase();
  if (name === "style" || name === "keyframe") return null;
  const kind =
    name === "-webkit-keyframes" ? "keyframes" : name || (parent?.kind === "keyframes" ? "keyframe" : "style");
  const hasBlock = item.stop === "{";
  if (!isAllowed(kind, hasBlock, parent)) return null;
  const nests = kind === "style" || kind === "scope" || (GROUPS.has(kind) && parent?.nests === true);
  const prelude = text.slice(nameEnd < 0 ? start : nameEnd, end);
  return { kind, prelude, parent, nests, hasBlock, offset: start, parts: item.commas + 1 };
}

function declarationOf(text: string, item: Item, nameEnd: number, colon: number, rule: Rule): Declaration | undefined {
  const { start, end, bangs } = item;
  const important =
    bangs === 1 && unescapeName(text.slice(skipBlanks(text, item.bang + 1), end)).toLowerCase() === "important";
  if (item.isBroken || (bangs > 0 && !important)) return undefined;
  const name = unescapeName(text.slice(start, nameEnd));
  const isCustom = name.startsWith("--");
  const value = text.slice(skipBlanks(text, colon + 1), important ? item.beforeBang : end);
  if (value === "" && !isCustom) return undefined;
  return { property: isCustom ? name : name.toLowerCase(), value, important, rule, offset: start };
}

/** With `inside`, the text is that rule's block, as a `style` attribute is. */
export function parseStylesheet(text: string, inside?: Rule): Stylesheet {
  const sheet: Stylesheet = { rules: [], declarations: [] };
  /** The blocks around the open one. That of a dropped rule is null. */
  const outer: (Rule | null | undefined)[] = [];
  let block: Rule | null | undefined = inside;
  let takesDeclarations = inside !== undefined;
  for (let at = skipBlanks(text, 0); at < text.length; at = skipBlanks(text, at)) {
    if (block === undefined && matchEnd(HTML_COMMENT, text, at) >= 0) {
      at = HTML_COMMENT.lastIndex;
      continue;
    }
    const keywordEnd = text[at] === "@" ? matchEnd(NAME, text, at + 1) : -1;
    const nameEnd = takesDeclarations ? matchEnd(NAME, text, at) : -1;
    const colon = nameEnd < 0 ? -1 : skipBlanks(text, nameEnd);
    const mayDeclare = colon >= 0 && text[colon] === ":";
    // A custom property's value may hold braces.
    const stops = mayDeclare && text.startsWith("--", at) ? ";" : takesDeclarations || keywordEnd >= 0 ? ";{" : "{";
    const item = scanItem(text, at, outer.length > 0 ? `${stops}}` : stops);
    at = item.next;

    const isRule = item.stop === "{" || keywordEnd >= 0;
    const rule: Rule | null = isRule && block !== null ? ruleOf(text, item, keywordEnd, block) : null;
    const declaration = !isRule && mayDeclare && block && declarationOf(text, item, nameEnd, colon, block);
    if (rule) sheet.rules.push(rule);
    if (declaration) sheet.declarations.push(declaration);
    if (item.stop === ";") continue;
    if (item.stop === "{") checkDepth(outer.push(block), "blocks");
    block = item.stop === "{" ? rule : outer.pop();
    takesDeclarations = block === null || (block !== undefined && holdsDeclarations(block));
  }
  return sheet;
}

/** The declarations of a `style` attribute. */
export function parseDeclarations(text: string): Declaration[] {
  const rule = { kind: "attribute", prelude: "", parent: undefined, nests: true, hasBlock: true, offset: 0, parts: 0 };
  return parseStylesheet(text, rule).declarations;
}
