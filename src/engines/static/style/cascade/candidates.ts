// For an element and a property, the few declarations that are worth trying.

import type { Element } from "domhandler";
import { remember } from "../../../../common/collections.js";
import { type Declaration, parseDeclarations } from "../../../../css/parse.js";
import type { Selector } from "../../../../css/selectors/model.js";
import type { Frame } from "../../frame.js";
import type { Effort } from "../effort.js";
import type { Kind, StyleNode, Tree } from "../tree.js";
import { hintsOf } from "./defaults.js";
import { type Entry, HINTS_LAYER, INLINE_LAYER, strongestFirst } from "./entry.js";
import { mayMatchIn, type RuleIndex } from "./rule-index.js";
import { propertiesOf, type Query, type RuleSet } from "./rule-set.js";

const NONE: Entry[] = [];

/** From the rules of one tree. Each list has the strongest first. */
export class Candidates {
  private readonly indexes: RuleIndex[];
  private readonly byKey = new Map<string, Entry[]>();
  private readonly byKind: (Entry[] | undefined)[];
  private readonly byAttribute: RuleIndex["byAttribute"];
  private readonly goesByClassText: boolean;

  constructor(
    private readonly tree: Tree,
    query: Query,
    rules: RuleSet,
    defaults: RuleSet,
    private readonly effort: Effort,
  ) {
    this.byKind = new Array(tree.kinds.length).fill(undefined);
    this.indexes = [rules.indexOf(query), defaults.indexOf(query)];
    rules.indexOf(query).prepareFor(tree.keys);
    // Each default rule has a tag.
    this.byAttribute = rules.indexOf(query).byAttribute;
    this.goesByClassText = this.byAttribute.has("class");
  }

  /** Those for which `forAttributes` may find something. */
  get nodesToTryByAttribute(): StyleNode[] {
    if (this.byAttribute.size === 0) return [];
    return this.goesByClassText ? this.tree.nodes : this.tree.withMoreAttributes;
  }

  /** The common case, told quickly: no rule and no attribute gives the element anything. */
  hasNoneFor(node: StyleNode): boolean {
    return !node.hasMoreAttributes && !this.goesByClassText && this.forKind(node.kind).length === 0;
  }

  /** Whether any rule is for this pseudo-element. */
  styles(pseudo: string): boolean {
    return this.indexes.some(({ pseudos }) => pseudos.has(pseudo));
  }

  forKind(kind: Kind): Entry[] {
    let entries = this.byKind[kind.index];
    if (!entries) {
      const shared = this.forKey("");
      const own = kind.keys.flatMap((key) => this.forKey(key));
      entries = own.length > 0 ? own.concat(shared).sort(strongestFirst) : shared;
      this.effort.spend(own.length > 0 ? entries.length * 8 : 1);
      this.byKind[kind.index] = entries;
    }
    return entries;
  }

  /** Undefined if there are none, as for most elements. */
  forAttributes({ element: { attribs }, hasMoreAttributes }: StyleNode): Entry[][] | undefined {
    if (hasMoreAttributes ? this.byAttribute.size === 0 : !this.goesByClassText) return undefined;
    let lists: Entry[][] | undefined;
    for (const name in attribs) {
      const values =
        this.byAttribute.get(name) ?? (name.length > 4 ? this.byAttribute.get(name.toLowerCase()) : undefined);
      if (!values) continue;
      for (const list of [values.get(undefined), values.get((attribs[name] as string).toLowerCase())])
        if (list) lists = [...(lists ?? []), list];
    }
    return lists;
  }

  private forKey(key: string): Entry[] {
    if (!this.indexes.some(({ byKey }) => byKey.has(key))) return NONE;
    return remember(this.byKey, key, () => {
      const entries = this.indexes.flatMap(({ byKey }) => byKey.get(key) ?? NONE);
      this.effort.spend(entries.length * 4);
      return entries.filter(({ selector }) => mayMatchIn(this.tree.keys, selector as Selector)).sort(strongestFirst);
    });
  }
}

interface Block {
  declarations: Declaration[];
  layer: number;
  entries: Map<Query, Entry[]>;
}

const NO_BLOCKS: Block[] = [];

/** From an element's `style` and its presentational attributes. Text that a page repeats is parsed once. */
export class OwnStyles {
  private readonly hints = new Map<string, Block>();
  private readonly attributes = new Map<string, Block>();
  private readonly byNode: (Block[] | undefined)[];

  constructor(
    private readonly frame: Pick<Frame, "allowsInlineStyle">,
    nodeCount: number,
  ) {
    this.byNode = new Array(nodeCount).fill(undefined);
  }

  /** Strongest first. */
  entriesFor(node: StyleNode, query: Query): Entry[] {
    if (!node.hasMoreAttributes) return NONE;
    const blocks = this.byNode[node.id] ?? this.blocksOf(node.element);
    this.byNode[node.id] = blocks;
    if (blocks.length === 0) return NONE;
    return blocks.length === 1
      ? entriesIn(blocks[0] as Block, query)
      : blocks.flatMap((block) => entriesIn(block, query));
  }

  private blocksOf(element: Element): Block[] {
    const { style } = element.attribs;
    const hints = hintsOf(element);
    if (!style && hints.length === 0) return NO_BLOCKS;
    const blocks = hints.map((hint) =>
      remember(this.hints, hint, () => {
        // An attribute holds one value, which cannot be important.
        const [first, ...more] = parseDeclarations(hint);
        return blockOf(first && !first.important && more.length === 0 ? [first] : [], HINTS_LAYER);
      }),
    );
    if (style && this.frame.allowsInlineStyle(element, "attribute"))
      blocks.unshift(remember(this.attributes, style, () => blockOf(parseDeclarations(style), INLINE_LAYER)));
    return blocks;
  }
}

const blockOf = (declarations: Declaration[], layer: number): Block => ({ declarations, layer, entries: new Map() });

function entriesIn({ declarations, layer, entries }: Block, query: Query): Entry[] {
  return remember(entries, query, () => {
    const properties = propertiesOf(query.readers);
    const fields = { selector: undefined, layer, sheet: -1, scope: undefined, containers: [], reading: undefined };
    return declarations
      .filter((declaration) => properties.includes(declaration.property) && (query.accepts?.(declaration) ?? true))
      .map((declaration) => ({ declaration, ...fields }))
      .sort(strongestFirst);
  });
}
