// The rules that hold for one list of sheets in one viewport. Pages that have the same sheets share it, and a
// property's rules are read only when some page asks about that property.

import { LRUCache } from "lru-cache";
import { remember, sum } from "../../../../common/collections.js";
import { matchesMedia } from "../../../../css/media.js";
import type { Declaration, Rule, Stylesheet } from "../../../../css/parse.js";
import { layerPathsOf, preambleOf } from "../../../../css/preamble.js";
import type { Longhand } from "../../../../css/properties/longhand.js";
import { scopeOf, selectorsOf } from "../../../../css/selectors/rules.js";
import { supports } from "../../../../css/supports.js";
import { parseWords } from "../../../../css/values.js";
import type { Viewport } from "../../frame.js";
import type { Effort } from "../effort.js";
import type { PlacedSheet } from "../sheets.js";
import type { Entry } from "./entry.js";
import { Layer } from "./layers.js";
import { RuleIndex, type Source } from "./rule-index.js";

/** What the cascade can be asked for: the declarations of some properties, or of those only the ones it `accepts`. */
export interface Query extends Pick<Longhand, "readers"> {
  accepts?(declaration: Declaration): boolean;
}

interface Contents {
  id: number;
  /** The most work that indexing it can take, in steps. */
  weight: number;
  atRules: Rule[];
  /** Those of style rules, by property. */
  properties: Map<string, Declaration[]>;
  /** The rest, by the at-rule that they describe. */
  descriptors: Map<Rule, Declaration[]>;
}

/** An at-rule that defines something by name: a font face, an animation or a custom property. */
export interface Definition {
  rule: Rule;
  declarations: Declaration[];
  sheet: number;
}

/** What the rules around a declaration say of it. */
interface Setting {
  layer: Layer;
  containers: Rule[];
}

interface Member {
  sheet: Stylesheet;
  /** Null for a rule whose condition is false. The sheet's own is under undefined. */
  settings: Map<Rule | undefined, Setting | null>;
}

let sheetsSeen = 0;
const allContents = new WeakMap<Stylesheet, Contents>();

function readContents({ rules, declarations }: Stylesheet): Contents {
  const atRules = rules.filter(({ kind }) => kind !== "style" && kind !== "keyframe");
  const contents: Contents = {
    id: sheetsSeen++,
    weight: 40 * rules.length,
    atRules,
    properties: new Map(),
    descriptors: new Map(),
  };
  for (const declaration of declarations) {
    const { rule, property } = declaration;
    let styled = rule;
    while (styled.kind !== "style" && styled.parent) styled = styled.parent;
    contents.weight += 40 * styled.parts + (styled.prelude.length >> 2);
    if (rule.nests) remember(contents.properties, property, newList).push(declaration);
    else remember(contents.descriptors, rule.kind === "keyframe" ? rule.parent : rule, newList).push(declaration);
  }
  return contents;
}

const newList = (): Declaration[] => [];
const contentsOf = (sheet: Stylesheet): Contents => remember(allContents, sheet, () => readContents(sheet));

/** Each sheet after those that it imports. */
export const inCascadeOrder = (sheets: PlacedSheet[]): PlacedSheet[] =>
  sheets.flatMap((placed) => [...inCascadeOrder(importedBy(placed)), placed]);

const importedBy = ({ sheet, imports }: PlacedSheet): PlacedSheet[] =>
  preambleOf(sheet).imports.flatMap(({ rule }) => imports.get(rule)?.placed ?? []);

export class RuleSet {
  private readonly members: Member[] = [];
  private readonly indexes = new WeakMap<Query, RuleIndex>();
  private readonly conditions = new Map<string, boolean>();
  private readonly defined = new Map<string, Definition[]>();
  private readonly facts = new Map<unknown, unknown>();

  /** With a `fixedLayer`, all of its rules are in that one. */
  constructor(
    sheets: PlacedSheet[],
    private readonly viewport: Viewport | undefined,
    fixedLayer?: number,
  ) {
    const top = new Layer();
    for (const placed of sheets) this.add(placed, top);
    if (fixedLayer === undefined) top.assignRanks();
    else top.rank = fixedLayer;
  }

  indexOf(query: Query): RuleIndex {
    return remember(
      this.indexes,
      query,
      () => new RuleIndex(this.sourcesFor(query), (source) => this.entriesOf(source)),
    );
  }

  /** Of two with the same name, the later one wins. */
  definitions(kind: "font-face" | "keyframes" | "property"): Definition[] {
    return remember(this.defined, kind, () =>
      this.members
        .flatMap((member, sheet) => {
          const { atRules, descriptors } = contentsOf(member.sheet);
          return atRules.flatMap((rule) => {
            const rank = rule.kind === kind ? this.settingOf(member, rule.parent)?.layer.rank : undefined;
            return rank === undefined ? [] : { rule, declarations: descriptors.get(rule) ?? [], sheet, rank };
          });
        })
        .sort((a, b) => a.rank - b.rank),
    );
  }

  /** What a function makes of these rules, worked out once. */
  derive<T>(from: (rules: RuleSet) => T): T {
    return remember(this.facts, from, () => from(this)) as T;
  }

  get sheets(): Stylesheet[] {
    return this.members.map(({ sheet }) => sheet);
  }

  /** Layers are ordered by their first mention, so every rule that can mention one is read at once. */
  private add({ sheet, imports }: PlacedSheet, layer: Layer): void {
    const member: Member = { sheet, settings: new Map([[undefined, { layer, containers: [] }]]) };
    for (const rule of contentsOf(sheet).atRules) {
      if (rule.kind === "layer") this.settingOf(member, rule);
      const imported = rule.kind === "import" ? imports.get(rule) : undefined;
      const inner = imported?.layer ? layer.at(imported.layer) : layer;
      if (imported?.placed) this.add(imported.placed, inner);
    }
    this.members.push(member);
  }

  private settingOf(member: Member, rule: Rule | undefined): Setting | null {
    if (rule?.kind === "style") return this.settingOf(member, rule.parent);
    return remember(member.settings, rule, () => {
      const outer = this.settingOf(member, rule?.parent);
      return outer && this.narrow(outer, rule as Rule);
    });
  }

  private narrow(outer: Setting, rule: Rule): Setting | null {
    const { kind, prelude } = rule;
    if (kind === "container") return { ...outer, containers: [...outer.containers, rule] };
    if (kind === "scope") return outer;
    if (kind === "layer") {
      const paths = prelude.trim() === "" ? [[]] : layerPathsOf(parseWords(prelude));
      if (!paths || (rule.hasBlock && paths.length > 1)) return null;
      return { ...outer, layer: paths.map((path) => outer.layer.at(path))[0] as Layer };
    }
    const holds = remember(this.conditions, kind + prelude, () =>
      kind === "media"
        ? this.viewport !== undefined && matchesMedia(prelude, this.viewport)
        : kind === "supports" && supports(parseWords(prelude)) === true,
    );
    return holds ? outer : null;
  }

  private sourcesFor({ readers, accepts }: Query): Source[] {
    const sources: Source[] = [];
    const names = propertiesOf(readers);
    for (const [sheet, member] of this.members.entries()) {
      const { properties } = contentsOf(member.sheet);
      for (const name of names)
        for (const declaration of properties.get(name) ?? [])
          if (!accepts || accepts(declaration)) sources.push({ declaration, sheet });
    }
    return sources;
  }

  private entriesOf({ declaration, sheet }: Source): Entry[] {
    const member = this.members[sheet] as Member;
    const setting = this.settingOf(member, declaration.rule);
    if (!setting) return [];
    const { namespaces } = preambleOf(member.sheet);
    const { layer, containers } = setting;
    const scope = scopeOf(declaration.rule, namespaces) ?? undefined;
    return (selectorsOf(declaration.rule, namespaces) ?? []).map((selector) => ({
      declaration,
      selector,
      layer: layer.rank,
      sheet,
      scope,
      containers,
      reading: undefined,
    }));
  }
}

/** `all` sets every property but the custom ones. */
export function propertiesOf(readers: Query["readers"]): string[] {
  const names = Object.keys(readers);
  return names[0]?.startsWith("--") ? names : [...names, "all"];
}

const ruleSets = new LRUCache<string, RuleSet>({
  max: 200,
  // It keeps its sheets in memory, so it is counted by them.
  maxSize: 400_000,
  sizeCalculation: ({ sheets }) => Math.min(200_000, sum(sheets, ({ declarations }) => declarations.length) + 1),
});

const keyOf = ({ sheet, imports }: PlacedSheet): string =>
  `${contentsOf(sheet).id}(${preambleOf(sheet).imports.map(({ rule }) => {
    const imported = imports.get(rule);
    return imported?.placed ? keyOf(imported.placed) : Number(imported !== undefined);
  })})`;

/** Gives each tree of one document its rules. */
export function ruleSetsFor(viewport: Viewport, effort: Effort): (sheets: PlacedSheet[]) => RuleSet {
  const inUse = new Map<string, RuleSet>();
  return (sheets) => {
    const key = `${viewport.device.name} ${viewport.width} ${viewport.height} ${sheets.map(keyOf)}`;
    return remember(inUse, key, () => {
      // It counts even if another page did the work, so that the order of pages cannot change a result.
      effort.spend(sum(inCascadeOrder(sheets), ({ sheet }) => contentsOf(sheet).weight));
      return remember<string, RuleSet>(ruleSets, key, () => new RuleSet(sheets, viewport));
    });
  };
}
