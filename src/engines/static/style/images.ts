// The images that styles load. Only the elements that a declaration with an address matches are looked at.

import { remember, sum } from "../../../common/collections.js";
import { addressesOf, isImage, mayNameFile } from "../../../css/images.js";
import type { Declaration, Stylesheet } from "../../../css/parse.js";
import { ANIMATION_NAME } from "../../../css/properties/boxes.js";
import { CONTENT, IMAGE_PROPERTIES, type ImageProperty } from "../../../css/properties/images.js";
import type { Selector } from "../../../css/selectors/model.js";
import { parseWords, type Value } from "../../../css/values.js";
import { withoutFragment } from "../../../model/http.js";
import type { Wanted } from "../frame.js";
import { isSvg } from "../parse/tree.js";
import { isSameOrigin, resolveUrl } from "../url.js";
import type { Boxes } from "./boxes.js";
import type { Cascade, StyledTree } from "./cascade/cascade.js";
import type { Entry } from "./cascade/entry.js";
import type { Definition, Query, RuleSet } from "./cascade/rule-set.js";
import { describeRule, wantedFrom } from "./request.js";
import type { Origin } from "./sheets.js";
import type { StyleNode } from "./tree.js";

const readers = Object.assign({}, ...IMAGE_PROPERTIES.map((property) => property.readers));
const usesVariable = (value: string): boolean => /(?:var|if)\(/i.test(value);
const NAMING_FILES: Query = { readers, accepts: ({ value }) => mayNameFile(value) };
const USING_VARIABLES: Query = { readers, accepts: ({ value }) => usesVariable(value) };

const propertiesSetBy = ({ property }: Declaration): ImageProperty[] =>
  IMAGE_PROPERTIES.filter(({ readers }) => Object.hasOwn(readers, property));

const sheetsWithFileVariables = new WeakMap<Stylesheet, boolean>();

const hasFileVariable = (sheet: Stylesheet): boolean =>
  remember(sheetsWithFileVariables, sheet, () =>
    sheet.declarations.some(
      ({ property, value }) => (property.startsWith("--") || property === "initial-value") && mayNameFile(value),
    ),
  );

/** The animations that show an image, by name. */
function imageAnimationsIn(rules: RuleSet): Map<string | undefined, Definition> {
  const byName = new Map(rules.definitions("keyframes").map((one) => [parseWords(one.rule.prelude)[0]?.text, one]));
  return new Map([...byName].filter(([, { declarations }]) => declarations.some(({ value }) => mayNameFile(value))));
}

/** Calls back with each node that a rule of the query matches, whether or not that rule wins. */
function eachMatch(
  cascade: Cascade,
  styled: StyledTree,
  query: Query,
  found: (node: StyleNode, entry: Entry) => void,
): void {
  const { forest } = cascade;
  const candidates = cascade.candidatesIn(styled, query);
  const tryAll = (entries: Entry[], subject: StyleNode): void => {
    for (const entry of entries) {
      if (cascade.proximityOf(entry, subject) < 0) continue;
      const { pseudo, slotted, parts } = entry.selector as Selector;
      const own = subject.isHostInShadow ? (subject.tree.host as StyleNode) : subject;
      const targets = slotted ? forest.assignedTo(subject) : parts ? forest.partsIn(subject) : [own];
      cascade.effort.spend(targets.length * (pseudo ? 200 : 5));
      for (const target of targets) found(forest.pseudoOf(target, pseudo), entry);
    }
  };
  // Paid in advance, so that a hopeless page is refused before the work and not after it.
  cascade.effort.spend(sum(styled.tree.kinds, (kind) => candidates.forKind(kind).length * kind.nodes.length * 4));
  for (const kind of styled.tree.kinds) {
    const entries = candidates.forKind(kind);
    if (entries.length > 0) for (const node of kind.nodes) tryAll(entries, node);
  }

  for (const node of candidates.nodesToTryByAttribute)
    for (const list of candidates.forAttributes(node) ?? []) tryAll(list, node);
}

export function imagesOf(cascade: Cascade, boxes: Boxes): Wanted[] {
  const { frame, trees, ownStyles } = cascade;
  const wanted = new Map<string, Wanted>();

  function want(
    node: StyleNode,
    property: ImageProperty,
    images: Value[],
    declaration: Declaration,
    origin: Origin,
  ): void {
    const offset = frame.offsetOf(node.element);
    for (const href of images
      .filter(isImage)
      .flatMap((image) => addressesOf(image, frame.viewport.device.pixelRatio))) {
      const key = `${origin.url} ${property.anonymous} ${href}`;
      if (/^\s*(data:|$)/i.test(href) || (wanted.get(key)?.offset ?? offset + 1) <= offset) continue;
      const isLocal = href.startsWith("#");
      if (isLocal && (property.isReference || property.anonymous)) continue;
      const request = wantedFrom(frame, isLocal ? {} : origin, href, offset);
      const url = withoutFragment(resolveUrl(href, request.base) ?? "");
      if (url === frame.url || (property.isReference && !isSameOrigin(url, frame.url))) continue;
      const via = describeRule(declaration, node.element);
      wanted.set(key, { ...request, type: "image", priority: "low", via, anonymous: property.anonymous || undefined });
    }
  }

  const settled = new Map(IMAGE_PROPERTIES.map((property) => [property, new Set<StyleNode>()]));
  function settle(node: StyleNode, { declaration }: Entry): void {
    for (const property of propertiesSetBy(declaration)) {
      const done = settled.get(property) as Set<StyleNode>;
      if (done.has(node) || (node.pseudo.endsWith("marker") && property !== CONTENT)) continue;
      done.add(node);
      const { value, winner } = (boxes.of(node) && cascade.specified(node, property)) ?? {};
      if (value && winner) want(node, property, value, winner.entry.declaration, cascade.originOf(winner));
    }
  }

  function animate(node: StyleNode): void {
    const { rules, sheets } = cascade.styled(node.tree);
    for (const name of boxes.of(node) ? cascade.valueOf(node, ANIMATION_NAME) : []) {
      const { declarations = [], sheet = 0 } = rules.derive(imageAnimationsIn).get(name) ?? {};
      for (const declaration of declarations.filter(({ important }) => !important))
        for (const property of propertiesSetBy(declaration)) {
          const images = property.readers[declaration.property]?.(parseWords(declaration.value));
          want(node, property, images ?? [], declaration, sheets[sheet] ?? {});
        }
    }
  }

  const styledInline = trees.flatMap(({ tree }) =>
    tree.withMoreAttributes.filter(
      ({ element }) => element.attribs.style?.includes("(") || element.attribs.background || isSvg(element),
    ),
  );
  const hasFileVariables =
    trees.some(({ rules }) => rules.sheets.some(hasFileVariable)) ||
    styledInline.some(({ element: { attribs } }) => attribs.style?.includes("--") && mayNameFile(attribs.style));
  for (const query of hasFileVariables ? [NAMING_FILES, USING_VARIABLES] : [NAMING_FILES]) {
    for (const styled of trees) eachMatch(cascade, styled, query, settle);
    for (const node of styledInline) for (const entry of ownStyles.entriesFor(node, query)) settle(node, entry);
  }
  for (const styled of trees) {
    if (styled.rules.derive(imageAnimationsIn).size === 0) continue;
    eachMatch(cascade, styled, ANIMATION_NAME, animate);
    for (const node of styled.tree.withMoreAttributes)
      if (node.element.attribs.style?.includes("animation")) animate(node);
  }
  return [...wanted.values()];
}
