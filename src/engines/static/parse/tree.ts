// Builds domhandler's nodes, which cheerio and css-select work on, for parse5. It is leaner than their stock adapter,
// and keeps a template's content out of the tree, so that no selector can reach it.
import { type ChildNode, Comment, Document, Element, isTag, isText, type ParentNode, Text } from "domhandler";
import { html, type Token, type TreeAdapter, type TreeAdapterTypeMap } from "parse5";
import { remember } from "../../../common/collections.js";

export type Nodes = TreeAdapterTypeMap<
  ParentNode | ChildNode,
  ParentNode,
  ChildNode,
  Document,
  Document,
  Element,
  Comment,
  Text,
  Element,
  never
>;

/** A tag as the preload scanner sees it. It is in no tree, but an image has its `<picture>`. */
export interface Scanned {
  element: Element;
  inBody: boolean;
}

/** An element's `startIndex` and `endIndex` are those of its start tag. A comment's are those of its text. */
export interface Markup {
  source: string;
  root: Document;
  quirks: boolean;
  /** The doctype's public identifier. */
  doctype: string;
  scanned: Scanned[];
  /** Each `<template>`'s content. */
  templates: Map<Element, Document>;
  /** For `<script>` and `<style>`: where the end tag begins and ends. */
  endTags: Map<Element, { start: number; end: number }>;
  elementCount: number;
}

export const isHtml = (element: Element): boolean => element.namespace === html.NS.HTML;
export const isSvg = (element: Element): boolean => element.namespace === html.NS.SVG;

/** SVG names a file by `href` where HTML has `src`. */
export const sourceOf = (element: Element): string | undefined =>
  isSvg(element) ? (element.attribs.href ?? element.attribs["xlink:href"]) : element.attribs.src;

// No attribute is inherited from Object, and V8 keeps such objects faster than those with no prototype at all.
const NO_ATTRIBUTES = Object.freeze(Object.create(null));

function addAttributes(attribs: Record<string, string>, attrs: Token.Attribute[]): Record<string, string> {
  for (const { prefix, name, value } of attrs) attribs[prefix ? `${prefix}:${name}` : name] ??= value;
  return attribs;
}

export function createElement(name: string, namespace: string, attrs: Token.Attribute[]): Element {
  const element = new Element(name, addAttributes(Object.create(NO_ATTRIBUTES), attrs), []);
  element.namespace = namespace;
  return element;
}

export function appendChild(parent: ParentNode, node: ChildNode): void {
  const { children } = parent;
  if (children.length > 0) {
    node.prev = children[children.length - 1] as ChildNode;
    node.prev.next = node;
    children.push(node);
  }
  // Most elements have one child, and a first push would make room for seventeen.
  else parent.children = [node];
  node.parent = parent;
}

export function appendText(parent: ParentNode, text: string): void {
  const last = parent.children.at(-1);
  if (last && isText(last)) last.data += text;
  else appendChild(parent, new Text(text));
}

function insertBefore(parent: ParentNode, node: ChildNode, next: ChildNode): void {
  parent.children.splice(parent.children.lastIndexOf(next), 0, node);
  if (next.prev) next.prev.next = node;
  node.prev = next.prev;
  node.next = next;
  node.parent = parent;
  next.prev = node;
}

export function detachNode(node: ChildNode): void {
  const { parent, prev, next } = node;
  parent?.children.splice(parent.children.lastIndexOf(node), 1);
  if (prev) prev.next = next;
  if (next) next.prev = prev;
  node.parent = node.prev = node.next = null;
}

/** What the parser calls when it keeps no source locations. */
const STATELESS = {
  createDocumentFragment: () => new Document([]),
  createCommentNode: (data) => new Comment(data),
  createElement,
  appendChild,
  insertBefore,
  detachNode,
  insertText: appendText,
  insertTextBefore(parent, text, next) {
    if (next.prev && isText(next.prev)) next.prev.data += text;
    else insertBefore(parent, new Text(text), next);
  },
  adoptAttributes: (element, attrs) => void addAttributes(element.attribs, attrs),
  getNodeSourceCodeLocation: () => null,
  getParentNode: (node) => node.parent,
  getTagName: (element) => element.name,
  getNamespaceURI: (element) => element.namespace as html.NS,
} satisfies Partial<TreeAdapter<Nodes>>;

export function treeAdapterFor(markup: Markup): TreeAdapter<Nodes> {
  // Each formatting element is compared with all that are open.
  const lists = new Map<Element, Token.Attribute[]>();
  const adapter: Partial<TreeAdapter<Nodes>> = {
    getAttrList: (element) =>
      remember(lists, element, () => Object.entries(element.attribs).map(([name, value]) => ({ name, value }))),
    setTemplateContent: (template, content) => void markup.templates.set(template, content),
    getTemplateContent: (template) => markup.templates.get(template) as Document,
    getDocumentMode: () => (markup.quirks ? html.DOCUMENT_MODE.QUIRKS : html.DOCUMENT_MODE.NO_QUIRKS),
    setDocumentType(_, __, publicId) {
      markup.doctype = publicId;
    },
    setDocumentMode(_, mode) {
      markup.quirks = mode === html.DOCUMENT_MODE.QUIRKS;
    },
  };
  return Object.assign(adapter, STATELESS) as TreeAdapter<Nodes>;
}

export const emptyMarkup = (source: string): Markup => ({
  source,
  root: new Document([]),
  quirks: false,
  doctype: "",
  scanned: [],
  templates: new Map(),
  endTags: new Map(),
  elementCount: 0,
});

/** The node after this one in tree order, within its document or shadow root. */
export function following(node: ChildNode, skipChildren = false): ChildNode | undefined {
  if (!skipChildren && "children" in node && node.children.length > 0) return node.children[0];
  let at: ChildNode | null = node;
  while (at && !at.next) at = at.parent;
  return at?.next ?? undefined;
}

/** In tree order. */
export function elementsIn(tree: ParentNode, isWanted: (element: Element) => boolean): Element[] {
  const elements: Element[] = [];
  for (let node: ChildNode | undefined = tree.children[0]; node; node = following(node))
    if (isTag(node) && isWanted(node)) elements.push(node);
  return elements;
}

/** The element's own text, as a script, a style or a title has it. */
export const childText = ({ children }: Element): string =>
  children.map((child) => (isText(child) ? child.data : "")).join("");
