// Our tokenizer and tree adapter are there for speed alone, so the tree must be the one that plain parse5 builds.
import fc from "fast-check";
import { parse } from "parse5";
import { expect, test } from "vitest";
import { parseHtml } from "../../../src/engines/static/parse/html.js";
import { soup } from "./soup.js";

const plain = (node) =>
  node.value ??
  (node.nodeName === "#comment"
    ? { comment: node.data }
    : [
        `${node.namespaceURI} ${node.tagName}`,
        Object.fromEntries(
          (node.attrs ?? []).map(({ prefix, name, value }) => [prefix ? `${prefix}:${name}` : name, value]),
        ),
        ...(node.content ?? node).childNodes.filter(({ nodeName }) => nodeName !== "#documentType").map(plain),
      ]);

const ours = (node, templates) =>
  node.type === "text"
    ? node.data
    : node.type === "comment"
      ? { comment: node.data }
      : [
          `${node.namespace} ${node.name}`,
          { ...node.attribs },
          ...(templates.get(node) ?? node).children.map((child) => ours(child, templates)),
        ];

test("the tree is parse5's own, on random documents", () => {
  fc.assert(
    fc.property(soup, fc.boolean(), (source, scriptingEnabled) => {
      const { root, templates } = parseHtml(source, scriptingEnabled);
      expect(ours(root, templates)).toEqual(plain(parse(source, { scriptingEnabled })));
    }),
    { numRuns: 20 * fc.readConfigureGlobal().numRuns },
  );
});
