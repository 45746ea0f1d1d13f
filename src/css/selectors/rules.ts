// The selectors of a rule in its place: under its sheet's namespaces, and inside the rules around it.
import { remember } from "../../common/collections.js";
import type { Rule } from "../parse.js";
import { isParentheses, keywordOf, parseValues, parseWords } from "../values.js";
import type { Selector } from "./model.js";
import { parseSelectors, type Surroundings } from "./parse.js";

type Namespaces = Surroundings["namespaces"];

/** With no `start`, the root is the parent of the element that holds the sheet. */
export interface Scope {
  start: Selector[] | undefined;
  end: Selector[];
  outer: Scope | undefined;
}

// Null stands for an invalid rule.
const selectorLists = new WeakMap<Rule, Selector[] | null>();
const scopes = new WeakMap<Rule, Scope | null>();
const SCOPE_ROOT = parseSelectors(parseValues(":where(:scope)")) as Selector[];

function nearest(rule: Rule | undefined, ...kinds: string[]): Rule | undefined {
  let at = rule;
  while (at && !kinds.includes(at.kind)) at = at.parent;
  return at;
}

function surroundingsOf({ parent }: Rule, namespaces: Namespaces): Surroundings | undefined {
  const outer = nearest(parent, "style", "scope");
  if (!outer) return { namespaces };
  const list = selectorsOf(outer, namespaces);
  return list ? { namespaces, parent: outer.kind === "scope" ? "scope" : list } : undefined;
}

/** Those that the declarations directly inside the rule apply to. Null if it, or a rule around it, is invalid. */
export function selectorsOf(inner: Rule, namespaces: Namespaces): Selector[] | null {
  const rule = nearest(inner, "style", "scope");
  if (!rule) return null;
  if (rule.kind === "scope") return scopeOf(rule, namespaces) ? SCOPE_ROOT : null;
  return remember(selectorLists, rule, () => {
    const around = surroundingsOf(rule, namespaces);
    return (around && parseSelectors(parseValues(rule.prelude), around)) ?? null;
  });
}

function readScope(rule: Rule, namespaces: Namespaces): Scope | null {
  const around = surroundingsOf(rule, namespaces);
  const words = parseWords(rule.prelude);
  const from = isParentheses(words[0]) ? words.shift() : undefined;
  const to = keywordOf(words[0]) === "to" && isParentheses(words[1]) ? words.splice(0, 2)[1] : undefined;
  const start = from && parseSelectors(from.children, around);
  const end = to ? parseSelectors(to.children, { namespaces, parent: "scope" }) : [];
  if (!around || words.length > 0 || (from && !start) || !end) return null;
  return { start, end, outer: scopeOf(rule.parent, namespaces) ?? undefined };
}

/** The innermost `@scope` that the rule is, or is in. */
export function scopeOf(inner: Rule | undefined, namespaces: Namespaces): Scope | null {
  const rule = nearest(inner, "scope");
  return rule ? remember(scopes, rule, () => readScope(rule, namespaces)) : null;
}
