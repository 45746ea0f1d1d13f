// Matches selectors in one tree. Whatever looks at other elements is remembered, so no selector costs more than
// its length times the number of elements.

import { remember } from "../../../../common/collections.js";
import type { Compound, NthTest, Selector, Simple } from "../../../../css/selectors/model.js";
import type { Scope } from "../../../../css/selectors/rules.js";
import type { Effort } from "../effort.js";
import type { StyleNode, Tree } from "../tree.js";
import { matchesAttribute } from "./attributes.js";
import type { States } from "./states.js";

export interface MatchingContext {
  quirks: boolean;
  states: States;
  effort: Effort;
}

const [YES, NO] = [1, 2];
/** A number for each node, by its index. One that is not yet known is 0 or absent. */
type Table = Record<number, number>;

export class Matcher {
  private readonly tables = new Map<unknown, Table>();
  private readonly scoped = new Map<StyleNode, Matcher>();
  private readonly roots = new Map<unknown, Map<Scope, Map<StyleNode, StyleNode[]>>>();

  /** With a `scope`, it is for the rules of an `@scope` that has this root. */
  constructor(
    private readonly tree: Tree,
    private readonly context: MatchingContext,
    private readonly scope?: StyleNode,
  ) {}

  matches(selector: Selector, node: StyleNode): boolean {
    return this.matchesFrom(selector.last, node);
  }

  matchesAny(list: Selector[], node: StyleNode): boolean {
    for (const selector of list) if (this.matchesFrom(selector.last, node)) return true;
    return false;
  }

  /** How many generations lie between the node and the nearest root under which it matches, or -1 if there is none. */
  proximity(selector: Selector, node: StyleNode, scope: Scope, implicitRoot: StyleNode | undefined): number {
    const root = this.rootsOver(node, scope, implicitRoot).findLast((one) => this.under(one).matches(selector, node));
    let generations = 0;
    for (let at: StyleNode | undefined = node; root && at !== root; at = at?.parent) generations++;
    this.context.effort.spend(generations);
    return root ? generations : -1;
  }

  private under(root: StyleNode): Matcher {
    return remember(this.scoped, root, () => new Matcher(this.tree, this.context, root));
  }

  /** The roots that have the node in scope, outermost first. */
  private rootsOver(node: StyleNode, scope: Scope, implicitRoot: StyleNode | undefined): StyleNode[] {
    const byScope = remember(this.roots, implicitRoot, () => new Map<Scope, Map<StyleNode, StyleNode[]>>());
    const known = remember(byScope, scope, () => new Map<StyleNode, StyleNode[]>());
    const path: StyleNode[] = [];
    let above: StyleNode | undefined = node;
    for (; above && !known.has(above); above = above.parent) path.push(above);
    let roots = (above && known.get(above)) ?? [];
    for (const at of path.reverse()) {
      const { start, end, outer } = scope;
      const matchers = outer ? this.rootsOver(at, outer, implicitRoot).map((root) => this.under(root)) : [this];
      if (matchers.some((matcher) => (start ? matcher.matchesAny(start, at) : at === implicitRoot)))
        roots = [...roots, at];
      if (matchers.length === 0) roots = [];
      if (end.length > 0) roots = roots.filter((root) => !this.under(root).matchesAny(end, at));
      this.context.effort.spend(4 * roots.length + 20);
      known.set(at, roots);
    }
    return roots;
  }

  /** A scope's matcher sees few of the nodes, and there may be one for each of them. */
  private tableFor(key: unknown, Numbers: new (length: number) => Table = Uint8Array): Table {
    let table = this.tables.get(key);
    if (!table) {
      this.context.effort.spend(this.scope ? 200 : this.tree.nodes.length >> 1);
      table = this.scope ? {} : new Numbers(this.tree.nodes.length);
      this.tables.set(key, table);
    }
    return table;
  }

  /** The compound and all that is to the left of it. */
  private matchesFrom(compound: Compound, node: StyleNode): boolean {
    if (!this.matchesCompound(compound, node)) return false;
    const { left, combinator } = compound;
    if (!left) return true;
    const link = combinator === " " || combinator === ">" ? "parent" : "previous";
    const start = node[link];
    if (!start) return false;
    if (combinator === ">" || combinator === "+") return this.matchesFrom(left, start);

    const table = this.tableFor(compound);
    let end: StyleNode | undefined = start;
    while (end && !table[end.index] && !this.matchesFrom(left, end)) end = end[link];
    const answer = end ? table[end.index] || YES : NO;
    for (let at: StyleNode | undefined = start; at; at = at === end ? undefined : at[link]) table[at.index] = answer;
    return answer === YES;
  }

  private matchesCompound({ simples }: Compound, node: StyleNode): boolean {
    // A scope's tables take far more memory for each step.
    this.context.effort.spend((simples.length || 1) * (this.scope ? 20 : 2));
    if (node.isHostInShadow) return simples.length > 0 && simples.every((simple) => this.matchesHost(simple, node));
    for (const simple of simples) if (!this.matchesSimple(simple, node)) return false;
    return true;
  }

  private matchesHost(simple: Simple, node: StyleNode): boolean {
    if (simple.type === "is" || simple.type === "scope" || simple.type === "has")
      return this.matchesSimple(simple, node);
    if (simple.type !== "host" && simple.type !== "host-context") return false;
    const [argument] = simple.list;
    for (let at = this.tree.host; at; at = simple.type === "host" ? undefined : (at.flatParent ?? undefined))
      if (!argument || new Matcher(at.tree, this.context, at).matches(argument, at)) return true;
    return false;
  }

  private matchesSimple(simple: Simple, node: StyleNode): boolean {
    const { element } = node;
    const { quirks, states } = this.context;
    switch (simple.type) {
      case "class":
        return quirks ? node.kind.keys.includes(`.${simple.lower}`) : node.kind.classes.includes(simple.name);
      case "tag":
        return node.kind.keys[0] === simple.lower;
      case "id":
        return quirks ? element.attribs.id?.toLowerCase() === simple.lower : element.attribs.id === simple.name;
      case "attribute":
        return matchesAttribute(simple, element);
      case "state":
        return states.has(node, simple.name);
      case "is":
        return this.matchesList(simple.list, node);
      case "not":
        return !this.matchesList(simple.list, node);
      case "has":
        return simple.list.some(({ first }) => this.relatives(first)[node.index] === YES);
      case "nth":
        return (!simple.list || this.matchesAny(simple.list, node)) && simple.holds(this.positionOf(node, simple));
      case "namespace":
        return element.namespace === simple.name;
      case "scope":
        return node === (this.scope ?? (this.tree.host ? undefined : this.tree.nodes[0]));
      case "lang":
        return `${states.languageOf(node)}-`.startsWith(`${simple.name}-`);
      case "dir":
        return states.directionOf(node) === simple.name;
      default:
        return false;
    }
  }

  /** Nested rules share their parent's list, so without memory `& &` would double the work at each level. */
  private matchesList(list: Selector[], node: StyleNode): boolean {
    if (list.every(({ depth }) => depth === 1)) return this.matchesAny(list, node);
    const table = this.tableFor(list[0]);
    table[node.index] ||= this.matchesAny(list, node) ? YES : NO;
    return table[node.index] === YES;
  }

  /** For `:has()`: the nodes from which the compound's combinator leads to a match of it and all to its right. */
  private relatives(compound: Compound): Table {
    const known = this.tables.get(compound.simples);
    if (known) return known;
    const { combinator, right } = compound;
    const further = right && this.relatives(right);
    const table = this.tableFor(compound.simples);
    const [goesUp, goesOn] = [combinator === " " || combinator === ">", combinator === " " || combinator === "~"];
    this.context.effort.spend(this.tree.nodes.length);
    for (const node of this.tree.nodes.toReversed()) {
      const from = goesUp ? node.parent : node.previous;
      if (!from || table[from.index]) continue;
      const isMatch = (!further || further[node.index] === YES) && this.matchesCompound(compound, node);
      if (isMatch || (goesOn && table[node.index])) table[from.index] = YES;
    }
    return table;
  }

  /** Among the siblings that count, from 0. They are all numbered at once. */
  private positionOf(node: StyleNode, { fromEnd, ofType, list }: NthTest): number {
    const table = this.tableFor(list ?? Number(fromEnd) + 2 * Number(ofType), Uint32Array);
    if (!table[node.index]) {
      const [back, forth] = fromEnd ? (["next", "previous"] as const) : (["previous", "next"] as const);
      const counts = new Map<string, number>();
      let first = node;
      for (let at = node[back]; at; at = at[back]) first = at;
      for (let at: StyleNode | undefined = first; at; at = at[forth]) {
        this.context.effort.spend(1);
        if (list && !this.matchesAny(list, at)) continue;
        const type = ofType ? at.element.name : "";
        const position = (counts.get(type) ?? 0) + 1;
        counts.set(type, position);
        table[at.index] = position;
      }
    }
    return (table[node.index] as number) - 1;
  }
}
