// Custom properties, and `var()`.

import { remember, sum } from "../../../../common/collections.js";
import { enforce } from "../../../../common/enforce.js";
import { recent } from "../../../../common/recent.js";
import { evaluateCondition, type Truth, UNKNOWN } from "../../../../css/conditions.js";
import { matchesMediaWords } from "../../../../css/media.js";
import type { Longhand } from "../../../../css/properties/longhand.js";
import { supportsArgument } from "../../../../css/supports.js";
import { checkDepth, unescapeName } from "../../../../css/tokens.js";
import {
  isDelim,
  isFunction,
  isSubstitution,
  onlyKeyword,
  parseWords,
  someValue,
  splitAt,
  type Value,
  withoutSpaces,
} from "../../../../css/values.js";
import type { StyleNode } from "../tree.js";
import type { Cascade } from "./cascade.js";
import type { RuleSet } from "./rule-set.js";

/** Null for a variable with no valid value. */
type Words = Value[] | null;

/** What `@property` says. */
interface Registration {
  inherits: boolean;
  initial: Words;
}

/** Whether each `var()` names a custom property. If one does not, the whole declaration is dropped. */
export const isWellFormed = (words: Value[]): boolean =>
  !someValue(words, (value) => {
    if (!isSubstitution(value) || value.text !== "var") return false;
    const [name, comma] = withoutSpaces(value.children);
    return name?.type !== "ident" || !name.text.startsWith("--") || (comma !== undefined && !isDelim(comma, ","));
  });

function registrationsIn(rules: RuleSet): Map<string, Registration> {
  const registrations = new Map<string, Registration>();
  for (const { rule, declarations } of rules.definitions("property")) {
    const [syntax, inherits, initial] = ["syntax", "inherits", "initial-value"].map((name) => {
      const found = declarations.findLast(({ property }) => property === name);
      return found && parseWords(found.value);
    });
    const [grammar, flag] = [syntax?.[0]?.text.trim(), onlyKeyword(inherits ?? [])];
    if (grammar === undefined || (flag !== "true" && flag !== "false") || (!initial && grammar !== "*")) continue;
    const registration = {
      inherits: flag === "true",
      initial: initial ?? null,
    };
    registrations.set(unescapeName(rule.prelude.trim()), registration);
  }
  return registrations;
}

// Rules are indexed by these objects, so pages have to share them.
const longhands = recent<Longhand<Words>>(20_000);

function longhandFor(written: string, inherited: boolean): Longhand<Words> {
  const known = longhands.get(`${inherited}${written}`);
  if (known) return known;
  // A copy: the name may be a slice of a whole document.
  const name = structuredClone(written);
  const longhand = { readers: { [name]: (words: Value[]) => words }, initial: null, inherited };
  longhands.set(`${inherited}${name}`, longhand);
  return longhand;
}

interface Pending {
  node: StyleNode;
  name: string;
  isInCycle: boolean;
}

export class Variables {
  private readonly values = new Map<string, Map<StyleNode, Words>>();
  private readonly pending: Pending[] = [];
  /** Of functions, fallbacks and references together. */
  private depth = 0;
  private readonly tokenCounts = new WeakMap<Value[], number>();

  constructor(private readonly cascade: Cascade) {}

  /** Undefined if a variable has no value and no fallback. */
  substitute(values: Value[], node: StyleNode): Value[] | undefined {
    const words: Value[] = [];
    let isValid = true;
    let tokens = 0;
    checkDepth(++this.depth, "variables that refer to each other");
    for (const value of values) {
      const replacement = this.replace(value, node);
      // The rest is still read, since a cycle through it makes other variables invalid.
      if (!replacement) isValid = false;
      tokens += replacement ? this.countTokens(replacement) : 0;
      enforce("variableTokens", tokens);
      for (const word of replacement ?? []) words.push(word);
    }
    this.depth--;
    this.cascade.effort.spend(tokens * 4);
    return isValid ? words : undefined;
  }

  valueOf(node: StyleNode, name: string): Words {
    const known = remember(this.values, name, () => new Map<StyleNode, Words>());
    const registration = this.cascade.top.rules.derive(registrationsIn).get(name);
    const heirs: StyleNode[] = [];
    let value: Words | undefined;
    for (let at: StyleNode | null | undefined = node; at && value === undefined; at = at.flatParent) {
      value = known.has(at) ? known.get(at) : this.ownValue(at, name, registration);
      heirs.push(at);
    }
    this.cascade.effort.spend(heirs.length * 25);
    value ??= registration?.initial ?? null;
    for (const heir of heirs) known.set(heir, value);
    return value;
  }

  private ownValue(node: StyleNode, name: string, registration: Registration | undefined): Words | undefined {
    const start = this.pending.findIndex((other) => other.node === node && other.name === name);
    if (start >= 0) {
      for (const member of this.pending.slice(start)) member.isInCycle = true;
      return null;
    }
    const self = { node, name, isInCycle: false };
    checkDepth(this.pending.push(self), "variables that refer to each other");
    const own = this.cascade.specified(node, longhandFor(name, registration?.inherits ?? true));
    this.pending.pop();
    return self.isInCycle ? null : own?.value;
  }

  private replace(value: Value, node: StyleNode): Value[] | undefined {
    if (!isSubstitution(value)) {
      if (!someValue(value.children, isSubstitution)) return [value];
      const children = this.substitute(value.children, node);
      return children && [{ ...value, children }];
    }
    if (value.text === "if") return this.choose(value, node);
    const [name, comma, ...fallback] = withoutSpaces(value.children);
    const found = value.text === "var" ? this.valueOf(node, name?.text ?? "") : environment(name?.text ?? "");
    return found ?? (comma && this.substitute(fallback, node));
  }

  /** `if(style(--on: 1): a; else: b)` */
  private choose({ children }: Value, node: StyleNode): Value[] | undefined {
    const { containers, frame } = this.cascade;
    const test = (term: Value): Truth => {
      if (isFunction(term, "supports")) return Number(supportsArgument(term) === true);
      if (isFunction(term, "media"))
        return Number(matchesMediaWords([{ ...term, type: "block", text: "(" }], frame.viewport));
      return isFunction(term, "style") ? containers.test(term, node) : UNKNOWN;
    };
    for (const branch of splitAt(withoutSpaces(children), ";")) {
      const [condition = [], result = []] = splitAt(branch, ":");
      if (onlyKeyword(condition) === "else" || evaluateCondition(condition, test) === 1)
        return this.substitute(result, node);
    }
    return [];
  }

  /** Lists share their parts, so a short one can stand for a great many tokens, and for great depth. */
  private countTokens(values: Value[], depth = 0): number {
    if (values.length === 0) return 0;
    checkDepth(depth, "brackets");
    return remember(this.tokenCounts, values, () =>
      sum(values, ({ children }) => 1 + this.countTokens(children, depth + 1)),
    );
  }
}

const environment = (name: string): Words => (name.startsWith("safe-area-") ? parseWords("0px") : null);
