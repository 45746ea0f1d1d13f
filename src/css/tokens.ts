// What both parsers need to know of tokens.
import * as Token from "css-tree/tokenizer";
import { ident } from "css-tree/utils";
import { setOf } from "../common/collections.js";
import { LimitError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";

/** The token that ends the bracket which this one opens, or 0. */
export function closerOf(type: number): number {
  if (type === Token.Function || type === Token.LeftParenthesis) return Token.RightParenthesis;
  if (type === Token.LeftSquareBracket) return Token.RightSquareBracket;
  return type === Token.LeftCurlyBracket ? Token.RightCurlyBracket : 0;
}

/** A token that makes any declaration or selector invalid, unless it closes the open bracket. */
export const isStray = (type: number): boolean =>
  type === Token.BadString ||
  type === Token.BadUrl ||
  type === Token.RightParenthesis ||
  type === Token.RightSquareBracket ||
  type === Token.RightCurlyBracket;

export const unescapeName = (name: string): string => (name.includes("\\") ? ident.decode(name) : name);

export function checkDepth(depth: number, what: string): void {
  if (depth <= LIMITS.cssDepth) return;
  throw new LimitError(`Its CSS has ${what} more than ${LIMITS.cssDepth} levels deep (the limit cssDepth).`);
}

export const CSS_WIDE_KEYWORDS = setOf("initial inherit unset revert revert-layer revert-rule");
