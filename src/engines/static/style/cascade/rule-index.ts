// One property's declarations, filed under something that an element must have for them to match.
import type { Compound, Selector, Simple } from "../../../../css/selectors/model.js";
import { remember } from "../../../../model/collections.js";
import { type Entry, strongestFirst } from "./entry.js";

/** Each list has the strongest first. */
export interface RuleIndex {
  /** By a kind's key, with "" for those that any element may match. */
  byKey: Map<string, Entry[]>;
  /** By an attribute's name, then its value in lower case, with undefined for any value. */
  byAttribute: Map<string, Map<string | undefined, Entry[]>>;
  pseudos: Set<string>;
}

const RAREST_FIRST = ["id", "class", "value", "tag", "attribute"];
const MOST_ALTERNATIVES = 64;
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

function listFor({ byKey, byAttribute }: RuleIndex, key: Simple | undefined): Entry[] {
  if (key?.type !== "id" && key?.type !== "attribute") return remember(byKey, (key && kindKeyOf(key)) ?? "", () => []);
  const [name, value] =
    key.type === "attribute" ? [key.name, key.operator === "=" ? key.value : undefined] : ["id", key.name];
  const values = remember(byAttribute, name.toLowerCase(), () => new Map<string | undefined, Entry[]>());
  return remember(values, value?.toLowerCase(), () => []);
}

export function indexEntries(entries: Entry[]): RuleIndex {
  const index: RuleIndex = { byKey: new Map(), byAttribute: new Map(), pseudos: new Set() };
  for (const entry of entries.sort(strongestFirst)) {
    const selector = entry.selector as Selector;
    index.pseudos.add(selector.pseudo);
    for (const key of keysOf(selector.last) ?? [undefined]) listFor(index, key).push(entry);
  }
  return index;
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
