// Which declaration gives an element a property's value. Nothing is worked out until it is asked for.
import type { ParentNode } from "domhandler";
import { remember } from "../../../../common/collections.js";
import type { Longhand } from "../../../../css/properties/longhand.js";
import type { Selector } from "../../../../css/selectors/model.js";
import { CSS_WIDE_KEYWORDS } from "../../../../css/tokens.js";
import { isSubstitution, onlyKeyword, parseWords, someValue, type Value } from "../../../../css/values.js";
import { wordsOf } from "../../attributes.js";
import type { Frame } from "../../frame.js";
import { Effort } from "../effort.js";
import { Matcher } from "../match/matcher.js";
import { States } from "../match/states.js";
import type { Origin, PlacedSheet } from "../sheets.js";
import { Sizes } from "../sizes.js";
import { Forest, type StyleNode, type Tree, topDown } from "../tree.js";
import { Candidates, OwnStyles } from "./candidates.js";
import { Containers } from "./containers.js";
import { defaultRules } from "./defaults.js";
import {
  compareOrder,
  type Entry,
  LOWEST_AUTHOR_LEVEL,
  levelOf,
  normalLevelOf,
  type Reading,
  specificityOf,
} from "./entry.js";
import { inCascadeOrder, type Query, type RuleSet, ruleSetsFor } from "./rule-set.js";
import { isWellFormed, Variables } from "./variables.js";

/** A tree with the rules that style it. */
export interface StyledTree {
  tree: Tree;
  rules: RuleSet;
  /** In the order by which the rules name them. */
  sheets: PlacedSheet[];
  matcher: Matcher;
  candidates: Map<Query, Candidates>;
}

interface Winner {
  entry: Entry;
  from: StyledTree;
  depth: number;
  proximity: number;
}

export interface Specified<T> {
  value: T;
  /** Absent for the initial value. */
  winner?: Winner;
}

/** One search for a winner. */
interface Contest {
  node: StyleNode;
  query: Query;
  /** After `revert`, only declarations below this level take part. */
  ceiling: number;
  best: Winner | undefined;
}

const UNSCOPED = Number.MAX_SAFE_INTEGER;

function readWords(words: Value[], property: string, { readers }: Query): Reading {
  const keyword = onlyKeyword(words);
  if (CSS_WIDE_KEYWORDS.has(keyword)) return { kind: "keyword", keyword };
  if (someValue(words, isSubstitution))
    return isWellFormed(words) ? { kind: "variables", values: words } : { kind: "invalid" };
  const value = words.length > 0 || property.startsWith("--") ? readers[property]?.(words) : undefined;
  return value === undefined ? { kind: "invalid" } : { kind: "value", value };
}

function readingOf(entry: Entry, query: Query): Reading {
  entry.reading ??= readWords(parseWords(entry.declaration.value), entry.declaration.property, query);
  return entry.reading;
}

export class Cascade {
  readonly forest: Forest;
  readonly trees: StyledTree[];
  readonly effort = new Effort();
  readonly states = new States();
  readonly variables = new Variables(this);
  readonly sizes = new Sizes(this);
  readonly ownStyles: OwnStyles;
  readonly containers = new Containers(this);
  private readonly computers = new Map<Longhand, (node: StyleNode) => { value: unknown }>();

  constructor(
    readonly frame: Frame,
    applied: Map<ParentNode, PlacedSheet[]>,
  ) {
    this.forest = new Forest(frame);
    const context = { quirks: frame.quirks, states: this.states, effort: this.effort };
    const ruleSetFor = ruleSetsFor(frame.viewport, this.effort);
    this.trees = this.forest.trees.map((tree) => {
      const sheets = applied.get(tree.root) ?? [];
      const rules = ruleSetFor(sheets);
      return {
        tree,
        rules,
        sheets: inCascadeOrder(sheets),
        matcher: new Matcher(tree, context),
        candidates: new Map(),
      };
    });
    this.ownStyles = new OwnStyles(frame, this.forest.size);
  }

  /** The document's own tree. */
  get top(): StyledTree {
    return this.trees[0] as StyledTree;
  }

  styled({ index }: Tree): StyledTree {
    return this.trees[index] as StyledTree;
  }

  candidatesIn({ tree, rules, candidates }: StyledTree, query: Query): Candidates {
    return (
      candidates.get(query) ??
      remember(
        candidates,
        query,
        () => new Candidates(tree, query, rules, defaultRules(this.frame.quirks), this.effort),
      )
    );
  }

  originOf({ entry, from }: Winner): Origin {
    return from.sheets[entry.sheet] ?? {};
  }

  /** False if no rule gives that pseudo-element of the node the property. It spares making the pseudo-element. */
  mayHave(node: StyleNode, pseudo: string, query: Query): boolean {
    if (this.trees.length > 1) return true;
    const candidates = this.candidatesIn(this.top, query);
    const applies = (entry: Entry): boolean => entry.selector?.pseudo === pseudo && this.proximityOf(entry, node) >= 0;
    return (
      candidates.forKind(node.kind).some(applies) ||
      (candidates.forAttributes(node)?.some((list) => list.some(applies)) ?? false)
    );
  }

  /** Whether any valid declaration gives the node the property, whatever its value. */
  declares(node: StyleNode, query: Query): boolean {
    return this.winnerOf(node, query, Number.POSITIVE_INFINITY) !== undefined;
  }

  /** The node's own value, or undefined where it takes its parent's. */
  specified<T>(node: StyleNode, longhand: Longhand<T>): Specified<T> | undefined {
    let keyword = "unset";
    for (let winner = this.winnerOf(node, longhand, Number.POSITIVE_INFINITY); winner; ) {
      const { entry, depth } = winner;
      let reading = readingOf(entry, longhand);
      if (reading.kind === "variables") {
        const words = this.variables.substitute(reading.values, node);
        reading = words ? readWords(words, entry.declaration.property, longhand) : { kind: "invalid" };
      }
      if (reading.kind === "value") return { value: reading.value as T, winner };
      keyword = reading.kind === "keyword" ? reading.keyword : "unset";
      if (!keyword.startsWith("revert")) break;
      winner = this.winnerOf(node, longhand, keyword === "revert" ? LOWEST_AUTHOR_LEVEL : normalLevelOf(entry, depth));
    }
    return keyword === "inherit" || (keyword !== "initial" && longhand.inherited)
      ? undefined
      : { value: longhand.initial };
  }

  valueOf<T>(node: StyleNode, longhand: Longhand<T>): T {
    const own = this.specified(node, longhand);
    if (own || !node.flatParent) return own ? own.value : longhand.initial;
    const inherit = remember(this.computers, longhand, () =>
      topDown<{ value: unknown }>((at, above) => this.specified(at, longhand) ?? above ?? { value: longhand.initial }),
    );
    return inherit(node.flatParent).value as T;
  }

  private winnerOf(node: StyleNode, query: Query, ceiling: number): Winner | undefined {
    const { origin } = node;
    const from = this.styled(origin.tree);
    if (this.trees.length === 1 && this.candidatesIn(from, query).hasNoneFor(origin)) return undefined;
    const contest: Contest = { node, query, ceiling, best: undefined };
    if (node.hasMoreAttributes)
      for (const entry of this.ownStyles.entriesFor(node, query))
        this.enter(contest, { entry, from, depth: 0, proximity: 0 });
    this.tryRules(contest, origin, 0, "own");
    if (this.trees.length === 1) return contest.best;

    let depth = 0;
    for (let slot = origin.slot; slot; slot = slot.slot) this.tryRules(contest, slot, ++depth, "slotted");
    if (origin.shadow) this.tryRules(contest, origin.shadow.nodes[0] as StyleNode, ++depth, "own");
    let parts = wordsOf(origin.element.attribs.part);
    for (let host = origin.tree.host, outwards = -1; host && parts.length > 0; host = host.tree.host, outwards--) {
      this.tryRules(contest, host, outwards, parts);
      parts = exportedBy(host, parts);
    }
    return contest.best;
  }

  /** `subject` is what the selectors have to match: the element itself, its slot, or a host. */
  private tryRules(contest: Contest, subject: StyleNode, depth: number, reach: Reach): void {
    const from = this.styled(subject.tree);
    const candidates = this.candidatesIn(from, contest.query);
    this.tryList(contest, candidates.forKind(subject.kind), subject, depth, reach);
    const lists = candidates.forAttributes(subject);
    if (lists) for (const list of lists) this.tryList(contest, list, subject, depth, reach);
  }

  private tryList(contest: Contest, entries: Entry[], subject: StyleNode, depth: number, reach: Reach): void {
    const { node } = contest;
    const from = this.styled(subject.tree);
    for (const entry of entries) {
      const { best } = contest;
      const selector = entry.selector as Selector;
      this.effort.spend(1);
      // With no shadow tree in play the list is in the order of winning, but for the nearness of scopes.
      if (best && depth === 0 && compareStrength(entry, 0, best) < 0) return;
      if (selector.pseudo !== node.pseudo || !this.reaches(selector, node.origin, reach)) continue;
      const proximity = this.proximityOf(entry, subject);
      if (proximity >= 0 && entry.containers.every((rule) => this.containers.holds(rule, node)))
        this.enter(contest, { entry, from, depth, proximity });
    }
  }

  private reaches({ slotted, parts }: Selector, origin: StyleNode, reach: Reach): boolean {
    if (reach === "own") return !slotted && !parts;
    if (reach === "slotted")
      return slotted !== undefined && this.styled(origin.tree).matcher.matchesAny(slotted, origin);
    return parts?.every((name) => reach.includes(name)) ?? false;
  }

  /** How near its `@scope` is, or -1 if its selector does not match. */
  proximityOf({ selector, scope, sheet }: Entry, subject: StyleNode): number {
    const { matcher, sheets } = this.styled(subject.tree);
    if (!scope) return matcher.matches(selector as Selector, subject) ? UNSCOPED : -1;
    const owner = sheets[sheet]?.owner;
    return matcher.proximity(selector as Selector, subject, scope, owner && this.forest.nodeOf(owner)?.parent);
  }

  private enter(contest: Contest, rival: Winner): void {
    const { best, ceiling, query } = contest;
    const { entry, depth, proximity } = rival;
    if (normalLevelOf(entry, depth) >= ceiling || readingOf(entry, query).kind === "invalid") return;
    const lead = best
      ? compareStrength(entry, depth, best) || best.proximity - proximity || compareOrder(entry, best.entry)
      : 1;
    if (lead > 0) contest.best = rival;
  }
}

/** How a rule has to reach the element: directly, through a slot, or as a part with these names. */
type Reach = "own" | "slotted" | string[];

/** The names under which a host passes its parts on. */
const exportedBy = ({ element }: StyleNode, parts: string[]): string[] =>
  (element.attribs.exportparts ?? "").split(",").flatMap((mapping) => {
    const [inner = "", outer = inner] = mapping.split(":").map((name) => name.trim());
    return parts.includes(inner) ? outer : [];
  });

const compareStrength = (entry: Entry, depth: number, other: Winner): number =>
  levelOf(entry, depth) - levelOf(other.entry, other.depth) || specificityOf(entry) - specificityOf(other.entry);
