import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hasNews, markdownError, markdownReport } from "../../src/reports/markdown/index.js";
import { cell, code, prose } from "../../src/reports/markdown/text.js";
import { cli, cliReport } from "../support/cli.js";
import { folderWith, html, noise, writeFiles } from "../support/files.js";
import { BUDGET_FILE, HEAVY, page, SITE, script } from "../support/github/site.js";
import { expectInert, REPORT_ELEMENTS, render, rowsUnder } from "../support/markdown.js";
import { serve, serveThirdParty } from "../support/server.js";

const textOf = (report) => [...markdownReport(report)].join("");

/** Checks `before` with `changed` laid over it, against `before`. */
async function compare(before, changed) {
  const cwd = folderWith(before);
  await cli(["check", "--json", "base.json"], { cwd });
  writeFiles(cwd, changed);
  const { report, stderr } = await cliReport(["check", "--baseline", "base.json"], { cwd });
  expect(report, stderr).toBeDefined();
  return { report, markdown: textOf(report), cwd };
}

test("tells the verdict, the page and the cause in five lines, then the figures, then why", async () => {
  const { markdown, cwd } = await compare(SITE, HEAVY);
  const [verdict, , moved, , why] = markdown.split("\n");
  expect(verdict).toMatch(/^### ❌ pagebudget · Failed/);
  expect(moved).toMatch(
    /1 page heavier\. `\/` went from 10\.\d kB to 6\d(\.\d)? kB, \*\*\+50(\.\d)? kB \(\+4\d\d(\.\d)?%\)\*\*, and from [\d.]+ s to/,
  );
  expect(why).toMatch(/^What changed: `\/app\.js` \+50(\.\d)? kB\.$/);
  expect(markdown.match(/^#### .*/gm)).toEqual(["#### Heavier", "#### Why", "#### Failures"]);
  expect(rowsUnder(markdown, "Why")).toEqual([
    ["/app.js", ...Array(3).fill(expect.stringMatching(/kB$/)), "1", expect.stringMatching(/^<script.* in \/$/)],
  ]);
  // Three metrics broke, for one cause.
  expect(markdown.match(/grew by/g)).toHaveLength(1);
  expect((await cli(["check", "--baseline", "base.json", "--markdown", "-"], { cwd })).stdout).toBe(markdown);
});

test("a stylesheet that grew on 400 pages is one line, and so is their own HTML", async () => {
  const pages = (head) =>
    Object.fromEntries(Array.from({ length: 400 }, (_, at) => [`dist/${at}.html`, page(`p${at}`, head)]));
  const before = { "pagebudget.yml": BUDGET_FILE, "dist/site.css": "", ...pages("") };
  const { markdown } = await compare(before, {
    "dist/site.css": script(9000),
    ...pages('<meta name="color" content="navy">'),
  });
  expect(rowsUnder(markdown, "Why").map((row) => [row[0], row[4]])).toEqual([
    ["/site.css", "400"],
    ["the pages' own HTML, on average", "400"],
  ]);
  expect(render(markdown)('h4:contains("Failures")').next("ul").children().length).toBe(1);
  expect(markdown).toContain("Likewise on 399 more pages");
});

test("shows improvements, new and gone pages, and a file whose hash changed as one", async () => {
  const tag = (name) => `<script src="/${name}.js"></script>`;
  const before = {
    ...SITE,
    "dist/index.html": page("home", tag("lib.3f2a9c1d") + tag("app")),
    "dist/lib.3f2a9c1d.js": script(30_000),
  };
  const { markdown, report } = await compare(before, {
    "dist/index.html": page("home", tag("lib.8be01d77")),
    "dist/lib.8be01d77.js": script(5000),
    "dist/new.html": page("new"),
    "pagebudget.yml": `${BUDGET_FILE}exclude: /about\n`,
  });
  expect(markdown).toMatch(/^### ✅.*1 page lighter, 1 page new, 1 page gone.*Gone: `\/about/s);
  expect(rowsUnder(markdown, "Lighter")[0].join(" | ")).toMatch(/^\/ \| 40.* \| 5.* \| −35.* \| .*→.* \| requests −1$/);
  expect(
    rowsUnder(markdown, "Why")
      .slice(0, 2)
      .map((row) => [row[0], row[2]]),
  ).toEqual([
    ["/lib.8be01d77.js", expect.stringMatching(/^5(\.\d)? kB/)],
    ["/app.js", "removed"],
  ]);
  expect(hasNews(report)).toBe(true);
});

test("a failure that growth does not explain is in the first lines too", async () => {
  const { markdown } = await compare(SITE, { "dist/about.html": page("about", " ".repeat(5000)) });
  const [verdict, , failure, , moved] = markdown.split("\n");
  expect([verdict, failure, moved]).toEqual(
    [/Failed/, /^`\/about.html`: `density.text` fell/, /1 page heavier/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

test("a page is named once for all devices, unless they differ", async () => {
  const wide = '<link rel="preload" as="image" href="/wide.png" media="(min-width: 1000px)">';
  const { markdown } = await compare(
    {
      ...SITE,
      "pagebudget.yml": `${BUDGET_FILE}devices: [mobile, desktop]\n`,
      "dist/about.html": page("about", wide),
      "dist/wide.png": "a",
    },
    { ...HEAVY, "dist/wide.png": noise(9000) },
  );
  expect(markdown).toContain("2 pages heavier. `/` went");
  expect(rowsUnder(markdown, "Heavier").map(([name]) => name)).toEqual(["❌ /", "❌ /about.html (desktop)"]);
  expect(markdown.match(/^- `.*?`:/gm)).toEqual(["- `/`:", "- `/about.html (desktop)`:"]);
});

test("a third party's small drift is no news", async () => {
  const cdn = await serveThirdParty({ "/w.png": noise(1000) });
  const { origin } = await serve({ "/": html(`<p>a<img src="${cdn.origin}/w.png">`) });
  const cwd = folderWith({ "pagebudget.yml": BUDGET_FILE.replace("dist", `${origin}\npages: /`) });
  await cli(["check", "--json", "base.json"], { cwd });
  cdn.routes["/w.png"] = noise(1100);
  const { report } = await cliReport(["check", "--baseline", "base.json"], { cwd });
  expect([hasNews(report), textOf(report)]).toEqual([false, expect.stringContaining("(third party)")]);
});

test("an outage is one line, and the figures say that they are partial", async () => {
  const cdn = await serveThirdParty({});
  cdn.close();
  const images = [1, 2, 3].map((number) => `<img src="${cdn.origin}/${number}.png">`).join("");
  const before = { ...SITE, "dist/index.html": SITE["dist/index.html"] + images };
  const { markdown } = await compare(before, HEAVY);
  expect(markdown.split("\n")[2]).toMatch(/as far as it could be weighed\.$/);
  expect(rowsUnder(markdown, "Heavier")[0][2]).toMatch(/^≥ /);
  expect(markdown).toMatch(/#### Not checked\n\n- .*1\.png.*The same goes for .*2\.png` and .*3\.png`\.\n\n/);
});

test("a failure comes with its causes and at most three pieces of advice; errors come first; a cache is named", async () => {
  const copies = [1, 2, 3, 4, 5].map((number) => [`dist/${number}.js`, "var words = 1;\n".repeat(4000 * number)]);
  const cwd = folderWith({
    ...SITE,
    ...Object.fromEntries(copies),
    "dist/index.html": page("home", copies.map(([name]) => `<script src="${name.slice(4)}"></script>`).join("")),
    "dist/about.html": page("about", '<script src="/gone.js"></script>'),
    "pagebudget.yml": `${BUDGET_FILE}serve: { compression: none }\n`,
  });
  const { stdout } = await cli(["check", "--cache", "cache", "--markdown", "-"], { cwd });
  expect(stdout.split("\n")[2]).toMatch(/`\/gone\.js` answers 404/);
  expect(stdout).toContain("  - `/5.js` is 300 kB");
  expect(stdout.match(/\*\*Advice:\*\*.*saves/g)).toHaveLength(3);
  expect(stdout).toContain("used a cache");
});

test("`measure` lists one page's resources, and several pages' density", async () => {
  const cwd = folderWith(SITE);
  const measure = async (target) =>
    (await cli(["measure", target, "--engine", "static", "--markdown", "-"], { cwd })).stdout;
  const one = await measure(join("dist", "index.html"));
  expect(rowsUnder(one, "Resources").map(([name]) => name)).toEqual([
    "/app.js",
    expect.stringMatching(/^\/(index\.html)?$/),
    "/site.css",
  ]);
  const all = await measure("dist");
  expect(rowsUnder(all, "Pages")).toHaveLength(2);
  expect(rowsUnder(all, "Text density").map((row) => [row[0], row.length])).toEqual([
    ["all pages, mean", 10],
    ["all pages, median", 10],
  ]);
});

const PIECES = [
  ...'| \\ ` `` `a` `a b` { } @name #1 GH-1 </details> <!-- [a](b) ![a](b) * _ ~~ $x$ &amp; :tada: + 1) = --- > ( ) : . " word'.split(
    " ",
  ),
  ..."https://a.example www.a.example a@b.example /close".split(" "),
  ..."<img src=x>,\n,\r, ,\0,\u001b,\u00a0,# ,- ,1. ".split(","),
];
const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...PIECES), weight: 5 },
  fc.string({ unit: "binary", maxLength: 3 }),
);
const hostile = fc.array(piece).map((pieces) => pieces.join(""));

test("any text stays text in a sentence, a list, a table and an error", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expectInert(`${prose(text)}\n\n${code(text)}`, ["p", "code"]);
      expect(render(`- ${prose(text)}`)("li").length).toBe(1);
      const table = `| a | b |\n| - | - |\n| ${cell(text)} | end |`;
      expectInert(table, ["table", "thead", "tbody", "tr", "th", "td", "code"]);
      expect(render(table)("td").last().text()).toBe("end");
      expectInert(markdownError(text, { title: text }), ["h3", "pre", "code"]);
    }),
  );
});

test("a sentence keeps its words", () => {
  const sentence = "/a_b.js grew by 1.2 kB (+4%), from 1,000 bytes (<img srcset> in /): don't.";
  expect(prose(sentence)).toBe("`/a_b.js` grew by 1.2 kB (+4%), from 1,000 bytes (`<img srcset>` in `/`): don't.");
  expect(prose('Add loading="lazy" (or url(a)).')).toBe('Add `loading="lazy"` (or `url(a)`).');
  expect(prose("(@font-face { my font } in /)")).toBe("(`@font-face { my font }` in `/`)");
  expect(prose("Use `block`, or (`engine: static`).")).toBe("Use `block`, or (`engine: static`).");
});

test("a hostile page makes no markup in the whole report", async () => {
  const text = "@name|`<b>#1 [a](b)";
  const selector = `p:not([title="${text}"])`;
  const { markdown } = await compare(
    { ...SITE, "pagebudget.yml": `${BUDGET_FILE}  - { name: '${text}', pages: /**, requests: 1 }\n` },
    {
      "dist/@name `#1.html": page("new"),
      "dist/about.html": html(
        `<style>${selector} { background: url("/a.png?${text}") }</style><p>a<img src="/gone.png?${text}">`,
      ),
      "dist/a.png": noise(9000),
    },
  );
  expect(markdown).toContain("@name");
  expectInert(markdown, REPORT_ELEMENTS);
});
