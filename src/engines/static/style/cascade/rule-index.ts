// One property's declarations, filed under something that an element must have for them to match.

import { remember } from "../../../../common/collections.js";
import type { Declaration, Rule } from "../../../../css/parse.js";
import type { Compound, Selector, Simple } from "../../../../css/selectors/model.js";
import { unescapeName } from "../../../../css/tokens.js";
import { type Entry, strongestFirst } from "./entry.js";

const RAREST_FIRST = ["id", "class", "value", "tag", "attribute"];
const MOST_ALTERNATIVES = 16;
const rarityOf = (simple: Simple): number =>
  RAREST_FIRST.indexOf(simple.type === "attribute" && simple.operator === "=" ? "value" : simple.type);

const alternatives = new WeakMap<Selector, Simple[] | null>();

/** Simple selectors of which an element has to match one. Null if it need not. */
function keysOf({ simples }: Compound): Simple[] | null {
  const [rarest] = simples.filter((simple) => rarityOf(simple) >= 0).sort((a, b) => rarityOf(a) - rarityOf(b));
  if (rarest) return [rarest];
  for (const simple of simples) {
    if (simple.type !== "is") continue;
    const all = simple.list.flatMap((selector) => remember(alternatives, selector, () => keysOf(selector.last)));
    if (all.length <= MOST_ALTERNATIVES && all.every((key) => key !== null)) return all;
  }
  return null;
}

const kindKeyOf = (simple: Simple): string | undefined =>
  simple.type === "class" ? `.${simple.lower}` : simple.type === "tag" ? simple.lower : undefined;

/** The last one before any bracket, escape or comment. Those further right are the rarer ones. */
const PLAIN_CLASS = /^[^([\\/]*\.((?:[\w-]|\\[^\da-f\n\r\f]){1,200})(?![\w\\\u0080-\uffff-])/i;

/** Classes of which a tree needs one for the rule to match in it, if they can be told without parsing its selectors. */
function classesNeededBy({ kind, prelude, parts }: Rule): string[] | undefined {
  const selectors = parts === 1 ? [prelude] : prelude.split(",");
  if (kind !== "style" || selectors.length !== parts) return undefined;
  const names = selectors.map((selector) => PLAIN_CLASS.exec(selector)?.[1]);
  return names.every((name) => name !== undefined)
    ? names.map((name) => `.${unescapeName(name).toLowerCase()}`)
    : undefined;
}

/** A declaration, with its sheet's place among the sheets. */
export interface Source {
  declaration: Declaration;
  sheet: number;
}

/** Most of a framework is for classes that no page has. Such a rule is not read until a page has one. */
export class RuleIndex {
  /** By a kind's key, with "" for those that any element may match. */
  readonly byKey = new Map<string, Entry[]>();
  /** By an attribute's name, then its value in lower case, with undefined for any value. Strongest first. */
  readonly byAttribute = new Map<string, Map<string | undefined, Entry[]>>();
  readonly pseudos = new Set<string>();
  private readonly waiting = new Map<string, Source[]>();
  private readonly read = new Set<Source>();

  constructor(
    sources: Source[],
    private readonly entriesOf: (source: Source) => Entry[],
  ) {
    const ready: Source[] = [];
    for (const source of sources) {
      const classes = classesNeededBy(source.declaration.rule);
      if (classes) for (const key of classes) remember(this.waiting, key, () => []).push(source);
      else ready.push(source);
    }
    this.file(ready);
  }

  /** Reads the rules that wait for any of these keys. */
  prepareFor(keys: Set<string>): void {
    const found: Source[][] = [];
    for (const key of keys.size < this.waiting.size ? keys : this.waiting.keys()) {
      const sources = keys.has(key) && this.waiting.get(key);
      if (sources && this.waiting.delete(key)) found.push(sources);
    }
    if (found.length > 0) this.file(found.flat());
  }

  private file(sources: Source[]): void {
    const changed = new Set<Entry[]>();
    for (const source of sources) {
      if (this.read.has(source)) continue;
      this.read.add(source);
      for (const entry of this.entriesOf(source)) {
        const selector = entry.selector as Selector;
        this.pseudos.add(selector.pseudo);
        for (const key of keysOf(selector.last) ?? [undefined]) {
          const list = this.listFor(key);
          list.push(entry);
          changed.add(list);
        }
      }
    }
    for (const list of changed) list.sort(strongestFirst);
  }

  private listFor(key: Simple | undefined): Entry[] {
    if (key?.type !== "id" && key?.type !== "attribute")
      return remember(this.byKey, (key && kindKeyOf(key)) ?? "", () => []);
    const [name, value] =
      key.type === "attribute" ? [key.name, key.operator === "=" ? key.value : undefined] : ["id", key.name];
    const values = remember(this.byAttribute, name.toLowerCase(), () => new Map<string | undefined, Entry[]>());
    return remember(values, value?.toLowerCase(), () => []);
  }
}

/** False if it names a tag or class that no element of the tree has. */
export function mayMatchIn(keys: Set<string>, { last }: Selector): boolean {
  for (let compound: Compound | undefined = last; compound; compound = compound.left)
    for (const simple of compound.simples) {
      const key = kindKeyOf(simple);
      if (key !== undefined && !keys.has(key)) return false;
    }
  return true;
}
