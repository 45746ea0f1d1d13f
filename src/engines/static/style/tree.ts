// The elements of a document as selectors and inheritance see them: in trees, with shadow roots and slots.
import { type Element, isTag, isText, type ParentNode } from "domhandler";
import { remember } from "../../../common/collections.js";
import { wordsOf } from "../attributes.js";
import type { Frame } from "../frame.js";
import { isHtml } from "../parse/tree.js";

/** The elements of a tree that have the same tag and classes. Rules are looked up once for all of them. */
export interface Kind {
  /** Its place among its tree's kinds. */
  index: number;
  classes: string[];
  /** The tag, and each class after a dot, in lower case. */
  keys: string[];
  nodes: StyleNode[];
}

export interface Tree {
  index: number;
  root: ParentNode;
  /** In tree order. A shadow tree starts with a node that stands for its host. */
  nodes: StyleNode[];
  /** Most elements have no attribute but `class`, and need no look of their own. */
  withMoreAttributes: StyleNode[];
  kinds: Kind[];
  /** Those of all its kinds. */
  keys: Set<string>;
  host: StyleNode | undefined;
}

export class StyleNode {
  /** Its place among its tree's nodes. */
  readonly index: number;
  previous: StyleNode | undefined = undefined;
  next: StyleNode | undefined = undefined;
  /** What it inherits from and is drawn in. Null if it is left out, as the child of a host with no slot is. */
  flatParent: StyleNode | null | undefined;
  shadow: Tree | undefined = undefined;
  /** The slot that it is assigned to. */
  slot: StyleNode | undefined = undefined;
  /** Where the text that is drawn directly in it stands. */
  textSource: ParentNode | undefined;
  /** For a pseudo-element: its name, and its element's node. */
  pseudo = "";
  origin: StyleNode = this;
  /** Besides `class`. */
  hasMoreAttributes = false;

  constructor(
    /** Unique in the document. */
    readonly id: number,
    readonly element: Element,
    readonly tree: Tree,
    readonly kind: Kind,
    /** As selectors see it. */
    readonly parent: StyleNode | undefined,
  ) {
    this.index = tree.nodes.length;
    this.flatParent = parent?.isHostInShadow ? tree.host : parent;
    this.textSource = element;
  }

  /** From inside its shadow tree a host matches only `:host`. */
  get isHostInShadow(): boolean {
    return this.index === 0 && this.tree.host !== undefined;
  }
}

export class Forest {
  readonly trees: Tree[] = [];
  private readonly byName = new Map<string, Map<Element, StyleNode>>();
  private readonly pseudos = new Map<string, Map<StyleNode, StyleNode>>();
  private readonly disclosures: StyleNode[] = [];
  private readonly assigned = new Map<StyleNode, StyleNode[]>();
  private count = 0;

  constructor(private readonly frame: Pick<Frame, "root" | "shadowRoots">) {
    this.addTree(frame.root, undefined);
    // The list grows as shadow roots are found.
    for (const tree of this.trees) this.fill(tree);
    for (const tree of this.trees) if (tree.host) this.assignSlots(tree, tree.host);
    for (const details of this.disclosures) this.wrapContent(details);
  }

  get size(): number {
    return this.count;
  }

  /** With those that reach it through other slots. */
  assignedTo(slot: StyleNode): StyleNode[] {
    const nodes = [slot];
    for (const node of nodes) for (const child of this.assigned.get(node) ?? []) nodes.push(child);
    return nodes.slice(1);
  }

  /** With those of the shadow trees further in. */
  partsIn({ shadow }: StyleNode): StyleNode[] {
    const trees = shadow ? [shadow] : [];
    for (const tree of trees) for (const node of tree.withMoreAttributes) if (node.shadow) trees.push(node.shadow);
    return trees.flatMap((tree) => tree.withMoreAttributes.filter(({ element }) => element.attribs.part));
  }

  nodeOf(element: Element): StyleNode | undefined {
    const nodes = remember(this.byName, element.name, () => {
      const kinds = this.trees
        .flatMap(({ kinds }) => kinds)
        .filter(({ keys }) => keys[0] === element.name.toLowerCase());
      return new Map(kinds.flatMap((kind) => kind.nodes).map((node) => [node.element, node]));
    });
    return nodes.get(element);
  }

  /** `name` may be that of a pseudo-element's own pseudo-element, as `before marker`. */
  pseudoOf(origin: StyleNode, name: string): StyleNode {
    if (name === "") return origin;
    const made = remember(this.pseudos, name, () => new Map<StyleNode, StyleNode>());
    return remember(made, origin, () => {
      const node = new StyleNode(this.count++, origin.element, origin.tree, origin.kind, origin);
      node.flatParent = this.pseudoOf(origin, name.replace(/ ?\S+$/, ""));
      node.pseudo = name;
      node.origin = origin;
      node.textSource = undefined;
      return node;
    });
  }

  /** Each `<details>` draws all but its summary in a box of its own. */
  get contentBoxes(): StyleNode[] {
    return this.disclosures.map((details) => this.pseudoOf(details, "details-content"));
  }

  private childrenOf(parent: StyleNode): StyleNode[] {
    const children = [];
    for (let at = parent.tree.nodes[parent.index + 1]; at?.parent === parent; at = at.next) children.push(at);
    return children;
  }

  private addTree(root: ParentNode, host: StyleNode | undefined): Tree {
    const tree: Tree = {
      index: this.trees.length,
      root,
      nodes: [],
      withMoreAttributes: [],
      kinds: [],
      keys: new Set(),
      host,
    };
    this.trees.push(tree);
    if (host) {
      const kind: Kind = { index: 0, classes: [], keys: [], nodes: [] };
      kind.nodes.push(new StyleNode(this.count++, host.element, tree, kind, undefined));
      tree.nodes.push(...kind.nodes);
      tree.kinds.push(kind);
    }
    return tree;
  }

  private fill(tree: Tree): void {
    const { shadowRoots } = this.frame;
    const kinds = new Map<string, Map<string, Kind>>();
    let parent = tree.nodes[0];
    let previous: StyleNode | undefined;
    let child = tree.root.children[0] ?? null;
    while (child || (parent && !parent.isHostInShadow)) {
      if (!child) {
        previous = parent as StyleNode;
        child = previous.element.next;
        parent = previous.parent;
      } else if (isTag(child)) {
        let classes = "";
        let hasMore = false;
        for (const name in child.attribs) {
          if (name === "class") classes = child.attribs[name] as string;
          else hasMore = true;
        }
        const node: StyleNode = new StyleNode(
          this.count++,
          child,
          tree,
          kindOf(child.name, classes, tree, kinds),
          parent,
        );
        node.hasMoreAttributes = hasMore;
        tree.nodes.push(node);
        node.kind.nodes.push(node);
        if (node.hasMoreAttributes) tree.withMoreAttributes.push(node);
        node.previous = previous;
        if (previous) previous.next = node;
        const shadowRoot = shadowRoots.size > 0 && shadowRoots.get(child);
        if (shadowRoot) node.shadow = this.addTree(shadowRoot, node);
        if (child.name === "details" && isHtml(child)) this.disclosures.push(node);
        parent = node;
        previous = undefined;
        child = child.children[0] ?? null;
      } else child = child.next;
    }
  }

  private assignSlots(shadow: Tree, host: StyleNode): void {
    const slots = new Map<string, StyleNode>();
    for (const node of shadow.nodes)
      if (node.element.name === "slot") remember(slots, node.element.attribs.name ?? "", () => node);
    for (const child of this.childrenOf(host)) {
      child.slot = slots.get(child.element.attribs.slot ?? "");
      child.flatParent = child.slot ?? null;
      if (child.slot) remember(this.assigned, child.slot, () => []).push(child);
    }
    host.textSource = shadow.root;
    for (const [name, slot] of slots) {
      if (!this.assigned.has(slot) && !(name === "" && host.element.children.some(isText))) continue;
      slot.textSource = name === "" ? host.element : undefined;
      for (const fallback of this.childrenOf(slot)) fallback.flatParent = null;
    }
  }

  private wrapContent(details: StyleNode): void {
    const box = this.pseudoOf(details, "details-content");
    const children = this.childrenOf(details);
    const summary = children.find(({ element }) => element.name === "summary");
    for (const child of children) if (child !== summary) child.flatParent = box;
    box.textSource = details.element;
    details.textSource = undefined;
  }
}

function kindOf(name: string, text: string, tree: Tree, kinds: Map<string, Map<string, Kind>>): Kind {
  const known = kinds.get(name)?.get(text);
  if (known) return known;
  const classes = wordsOf(text);
  const kind = {
    index: tree.kinds.length,
    classes,
    keys: [name.toLowerCase(), ...classes.map((one) => `.${one.toLowerCase()}`)],
    nodes: [],
  };
  remember(kinds, name, () => new Map()).set(text, kind);
  tree.kinds.push(kind);
  for (const key of kind.keys) tree.keys.add(key);
  return kind;
}

/** Makes a value that depends on the flat parent's, once a node. It does not recurse: pages can be very deep. */
export function topDown<T>(compute: (node: StyleNode, above: T | undefined) => T): (node: StyleNode) => T {
  // Pseudo-elements are numbered after all elements, and so large a gap would make the array slow.
  const [elements, pseudos]: [(T | undefined)[], (T | undefined)[]] = [[], []];
  const valuesFor = ({ pseudo }: StyleNode): (T | undefined)[] => (pseudo ? pseudos : elements);
  return (node) => {
    let value = valuesFor(node)[node.id];
    if (value !== undefined) return value;
    let path: StyleNode[] | undefined;
    for (let at = node.flatParent; at; at = at.flatParent) {
      value = valuesFor(at)[at.id];
      if (value !== undefined) break;
      path ??= [];
      path.push(at);
    }
    for (let at = path?.pop(); at; at = path?.pop()) value = valuesFor(at)[at.id] = compute(at, value);
    value = valuesFor(node)[node.id] = compute(node, value);
    return value;
  };
}
