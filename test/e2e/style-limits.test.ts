import { expect, test } from "vitest";
import { cliReport } from "../support/cli.js";
import { html } from "../support/files.js";
import { serve } from "../support/server.js";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join("");
const page = (body) => html(`<link rel=stylesheet href=s.css>${body}`);
const measure = (origin, ...paths) =>
  cliReport(["measure", ...paths.map((path) => origin + path), "--engine", "static"]);

const importing = (make) => (request, response) =>
  response.writeHead(200, { "content-type": "text/css" }).end(make(request.url.split("?")[1] ?? ""));

test.each([
  ["imports that never end", "importDepth", importing((query) => `@import "s.css?${query}x";`)],
  [
    "imports that multiply",
    "stylesheetsPerDocument",
    importing((query) => (query.length < 9 ? `@import "s.css?${query}x";`.repeat(5) : "")),
  ],
  ["blocks in blocks", "cssDepth", "p{".repeat(1e6)],
  ["brackets in brackets", "cssDepth", `p{a:${"(".repeat(1e6)}`],
  ["a selector that never ends", "cssDepth", `${"p ".repeat(1000)}{background:url(a.png)}`],
  [
    "a chain of variables",
    "cssDepth",
    `p{--0:url(a.png);${times(200, (i) => `--${i + 1}:${"f(".repeat(200)}var(--${i})${")".repeat(200)};`)}background:var(--200)}`,
  ],
  [
    "variables that double",
    "variableTokens",
    `p{--0:url(a.png);${times(40, (i) => `--${i + 1}:f(var(--${i}) var(--${i}));`)}background:var(--40)}`,
  ],
  ["selectors times declarations", "styleSteps", `${"p,".repeat(10_000)}p{${"display:none;".repeat(10_000)}}`],
])("%s: the page is refused by %s, and the next is measured", async (_, limit, sheet) => {
  const { origin } = await serve({ "/bad.html": page("<p>x"), "/s.css": sheet, "/good.html": html("<p>x") });
  const { code, report } = await measure(origin, "/bad.html", "/good.html");
  expect(code).toBe(2);
  expect(JSON.stringify(report.checks)).toContain(`the limit ${limit}`);
  expect(report.pages.map(({ path }) => path)).toEqual(["/good.html"]);
});

test.each([
  [
    "a utility sheet of 2 MB",
    `${times(40_000, (i) => `.u${i}{display:flex;background:url(${i}.png)}.md\\:u${i}{top:0}`)}.u9{background:url(a.png)}`,
    "<p class=u9>x",
  ],
  [
    "5,000 unclosed tags",
    `div{container-type:size;--a:var(--b,url(a.png))}@container (height>=0){div{height:1px}}@scope(div){div div:not(p div div)>b{background:var(--a)}}`,
    `${"<div>".repeat(5000)}<b>x</b><img loading=lazy width=50% src=a.png>`,
  ],
  ["50,000 siblings", "li:nth-last-child(2 of li),p~li~li,li:has(~p){background:url(a.png)}", "<li>".repeat(50_000)],
  ["nested rules that double", `div{${"& &,&{".repeat(60)}background:url(a.png)`, "<div>".repeat(200)],
])("%s is ordinary", async (_, sheet, body) => {
  const { origin, log } = await serve({ "/": page(body), "/s.css": sheet, "/a.png": "" });
  expect((await measure(origin, "/")).code).toBe(0);
  expect(log.map(({ url }) => url).sort()).toEqual(["/", "/a.png", "/s.css"]);
});
