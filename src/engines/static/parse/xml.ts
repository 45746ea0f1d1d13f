// XHTML and SVG documents. Unlike HTML, a tag may close itself, no element is implied, and prefixes name namespaces.
import { Comment, Document, type Element, isTag, type ParentNode } from "domhandler";
import { Parser } from "htmlparser2";
import { html } from "parse5";
import { enforce } from "../../../common/enforce.js";
import { appendChild, appendText, createElement, emptyMarkup, isHtml, type Markup } from "./tree.js";

interface Open {
  node: ParentNode;
  /** Where its children go. */
  content: ParentNode;
  /** By prefix. Each inherits from its parent's. */
  namespaces: Record<string, string>;
}

function elementOf(qualified: string, attributes: Record<string, string>, parent: Open): Open & { node: Element } {
  const declared = Object.keys(attributes).filter((name) => /^xmlns(:|$)/.test(name));
  const namespaces = declared.length > 0 ? Object.create(parent.namespaces) : parent.namespaces;
  for (const name of declared) namespaces[name.slice("xmlns:".length)] = attributes[name];
  const split = (name: string): [string | undefined, string] => {
    const colon = name.indexOf(":");
    return [namespaces[name.slice(0, Math.max(0, colon))], name.slice(colon + 1)];
  };
  const attrs = Object.entries(attributes).map(([name, value]) => {
    const [namespace, local] = split(name);
    return { name: namespace === html.NS.XLINK ? `xlink:${local}` : name, value };
  });
  const [namespace = "", name] = split(qualified);
  const node = createElement(name, namespace, attrs);
  return { node, content: isHtml(node) && name === "template" ? new Document([]) : node, namespaces };
}

/** `<?xml-stylesheet?>` as the `<link>` that does the same. An XSLT sheet is fetched, but not run. */
function linkFor(instruction: string): Element {
  const pairs = [...instruction.matchAll(/\s(href|media|title|type)\s*=\s*(?:"([^"]*)"|'([^']*)')/g)];
  const attrs = pairs.map(([, name = "", double, single = ""]) => ({ name, value: double ?? single }));
  const link = createElement("link", html.NS.HTML, attrs);
  const isXslt = /x[ms]l/.test(link.attribs.type ?? "");
  Object.assign(link.attribs, isXslt ? { rel: "preload", as: "style", type: "" } : { rel: "stylesheet" });
  return link;
}

export function parseXml(source: string): Markup {
  const markup = emptyMarkup(source);
  let top: Open = { node: markup.root, content: markup.root, namespaces: Object.create(null) };
  const outer: Open[] = [];
  const append = (element: Element): void => {
    enforce("elementsPerPage", ++markup.elementCount);
    [element.startIndex, element.endIndex] = [parser.startIndex, parser.endIndex + 1];
    appendChild(top.content, element);
  };
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const opened = elementOf(name, attributes, top);
        append(opened.node);
        enforce("markupDepth", outer.push(top));
        top = opened;
      },
      onclosetag(_, isImplied) {
        const { node } = top;
        if (!isImplied && isTag(node)) markup.endTags.set(node, { start: parser.startIndex, end: parser.endIndex + 1 });
        top = outer.pop() ?? top;
      },
      ontext: (text) => appendText(top.content, text),
      oncomment(text) {
        const startIndex = parser.startIndex + "<!--".length;
        appendChild(top.content, Object.assign(new Comment(text), { startIndex, endIndex: startIndex + text.length }));
      },
      onprocessinginstruction(name, text) {
        if (name === "?xml-stylesheet" && outer.length === 0) append(linkFor(text));
      },
    },
    { xmlMode: true },
  );
  parser.end(source);
  return markup;
}
