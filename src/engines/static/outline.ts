// One walk of a document, which finds the few elements that can load or decide anything.
import { type ChildNode, type Element, isTag, type ParentNode } from "domhandler";
import { setOf } from "../../common/collections.js";
import { keyword } from "./attributes.js";
import { detachNode, following, isHtml, isSvg, type Markup, type Scanned } from "./parse/tree.js";
import type { Request } from "./request.js";

export interface Found extends Scanned {
  /** The document or shadow root that it is in. */
  scope: ParentNode;
}

export interface Outline {
  /** In tree order, with each shadow root's after its host. Nothing inert is among them. */
  found: Found[];
  shadowRoots: Map<Element, ParentNode>;
  /** Those with an event handler. */
  listeners: Element[];
}

type Place = Pick<Request, "inBody"> & { element: Element; offset: number };

const HTML_NAMES = setOf("audio base embed frame iframe img input link meta object script style title video");
const SVG_NAMES = setOf("feImage image script style use");
const HOSTS = setOf("article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span");

/** Some attributes only look like one. */
export const isHandler = (attribute: string): boolean => /^on(?!ce$|line$|ly$)[a-z]{3,}$/.test(attribute);

function hasHandler({ attribs }: Element): boolean {
  for (const name in attribs) if (name.startsWith("on") && isHandler(name)) return true;
  return false;
}

/** Takes the `<template>` that declares the element's shadow root out of the tree, and returns that root. */
function attachShadow(host: Element, { templates }: Markup): ParentNode | undefined {
  if (templates.size === 0 || !isHtml(host) || !(HOSTS.has(host.name) || host.name.includes("-"))) return undefined;
  const template = host.children.find(
    (child): child is Element =>
      isTag(child) && templates.has(child) && /^(open|closed)$/.test(keyword(child, "shadowrootmode") ?? ""),
  );
  if (!template) return undefined;
  detachNode(template);
  return templates.get(template);
}

export function outlineOf(markup: Markup): Outline {
  const outline: Outline = { found: [], shadowRoots: new Map(), listeners: [] };
  const pending: [ChildNode | undefined, ParentNode][] = [[markup.root.children[0], markup.root]];
  let inBody = false;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [first, scope] = next;
    for (let node = first; node; node = following(node)) {
      if (!isTag(node)) continue;
      inBody ||= node.name === "body" || node.name === "frameset";
      if (isHtml(node) ? HTML_NAMES.has(node.name) : isSvg(node) && SVG_NAMES.has(node.name))
        outline.found.push({ element: node, scope, inBody });
      if (hasHandler(node)) outline.listeners.push(node);
      const shadow = attachShadow(node, markup);
      if (!shadow) continue;
      outline.shadowRoots.set(node, shadow);
      pending.push([following(node), scope], [shadow.children[0], shadow]);
      break;
    }
  }
  return outline;
}

export const named = ({ found }: Outline, ...wanted: string[]): Found[] =>
  found.filter(({ element }) => wanted.includes(element.name));

/** Adds to a request which element asks, and where that stands. In place: V8 is slow to spread objects. */
export function placed<const T extends Partial<Request>>({ element, inBody }: Scanned, fields: T): T & Place {
  return Object.assign(fields, { element, offset: element.startIndex ?? 0, inBody: inBody || undefined });
}

/** Each `<meta>` with a `content`. Those in shadow roots do nothing. */
export const allMetas = (outline: Outline, root: ParentNode): Element[] =>
  named(outline, "meta").flatMap(({ element, scope }) =>
    scope === root && "content" in element.attribs ? element : [],
  );

export const metas = (outline: Outline, root: ParentNode, attribute: "name" | "http-equiv", value: string): Element[] =>
  allMetas(outline, root).filter((element) => keyword(element, attribute) === value);
