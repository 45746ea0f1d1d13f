import fc from "fast-check";
import { expect, test } from "vitest";
import { contentOf, measureContent } from "../../../src/engines/static/content.js";
import { parseXml } from "../../../src/engines/static/parse/xml.js";
import { soup } from "./soup.js";

const size = (text) => Buffer.byteLength(text);
const runs = { numRuns: 10 * fc.readConfigureGlobal().numRuns };

test.each([
  ["HTML", contentOf],
  ["XHTML", (source) => measureContent(parseXml(source))],
])("the eight buckets of random %s sum to its size, and none is below zero", (_, measure) => {
  fc.assert(
    fc.property(soup, (source) => {
      const sizes = Object.values(measure(source).buckets);
      expect(sizes).toHaveLength(8);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(0);
      expect(sizes.reduce((a, b) => a + b)).toBe(size(source));
    }),
    runs,
  );
});

const filler = fc.string({ unit: fc.constantFrom(..."ab é日😀\n\r\t;{}\"'"), maxLength: 12 });
const word = fc.constantFrom("word", "é", "日本", "😀");
/** The bucket, the source, and the part of it that belongs there. */
const part = fc.oneof(
  filler.map((text) => ["comments", `<!--${text}-->`, text]),
  filler.map((text) => ["inline-scripts", `<script type="module">${text}</script >`, text]),
  filler.map((text) => ["inline-styles", `<STYLE media=print>${text}</style>`, text]),
  filler.map((text) => ["json-ld", `<script type="Application/LD+JSON">${text}</script>`, text]),
  filler.map((text) => ["script-tags", ...Array(2).fill(`<script\r\nsrc="é.js">${text}</script>`)]),
  fc.constant(["style-tags", ...Array(2).fill("<link href='é.css' REL='alternate StyleSheet'>")]),
  word.map((text) => ["text", `<b title="${text}">${text}</b>`, text]),
  word.map((text) => ["markup", `<template><!--${text}--><script>${text}</script>${text}</template>`, ""]),
  word.map((text) => ["markup", `<noscript>${text}</noscript><link rel="icon">`, ""]),
);

test("each part of a document goes to its own bucket", () => {
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const { markup: _, ...measured } = contentOf(parts.map(([, source]) => source).join("")).buckets;
      for (const [bucket, bytes] of Object.entries(measured))
        expect(bytes, bucket).toBe(size(parts.map(([name, , own]) => (name === bucket ? own : "")).join("")));
    }),
    runs,
  );
});

test("text is decoded, joined, and has single spaces", () => {
  const { buckets } = contentOf("<title> Caf&eacute;\n</title>\r\n<p>  a &amp;\t\tb<b>c</b>&nbsp; </p>\n");
  expect(buckets.text).toBe(size("Café a & bc\u00a0"));
});

test("lines are the body's text nodes, split at line breaks", () => {
  const hidden = "<script>a</script><style>b</style><template>c</template><noscript>d</noscript>";
  expect(contentOf(`<title>Title</title><p>one\r\n \ntwo<b>three</b> </p>${hidden}`).lines).toBe(3);
});

test("XHTML has the buckets of the same source as HTML", () => {
  const source = `<html xmlns="http://www.w3.org/1999/xhtml"><head><link rel="stylesheet" href="a.css"/><style>é{}</style><script src="a.js"></script></head><body><!--é--><script>x</script><p>a &amp; b</p></body></html>`;
  expect(measureContent(parseXml(source))).toEqual(contentOf(source));
});
