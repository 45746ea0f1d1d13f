import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "../../src/model/errors.js";
import { folderWith } from "../support/files.js";
import { mistakesIn, parse } from "./parse.js";

const rule = (line) => `budgets:\n  - ${line}\n`;

test.each([
  // Keys
  ["budget:\n  - bytes: 1 kB", "1:1", 'Did you mean "budgets"?'],
  [rule("bytes.scripts: 50 kB"), "2:5", 'Did you mean "bytes.script"?'],
  [rule("bytes.css: 50 kB"), "2:5", 'Did you mean "bytes.stylesheet"?'],
  [rule("path: /a\n    bytes: 1 kB"), "2:5", 'Did you mean "pages"?'],
  [rule("bytes: { script: 50 kB }"), "2:14", 'Did you mean "bytes.script"?'],
  [rule("density: { text: 5% }"), "2:5", 'Did you mean "density.text"?'],
  [rule("bytes: { error: 5 kB }"), "2:14", 'Did you mean "max"?'],
  [rule("network: 3g"), "2:5", "at the top level"],
  [rule("resourceSizes: []"), "2:5", "init --from"],
  [rule("lcp: 2 s"), "2:5", "docs/metrics.md"],
  ["bytes: 1 kB", "1:1", 'in a rule under "budgets"'],
  ["timeout: 5 s", "1:1", 'under "http"'],
  ["url: https://example.com", "1:1", 'Did you mean "site"?'],
  ["shared: &s { bytes: 1 kB }\nbudgets: *s", "1:1", '"x-"'],
  ["__proto__: { site: a }", "1:1", "is not a key"],
  [rule("constructor: 1"), "2:5", "is not a key"],
  ["site: a\nsite: b", "2:1", "already set on line 1"],
  ["Site: a\nsite: b", "2:1", "already set on line 1"],
  ["http: { headers: { A: b, a: c } }", "1:26", "already set"],
  // Values
  [rule("bytes: 500"), "2:12", "Which unit was meant?"],
  [rule("bytes: 5 s"), "2:12", "Which unit was meant?"],
  [rule("density.text: 10"), "2:19", "Which unit was meant?"],
  [rule("seconds: 3000"), "2:14", "3000 s or 3000 ms"],
  [rule("bytes: 1,500 kB"), "2:12", "1500 kB or 1.5 kB"],
  [rule("bytes: { max: 1 kB,500 }"), "2:24", "a comma ends the value"],
  [rule("bytes: -1 kB"), "2:12", "negative"],
  [rule("bytes: true"), "2:12", "Write a size"],
  [rule("bytes:"), "2:5", "is empty"],
  [rule("bytes: {}"), "2:5", "is empty"],
  [rule("bytes: [1 kB, 2 kB]"), "2:12", "has a list"],
  [rule("requests: .inf"), "2:15", "whole number"],
  [rule("requests: 0x10"), "2:15", "whole number"],
  [rule("density.text: 101%"), "2:19", "over 100%"],
  [rule("bytes: { warn: 2 kB, max: 1 kB }"), "2:20", "fail before it warned"],
  [rule("bytes: { min: 2 kB, max: 1 kB }"), "2:19", "no page could pass"],
  [rule("pages: []\n    bytes: 1 kB"), "2:12", "empty list"],
  [rule("pages:\n    bytes: 1 kB"), "2:5", "is empty"],
  [rule("pages: /blog/**\n  - bytes: 1 kB"), "2:5", "sets nothing"],
  ["regression: { bytes: 2 }", "1:22", "2% or 2 kB or 2 B"],
  ["regression: { density.text: [10%, 1%] }", "1:35", "[10%, 1 point]"],
  ["regression: { requests: [1,5%, 0] }", "1:25", "at most two"],
  ["regression:\n  bytes: 2%, 2 kB", "2:10", "need brackets"],
  ["regression: 5%", "1:13", "off, or tolerances"],
  ["engine: chrome", "1:9", 'Did you mean "browser"?'],
  ["devices: mobile, desktop", "1:10", "needs brackets"],
  ["devices: [tablet]", "1:11", "Use mobile or desktop."],
  ["network: { down: 1, up: 1 }", "1:1", 'lacks "rtt"'],
  ["crawl: maybe", "1:8", "true or false"],
  ["site: localhost:3000", "1:7", "start it with https://"],
  ["site: ftp://example.com", "1:7", "no valid URL"],
  ["site: [a, b]", "1:7", "one folder or URL"],
  ["site: “dist”", "1:7", "straight quotes"],
  ["pages: /a, /b", "1:8", "need brackets"],
  ["pages:\n  /a\n  /b", "2:3", "need brackets"],
  ["block: a.example, b.example", "1:8", "need brackets"],
  ["first-party: a.example, b.example", "1:14", "takes domains"],
  ["http: { timeout: 30 }", "1:18", "30 s or 30 ms"],
  ["http: { concurrency: 0 }", "1:22", "more than zero"],
  ["http: { origins: 'https://*.example.com' }", "1:18", "Name each origin"],
  ["http: { headers: { connection: close } }", "1:20", "cannot be set"],
  ["http: { storage-state: missing.json }", "1:24", "no such file"],
  // Selectors
  [rule("expect: table..plans"), "2:13", "CSS selector"],
  [rule("expect: 'main >'"), "2:13", "CSS selector"],
  [rule("expect: '#1st'"), "2:13", "CSS selector"],
  [rule("expect: h1:contains(Plans)"), "2:13", "CSS selector"],
  [rule("expect: //main"), "2:13", "CSS selector"],
  [rule("expect: #plans"), "2:5", "in quotes"],
  [rule("expect: main #plans"), "2:13", "in quotes"],
  [rule("expect: [data-page]"), "2:13", "in quotes"],
  // Metrics that need scripts
  [`engine: static\n${rule("popovers: 0")}`, "3:5", "engine: browser"],
  [rule("{ pages: /a, engine: static, ajax: 5% }"), "2:34", "engine: browser"],
  ["engine: static\nregression: { density.rendered: 5% }", "2:15", "engine: browser"],
  // Variables
  ["site: ${UNSET}", "1:7", "UNSET is not set"],
  ["site: ${EMPTY}", "1:7", "EMPTY is empty"],
  ["site: ${constructor}", "1:7", "constructor is not set"],
  ["site: ${{ secrets.URL }}", "1:7", 'with "env"'],
  ["http:\n  headers:\n    authorization: Bearer $TOKEN", "3:20", "needs braces"],
  // YAML
  ["", "1:1", "is empty"],
  ["- path: /", "1:1", "has a list"],
  ["budgets:\n\t- bytes: 1 kB", "2:1", "tabs"],
  [rule("bytes:1kB"), "2:5", "space after"],
  ["site:dist\nengine: static", "1:1", "space after"],
  [rule("bytes: 1 kB\n   seconds: 1 s"), "3:", "Line it up"],
  ["pages: **/a.html", "1:8", "in quotes"],
  ['site: "C:\\sites\\dist"', "1:10", "backslash"],
  ["http: { headers: { a: ${A} } }", "1:24", "needs quotes"],
  ["site: a\n---\nsite: b", "2:1", "second YAML document"],
  ["```yaml\nsite: a", "1:1", "code fence"],
  ["page s?: 1", "1:1", '"page…" is not a key'],
  ["<<<<<<< HEAD\nsite: a", "1:1", "merge conflict"],
  ["budgets: { <<: 1, bytes: 1 kB }", "1:12", "alias of a block"],
  [Buffer.from("site: a\n", "utf16le").toString(), "1:", "Save it as UTF-8"],
])("%j is a mistake at %s", async (source, place, advice) => {
  const mistakes = await mistakesIn(source, { EMPTY: " \n" });
  expect(mistakes).toEqual([expect.stringContaining(advice)]);
  expect(mistakes[0].slice(0, place.length)).toBe(place);
});

test("mistakes of every kind come at once, in order, and one under an anchor comes once", async () => {
  const source = `sight: dist
Budgets:
  - &first { Bytes: { Max: 5 }, expect: "a[" }
  - *first
  - { secnds: 1 s, requests: "\${UNSET}" }
engine: fast`;
  const error = await parse(source).catch((thrown) => thrown);
  expect(await mistakesIn("budget:\n  - byts: 5")).toHaveLength(3);
  expect(error.places.map(({ line, column }) => `${line}:${column}`)).toEqual([
    "1:1",
    "3:28",
    "3:41",
    "5:7",
    "5:30",
    "6:9",
  ]);
  for (const { file, line, column, message } of error.places)
    expect(error.message).toContain(`${file}:${line}:${column}: ${message}`);
});

const levels = (count, level) => Array.from({ length: count }, (_, index) => level(index)).join("\n");

test.each([
  ["an alias bomb", `x-0: &a0 a\n${levels(12, (n) => `x-${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`)}\npages: *a12`],
  [
    "a merge bomb",
    `x-0: &a0 {}\n${levels(12, (n) => `x-${n + 1}: &a${n + 1} { <<: [${`*a${n},`.repeat(9)}] }`)}\nhttp: *a12`,
  ],
  ["a long text, many times", `x-a: &a ${"a".repeat(100_000)}\npages: [${"*a,".repeat(1000)}]`],
  ["an alias of itself", "pages: &a [*a]"],
  ["deep nesting", `pages: ${"[".repeat(20_000)}${"]".repeat(20_000)}`],
])("%s is refused by a limit", async (_, source) => {
  expect(await mistakesIn(source)).toEqual([expect.stringContaining("limit")]);
});

test("a tab is named, and not the lines that it upsets", async () => {
  const mistakes = await mistakesIn("budgets:\n  - bytes: 1 kB\n\tseconds: 1 s\n\n  - name: a\n    bytes: 2 kB\n");
  expect(mistakes).toEqual([expect.stringMatching(/^3:1 .*tabs/)]);
});

test("a flood of mistakes is cut off, and says so", async () => {
  const error = await parse(levels(500, (n) => `key${n}: 1`)).catch((thrown) => thrown);
  expect(error.places).toHaveLength(100);
  expect(error.message).toContain("has 500 mistakes");
});

test("no message shows a secret, typed or from the environment", async () => {
  const state = join(folderWith({ "state.json": '{"cookies": hunter2' }), "state.json");
  const sources = [
    'http: { headers: { a: "hunter2\\q" } }',
    "http: { headers: { a: !hunter2 x } }",
    "http: { headers: { a: *hunter2 } }",
    "http: { headers: { Bearer hunter2 } }",
    "http: { headers: { hunter2 } }",
    "http: { headers: { a:hunter2 } }",
    "http: { headers: { a: [hunter2] } }",
    "http: { headers: Bearer hunter2 }",
    "http: { headers: { a: hunter2→ } }",
    "http: { cookies: hunter2 }",
    "http: { cookies: { a: 'hunter2;' } }",
    "http: { authorization:hunter2 }",
    "http: { header: { a: hunter2 } }",
    `http: { storage-state: '${state}' }`,
    `http: { storage-state: '{"cookies": "hunter2"}' }`,
    "site: https://me:hunter2@",
    "site: me:hunter2@localhost:80",
    "pages: https://me:hunter2@a/, /b",
    ...["engine", "network", "crawl", "regression", "http", "budgets"].map((key) => `${key}: \${SECRET}`),
    ...["timeout", "storage-state", "origins", "cookies"].map((key) => `http:\n  ${key}: \${SECRET}`),
    rule("bytes: ${NUMBER}"),
    rule("expect: ${SECRET}["),
  ];
  for (const source of sources)
    expect((await mistakesIn(source, { SECRET: "hunter2", NUMBER: "86421" })).join(), source).not.toMatch(
      /hunter2|86421/,
    );
});

const KEYS =
  `site pages exclude sitemap crawl devices network engine block first-party budgets Budgets regression reports
  serve http headers cookies origins timeout url spa json name expect bytes BYTES seconds ajax max min warn down rtt << x-a
  __proto__ a/b ~`.split(/\s+/);
const WORDS = [
  ..."off|static|mobile|1 kB|0|-1|5%|2 s|1,5|/|true|null|~|*a|&a|&a x|${A}|${B}|${|https://a|.nan|!!binary aGk=".split(
    "|",
  ),
  ..."!!set {a}|!!omap [a: 1]|!!timestamp 2001-01-01|[a: 1]|? a|\"|'|#|".split("|"),
];

test("any file gives a Config that can be stored, or mistakes with places", async () => {
  const { value, block } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(...WORDS), tie("list"), tie("block")),
    list: fc.array(tie("value"), { maxLength: 2 }).map((items) => `[${items.join(", ")}]`),
    block: fc
      .array(fc.tuple(fc.constantFrom(...KEYS), tie("value")), { maxLength: 3 })
      .map((pairs) => `{ ${pairs.map((pair) => pair.join(": ")).join(", ")} }`),
  }));
  const keyed = fc.tuple(fc.constantFrom("budgets", "regression", "http", "network", "serve", "pages"), value);
  const soup = fc.string({
    unit: fc.constantFrom(...KEYS, ...WORDS, ": ", "\n", "\n  ", "- ", "\t", "[", "]", "|", "---"),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(
        block,
        keyed.map((pair) => pair.join(": ")),
        soup,
      ),
      async (source) => {
        const result = await parse(source, { A: "1 kB" }).catch((thrown) => thrown);
        if (result instanceof Error) {
          if (!(result instanceof UserError)) throw result;
          expect(result.places.every(({ line, column }) => line >= 1 && column >= 1)).toBe(true);
          expect(result.message).not.toMatch(/undefined|NaN|Use \.|\[object/);
        } else expect(JSON.parse(JSON.stringify(result))).toEqual(result);
      },
    ),
  );
});
