// Reads selectors as strictly as Chromium does, since one mistake in a list drops its rule.
import nthCheck from "nth-check";
import { checkDepth } from "../tokens.js";
import {
  isDelim,
  keywordOf,
  onlyKeyword,
  someValue,
  splitAt,
  stringify,
  trimSpaces,
  type Value,
  withoutSpaces,
} from "../values.js";
import type { Compound, NthTest, Selector, Simple } from "./model.js";
import {
  IDLE_FUNCTIONS,
  LEGACY_PSEUDO_ELEMENTS,
  PSEUDO_CLASSES,
  PSEUDO_ELEMENT_FUNCTIONS,
  pseudoElementNamed,
} from "./pseudos.js";

export interface Surroundings {
  /** By prefix. The default namespace has "". */
  namespaces?: Map<string, string>;
  /** The selectors of the style rule around it, or `scope` directly inside `@scope`. */
  parent?: Selector[] | "scope";
  /** `:is()` forgives nothing, as in `@supports selector()`. */
  strict?: boolean;
  inHas?: boolean;
}

/** Specificity is one number, with ten bits for each of its three counts. */
const [ID, CLASS, TAG] = [1 << 20, 1 << 10, 1];
const NEVER: Simple = { type: "is", list: [] };
const NTH = /^(?:odd|even|[+-]?\d+|[+-]?\d*n(?: ?[+-] ?\d+)?)$/i;

const isCombinator = (value: Value | undefined): boolean => value?.type === "delim" && ">+~".includes(value.text);
const named = (type: "tag" | "class" | "id", name: string): Simple => ({ type, name, lower: name.toLowerCase() });
const isPlain = ({ pseudo, slotted, parts }: Selector): boolean => pseudo === "" && !slotted && !parts;

function attributeOf(words: Value[], { namespaces }: Surroundings): Simple | undefined {
  const bar = words.findIndex((word, i) => isDelim(word, "|") && words[i + 1]?.type === "ident");
  const prefix = bar === 1 ? words[0] : undefined;
  if (bar > 1 || (prefix && !isDelim(prefix, "*") && !namespaces?.has(prefix.text))) return undefined;
  const [name, ...rest] = words.slice(bar + 1);
  if (name?.type !== "ident") return undefined;
  const test = { type: "attribute", name: name.text, operator: "", value: "", ignoresCase: false } as const;
  if (rest.length === 0) return test;
  const operator = rest[0]?.type === "delim" ? rest[0].text : " ";
  if (operator !== "=" && !("~|^$*".includes(operator) && isDelim(rest[1], "="))) return undefined;
  const [value, ...flags] = rest.slice(operator === "=" ? 1 : 2);
  const ignoresCase = onlyKeyword(flags) === "i";
  if ((value?.type !== "ident" && value?.type !== "string") || (flags.length > 0 && !ignoresCase)) return undefined;
  return { ...test, operator, value: value.text, ignoresCase };
}

const nth = (name: string, formula: string, list?: Selector[]): NthTest => ({
  type: "nth",
  fromEnd: name.includes("last"),
  ofType: name.endsWith("type"),
  holds: nthCheck(formula),
  list,
});

/** Reads one complex selector. Each method says whether what it read was valid. */
class Reader {
  private at = 0;
  private compound: Compound = { simples: [], combinator: "", left: undefined, right: undefined };
  private nestedDepth = 0;
  private readonly selector: Selector = {
    first: this.compound,
    last: this.compound,
    specificity: 0,
    pseudo: "",
    slotted: undefined,
    parts: undefined,
    depth: 1,
  };

  constructor(
    private readonly values: Value[],
    private readonly around: Surroundings,
  ) {}

  read(start: "absolute" | "relative" | "nested"): Selector | undefined {
    const { values, selector } = this;
    if (start === "nested" && (isCombinator(values[0]) || !this.mentionsParent())) {
      this.addParent();
      this.startCompound(this.readCombinator());
    } else if (start === "relative") this.compound.combinator = this.readCombinator();
    while (this.readCompound()) {
      if (this.at === values.length) {
        selector.depth += this.nestedDepth;
        checkDepth(selector.depth, "a selector");
        return selector;
      }
      if (!isPlain(selector)) break;
      this.startCompound(this.readCombinator());
    }
    return undefined;
  }

  private mentionsParent(): boolean {
    const inScope = this.around.parent === "scope";
    const mentions = (values: Value[]): boolean =>
      values.some(
        (value, i) =>
          isDelim(value, "&") ||
          (inScope && keywordOf(value) === "scope" && isDelim(values[i - 1], ":")) ||
          mentions(value.children),
      );
    return mentions(this.values);
  }

  private readCombinator(): string {
    const { values } = this;
    if (values[this.at]?.type === "space") this.at++;
    if (!isCombinator(values[this.at])) return " ";
    const { text } = values[this.at++] as Value;
    if (values[this.at]?.type === "space") this.at++;
    return text;
  }

  private startCompound(combinator: string): void {
    const next = { simples: [], combinator, left: this.compound, right: undefined };
    this.compound = this.compound.right = this.selector.last = next;
    this.selector.depth++;
  }

  private add(simple: Simple | undefined, specificity: number): boolean {
    if (!simple) return false;
    this.compound.simples.push(simple);
    this.selector.specificity += specificity;
    return true;
  }

  /** The specificity of a list inside this selector. */
  private nest(list: Selector[]): number {
    this.nestedDepth = list.reduce((most, { depth }) => Math.max(most, depth), this.nestedDepth);
    return list.reduce((most, { specificity }) => Math.max(most, specificity), 0);
  }

  private addParent(): boolean {
    const { parent } = this.around;
    if (!Array.isArray(parent)) return this.add({ type: "scope" }, 0);
    const list = parent.filter(isPlain);
    return this.add({ type: "is", list }, this.nest(list));
  }

  private readCompound(): boolean {
    const start = this.at;
    if (!this.readType()) return false;
    for (let value = this.values[this.at]; value; value = this.values[this.at]) {
      if (value.type === "space" || isCombinator(value)) break;
      this.at++;
      if (!(isDelim(value, ":") ? this.readPseudo() : isPlain(this.selector) && this.readSimple(value))) return false;
    }
    return this.at > start;
  }

  private readType(): boolean {
    const { values, around } = this;
    const isName = (value: Value | undefined): value is Value => value?.type === "ident" || isDelim(value, "*");
    const first = values[this.at];
    let namespace = around.namespaces?.get("");
    if (isDelim(first, "|") || (isName(first) && isDelim(values[this.at + 1], "|"))) {
      this.at += isDelim(first, "|") ? 1 : 2;
      namespace = isDelim(first, "|") ? "" : around.namespaces?.get(first?.text ?? "");
      if (!isName(values[this.at]) || (namespace === undefined && !isDelim(first, "*"))) return false;
    }
    const name = values[this.at];
    if (isName(name)) this.at++;
    if (name?.type === "ident") this.add(named("tag", name.text), TAG);
    return namespace === undefined || this.add({ type: "namespace", name: namespace }, 0);
  }

  private readSimple(value: Value): boolean {
    if (value.type === "hash") return !/^#(-?\d|-$)/.test(value.source) && this.add(named("id", value.text), ID);
    if (value.type === "block" && value.text === "[")
      return this.add(attributeOf(withoutSpaces(value.children), this.around), CLASS);
    if (isDelim(value, "&")) return this.addParent();
    const name = this.values[this.at++];
    return isDelim(value, ".") && name?.type === "ident" && this.add(named("class", name.text), CLASS);
  }

  private readPseudo(): boolean {
    const isElement = isDelim(this.values[this.at], ":");
    if (isElement) this.at++;
    const value = this.values[this.at++];
    if (value?.type !== "ident" && value?.type !== "function") return false;
    const name = value.text.toLowerCase();
    if (isElement || (value.type === "ident" && LEGACY_PSEUDO_ELEMENTS.has(name))) {
      this.selector.specificity += TAG;
      return value.type === "ident" ? this.addPseudoElement(pseudoElementNamed(name)) : this.readElementFunction(value);
    }
    const { pseudo, slotted } = this.selector;
    if (!isPlain(this.selector)) {
      // What may follow a pseudo-element is a state that it is not in, such as `:hover`.
      const takesStates = !slotted && !LEGACY_PSEUDO_ELEMENTS.has(pseudo) && !/^(marker|placeholder)$/.test(pseudo);
      return takesStates && (value.type === "function" || PSEUDO_CLASSES.has(name)) && this.add(NEVER, CLASS);
    }
    return value.type === "ident" ? this.addPseudoClass(name) : this.readClassFunction(value);
  }

  private addPseudoElement(name: string | undefined): boolean {
    const { selector } = this;
    if (name === undefined) return false;
    const outer = selector.pseudo;
    selector.pseudo = outer ? `${outer} ${name}` : name;
    return (
      outer === "" || /^(?:(?:before|after) marker|column scroll-marker|details-content .*)$/.test(selector.pseudo)
    );
  }

  private readElementFunction({ text: name, children }: Value): boolean {
    const { selector } = this;
    const words = withoutSpaces(children);
    if (words.length === 0) return false;
    if (PSEUDO_ELEMENT_FUNCTIONS.has(name)) return this.addPseudoElement(name);
    if (!isPlain(selector)) return false;
    if (name === "part" && words.every(({ type }) => type === "ident")) selector.parts = words.map(({ text }) => text);
    if (name === "slotted") selector.slotted = this.compoundIn(children);
    selector.specificity += this.nest(selector.slotted ?? []);
    return !isPlain(selector);
  }

  private addPseudoClass(name: string): boolean {
    if (name === "scope") return this.add({ type: "scope" }, CLASS);
    if (name === "host") return this.add({ type: "host", list: [] }, CLASS);
    const [, end, kind] = /^(first|last|only)-(child|of-type)$/.exec(name) ?? [];
    if (end === "only") return this.add(nth(`first-${kind}`, "1"), 0) && this.add(nth(`last-${kind}`, "1"), CLASS);
    if (end) return this.add(nth(name, "1"), CLASS);
    return PSEUDO_CLASSES.has(name) && this.add({ type: "state", name }, CLASS);
  }

  private listIn(values: Value[], start: "absolute" | "relative", forgives = false): Selector[] | undefined {
    const around = start === "relative" ? { ...this.around, inHas: true } : this.around;
    const parts = splitAt(values, ",").map((part) => new Reader(trimSpaces(part), around).read(start));
    const list = parts.filter((part): part is Selector => part !== undefined && isPlain(part));
    return list.length === parts.length || (forgives && !around.strict) ? list : undefined;
  }

  private compoundIn(values: Value[]): Selector[] | undefined {
    const list = this.listIn(values, "absolute");
    return list?.length === 1 && list[0]?.first === list[0]?.last ? list : undefined;
  }

  private readClassFunction({ text: name, children }: Value): boolean {
    const addList = (type: "is" | "not" | "has" | "host" | "host-context", list?: Selector[], own = 0): boolean =>
      list !== undefined && this.add({ type, list }, this.nest(list) + own);
    switch (name) {
      case "is":
        return addList("is", this.listIn(children, "absolute", true));
      case "where":
      case "-webkit-any": {
        const list = this.listIn(children, "absolute", name === "where");
        return addList("is", list, (name === "where" ? 0 : CLASS) - this.nest(list ?? []));
      }
      case "not":
        return addList("not", this.listIn(children, "absolute"));
      case "has":
        return !this.around.inHas && addList("has", this.listIn(children, "relative"));
      case "host":
      case "host-context":
        return addList(name, this.compoundIn(children), CLASS);
      case "nth-child":
      case "nth-last-child":
      case "nth-of-type":
      case "nth-last-of-type":
        return this.readNth(name, children);
      default: {
        const argument = onlyKeyword(withoutSpaces(children));
        if (name === "lang" || name === "dir")
          return argument !== "" && this.add({ type: name, name: argument }, CLASS);
        return (
          IDLE_FUNCTIONS.has(name) && someValue(children, ({ type }) => type === "ident") && this.add(NEVER, CLASS)
        );
      }
    }
  }

  private readNth(name: string, values: Value[]): boolean {
    const of = name.endsWith("child") ? values.findIndex((value) => keywordOf(value) === "of") : -1;
    const formula = stringify(trimSpaces(of < 0 ? values : values.slice(0, of)));
    const list = of < 0 ? undefined : this.listIn(values.slice(of + 1), "absolute");
    if (!NTH.test(formula) || (of >= 0 && !list)) return false;
    return this.add(nth(name, formula, list), CLASS + this.nest(list ?? []));
  }
}

/** Undefined if any selector of the list is invalid. */
export function parseSelectors(values: Value[], around: Surroundings = {}): Selector[] | undefined {
  const start = around.parent ? "nested" : "absolute";
  const list = splitAt(values, ",").map((part) => new Reader(trimSpaces(part), around).read(start));
  return list.every((selector) => selector !== undefined) ? list : undefined;
}
