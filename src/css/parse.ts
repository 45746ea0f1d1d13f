// Splits CSS into rules and declarations in one pass, and recovers from mistakes as CSS Syntax Level 3 says.
// Selectors and values stay text: few of them are ever looked into.
import * as Token from "css-tree/tokenizer";
import { checkDepth, closerOf, isStray, setOf, unescapeName } from "./tokens.js";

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

/** With `inside`, the text is that rule's block, as a `style` attribute is. */
export function parseStylesheet(text: string, inside?: Rule): Stylesheet {
  const sheet: Stylesheet = { rules: [], declarations: [] };
  /** The open blocks. That of a dropped rule is null. */
  const blocks: (Rule | null)[] = [];
  const brackets: number[] = [];
  let block: Rule | null | undefined = inside;
  let takesDeclarations = inside !== undefined;
  // The rule or declaration being read. Its tokens are counted outside brackets, less whitespace and comments.
  let [count, first, start, nameEnd, valueStart, end, parts, bangs, bang, beforeBang] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  let [hasColon, broken, lastStart] = [false, false, 0];

  function enter(rule: Rule | null | undefined): void {
    block = rule;
    takesDeclarations = rule === null || (rule !== undefined && holdsDeclarations(rule));
    count = 0;
  }

  function addRule(hasBlock: boolean): Rule | null {
    if (block === null || count === 0 || broken) return null;
    const isAt = first === Token.AtKeyword;
    const name = isAt ? unescapeName(text.slice(start + 1, nameEnd)).toLowerCase() : "";
    if (name === "style" || name === "keyframe") return null;
    const plain = block?.kind === "keyframes" ? "keyframe" : "style";
    const kind = name === "-webkit-keyframes" ? "keyframes" : name || plain;
    if (!isAllowed(kind, hasBlock, block)) return null;
    const nests = kind === "style" || kind === "scope" || (GROUPS.has(kind) && block?.nests === true);
    const prelude = text.slice(isAt ? nameEnd : start, end);
    const rule = { kind, prelude, parent: block, nests, hasBlock, offset: start, parts };
    sheet.rules.push(rule);
    return rule;
  }

  function addDeclaration(): void {
    if (!block || !hasColon || broken) return;
    const important =
      bangs === 1 && bang === count - 1 && unescapeName(text.slice(lastStart, end)).toLowerCase() === "important";
    const name = unescapeName(text.slice(start, nameEnd));
    const isCustom = name.startsWith("--");
    const value = count > (important ? 4 : 2) ? text.slice(valueStart, important ? beforeBang : end) : "";
    if ((bangs > 0 && !important) || (value === "" && !isCustom)) return;
    const property = isCustom ? name : name.toLowerCase();
    sheet.declarations.push({ property, value, important, rule: block, offset: start });
  }

  function endItem(): void {
    if (count > 0 && first === Token.AtKeyword) addRule(false);
    else if (count > 0 && takesDeclarations) addDeclaration();
    count = 0;
  }

  /** Whether the token is a part of the item being read, and not what ends it. */
  function continuesItem(type: number): boolean {
    if (type === Token.Semicolon && (takesDeclarations || (count > 0 && first === Token.AtKeyword))) {
      endItem();
    } else if (type === Token.RightCurlyBracket && blocks.length > 0) {
      endItem();
      blocks.pop();
      enter(blocks.length > 0 ? blocks[blocks.length - 1] : inside);
    } else if (type === Token.LeftCurlyBracket) {
      if (takesDeclarations && count > 0 && hasColon && text.startsWith("--", start)) return true;
      const rule = addRule(true);
      checkDepth(blocks.push(rule), "blocks");
      enter(rule);
    } else return count > 0 || block !== undefined || (type !== Token.CDO && type !== Token.CDC);
    return false;
  }

  function noteToken(type: number, from: number, to: number): void {
    count++;
    if (count === 1) {
      first = type;
      start = from;
      nameEnd = to;
      parts = 1;
      bangs = 0;
      hasColon = broken = false;
    } else if (count === 2) hasColon = first === Token.Ident && type === Token.Colon;
    else if (count === 3) valueStart = from;
    if (type === Token.Comma) parts++;
    else if (type === Token.Semicolon) broken = true;
    else if (type === Token.Delim && text[from] === "!") {
      bangs++;
      bang = count;
      beforeBang = end;
    }
    lastStart = from;
  }

  Token.tokenize(text, (type, from, to) => {
    if (type === Token.WhiteSpace || type === Token.Comment) return;
    if (brackets.length === 0) {
      if (!continuesItem(type)) return;
      noteToken(type, from, to);
    }
    end = to;
    const closer = closerOf(type);
    if (closer) checkDepth(brackets.push(closer), "brackets");
    else if (brackets.length > 0 && type === brackets[brackets.length - 1]) brackets.pop();
    else if (isStray(type)) broken = true;
  });
  endItem();
  return sheet;
}

/** The declarations of a `style` attribute. */
export function parseDeclarations(text: string): Declaration[] {
  const rule = { kind: "attribute", prelude: "", parent: undefined, nests: true, hasBlock: true, offset: 0, parts: 0 };
  return parseStylesheet(text, rule).declarations;
}
