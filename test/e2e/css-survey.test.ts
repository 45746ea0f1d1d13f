import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, cliReport } from "../support/cli.js";
import { folderWith } from "../support/files.js";
import { serve } from "../support/server.js";
import { linking, measured, page, timesAsked } from "./site/support.js";

const link = (href) => `<link rel="stylesheet" href="${href}">`;
const survey = (files, ...args) => cliReport(["css", ...args], { cwd: folderWith(files) });
const countsOf = ({ report }) => Object.fromEntries(report.values.map(({ value, count }) => [value, count]));
const COLOR = ["--property", "color"];
const colorsIn = async (css, ...args) => countsOf(await survey({ "s.css": css }, "s.css", ...COLOR, ...args));

describe("counting", () => {
  test("it looks inside every kind of block", async () => {
    const css = `a { COLOR: red !important; background-color: red; &:hover { color: red } @media print { color: red } }
      @media (min-width: 9999px) { @supports (display: grid) { a { color: blue } } }
      @layer base { @container (width > 1px) { a { color: blue } } }
      @keyframes pulse { to { color: green } }
      /* a { color: pink } */ a::after { content: "color: pink" }`;
    expect(Object.entries(await colorsIn(css))).toEqual([
      ["red", 3],
      ["blue", 2],
      ["green", 1],
    ]);
  });

  test("spacing makes no new value, and --fold-colors joins equal colours", async () => {
    const values = [
      "#fff",
      "#FFFFFF",
      "white",
      "rgb(255,255,255)",
      "rgb( 255 , 255, 255 )",
      "rgb(255,255,255)",
      "hsl(0 0% 100%)",
      "#fff8",
      "var(--white)",
    ];
    const css = values.map((value) => `a { color: ${value} }`).join("");
    expect(await colorsIn(css, "--top", "2")).toEqual({ "rgb(255,255,255)": 3, "#FFFFFF": 1 });
    expect(await colorsIn(css, "--fold-colors")).toEqual({ "#ffffff": 7, "#ffffff88": 1, "var(--white)": 1 });
  });

  test("colours are folded inside a value, and only where a word is a colour", async () => {
    const css =
      "a { border: 1px solid red; animation: red 1s } b { border: 1px  solid #F00; --Edge: 1px solid #f00; --edge: 0 }";
    const run = await survey(
      { "s.css": css },
      "s.css",
      "--property",
      "Border,animation",
      "--property",
      "--Edge",
      "--fold-colors",
    );
    expect(countsOf(run)).toEqual({ "1px solid #ff0000": 3, "red 1s": 1 });
  });

  test("@font-face defines a font, and is no use of it", async () => {
    const css = "@font-face { font-family: A } @font-face { font-family: B } p { font-family: A }";
    expect(countsOf(await survey({ "s.css": css }, "s.css", "--property", "font-family"))).toEqual({ A: 1 });
  });

  test("broken CSS is read as a browser reads it", async () => {
    const css = `a { *color: hack; color red; color: ; color: one; ; color: "open
      ; color: two } b { color: bad ! ie } } c { color: swallowed } d { color: three }
      @unknown { e { color: unknown } } f { color: four`;
    expect(await colorsIn(css)).toEqual({ one: 1, two: 1, three: 1, four: 1 });
  });

  test("a selector with 200,000 tabs is one space, and a long one is not repeated whole", async () => {
    const css = `a${"\t".repeat(200_000)}b { color: red } ${".c".repeat(100_000)} { ${"top: 0;".repeat(500)} }`;
    const { report, stdout } = await survey({ "s.css": css }, "s.css");
    expect([report.declarations[0].selector, report.declarations.length]).toEqual(["a b", 501]);
    expect(stdout.length).toBeLessThan(2 * css.length);
  });

  test.each([
    ["UTF-8 with a byte order mark", Buffer.from("\ufeffa{color:café}")],
    ["UTF-16", Buffer.from("\ufeffa{color:café}", "utf16le")],
    ["its @charset", Buffer.from('@charset "iso-8859-1";a{color:café}', "latin1")],
  ])("a file is read in %s", async (_, css) => {
    expect(await colorsIn(css)).toEqual({ café: 1 });
  });

  test.each([
    ["windows-1252", "\x80"],
    ["iso-8859-16", "\xa4"],
  ])("a file in %s has the characters that a browser reads", async (name, euro) => {
    expect(await colorsIn(Buffer.from(`@charset "${name}";a{color:${euro}}`, "latin1"))).toEqual({ "€": 1 });
  });
});

describe("sources", () => {
  const SHARED = "<style>a { color: blue }</style>";
  const SITE = {
    "index.html": page(`${link("css/s.css?v=1")}${SHARED}<p style="color: green"><a href="b/">b</a>`),
    "b/index.html": page(
      `${link("/css/s.css?v=2")}${SHARED}<p style="color: green"><img src="i.png"><style>b { color: gold }</style>`,
    ),
    "css/s.css": '@import "../base.css"; a { color: red } @import "late.css";',
    "base.css": "@import url(css/s.css); a { color: black }",
  };
  const COUNTS = { red: 1, black: 1, blue: 1, gold: 1, green: 2 };

  test("a folder is its pages and its CSS files, and what they share counts once", async () => {
    const files = { ...SITE, "lazy.css": "a { color: tan }", "node_modules/x.css": "a { color: pink }" };
    const run = await survey(files, ".", "css/s.css", "index.html", ...COLOR);
    expect([run.code, countsOf(run)]).toEqual([0, { ...COUNTS, tan: 1 }]);
    expect(run.report.stylesheets).toEqual(["base.css", "css/s.css", "lazy.css"]);
  });

  test("a CSS file brings its imports, and a folder needs no page", async () => {
    expect(countsOf(await survey(SITE, "css/s.css", ...COLOR))).toEqual({ red: 1, black: 1 });
    const twins = { "a.css": "a { color: red }", "b.css": "a { color: red }" };
    expect(countsOf(await survey(twins, ".", ...COLOR))).toEqual({ red: 2 });
  });

  test("a URL is a page, a site with --crawl, or a stylesheet, and no image is asked for", async () => {
    const routes = Object.entries(SITE).map(([name, body]) => [`/${name.replace("index.html", "")}`, body]);
    const server = await serve({
      ...Object.fromEntries(routes),
      "/old": '<meta http-equiv="refresh" content="0;url=/">',
    });
    const at = async (path, ...args) => countsOf(await survey({}, server.origin + path, ...COLOR, ...args));
    expect(await at("/", "--crawl")).toEqual(COUNTS);
    expect([timesAsked(server, "/base.css"), timesAsked(server, "/b/i.png")]).toEqual([1, 0]);
    expect(await at("/old")).toEqual({ red: 1, black: 1, blue: 1, green: 1 });
    expect(await at("/base.css")).toEqual({ red: 1, black: 1 });
  });

  test("a page that does not load is exit 2, and a stylesheet that does not is a warning", async () => {
    const sheets = ["/gone.css", "/html", "file:///s.css", "data:text/css,a{color:red}"];
    const { origin } = await serve({ "/": page(sheets.map(link).join("")), "/html": linking(), "/a.png": "x" });
    const warned = await survey({}, origin, ...COLOR);
    expect([warned.code, warned.report.complete, countsOf(warned)]).toEqual([0, false, { red: 1 }]);
    expect(warned.stderr.match(/^Warning: .*/gm)).toEqual([
      expect.stringContaining("file:///s.css is at an address that may not be requested"),
      expect.stringContaining("/gone.css answers 404"),
      expect.stringContaining("/html is HTML, not CSS"),
    ]);
    const failed = await survey(
      { "deep.css": "a{".repeat(300) },
      origin,
      `${origin}/no`,
      `${origin}/a.png`,
      "deep.css",
      ...COLOR,
    );
    expect([failed.code, countsOf(failed)]).toEqual([2, { red: 1 }]);
    expect(failed.stderr).toMatch(/deep\.css .*256 levels[\s\S]*a\.png is neither HTML nor CSS[\s\S]*\/no answers 404/);
  });

  test("a token in the URL is sent, and is in no output", async () => {
    const server = await serve({ "/": page("<p style='background: url(/i?token=open-sesame-123)'>") });
    const run = await survey({}, `${server.origin}/?token=open-sesame-123`);
    expect([server.log[0].url, run.report.declarations.length]).toEqual(["/?token=open-sesame-123", 1]);
    expect(run.stdout + run.stderr).not.toContain("sesame");
  });

  test.each([
    [[], "nothing to survey"],
    [["gone.css"], "no folder or file gone.css"],
    [["notes"], "no HTML or CSS file in notes"],
    [["notes/a.scss"], "neither HTML nor CSS"],
    [["notes", "--top", "0"], "1 or more"],
    [["notes", "--property", "color:"], "Name a property"],
  ])("css %j is exit 2", async (args, message) => {
    const run = await survey({ "notes/a.scss": "a { color: $x }" }, ...args);
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe("output", () => {
  test("with no property, the JSON lists every declaration and its place", async () => {
    const files = {
      "a.html": `<link rel=stylesheet href=s.css>\r\n<style>\r\n\r\nb { top: 0 }</style>\r\n<p style="left: 1px">`,
      "s.css": "@media  print {\n.card {\n  &:hover { color: /* c */ red !important } } }",
    };
    const plain = { important: false, within: [], source: "a.html" };
    expect((await survey(files, "a.html")).report.declarations).toEqual([
      { ...plain, property: "left", value: "1px", line: 5 },
      { ...plain, property: "top", value: "0", selector: "b", line: 4 },
      {
        property: "color",
        value: "red",
        important: true,
        selector: "&:hover",
        within: ["@media print", ".card"],
        source: "s.css",
        line: 3,
      },
    ]);
  });

  test("the table and the CSV keep values as text", async () => {
    const cwd = folderWith({ "s.css": 'a { top: -1px } b { top: -1px } c { top: =cmd() } d { top: "\x1b[2J", b }' });
    const { stdout } = await cli(["css", "s.css", "--property", "top", "--csv", "top.csv"], { cwd });
    expect(readFileSync(join(cwd, "top.csv"), "utf8")).toBe(`value,count\n-1px,2\n"""\ufffd[2J"", b",1\n'=cmd(),1\n`);
    expect(stdout).toMatch(/Count +Share +top\n +2 +50% +-1px\n[\s\S]*4 declarations of top in 1 stylesheet\./);
    expect(stdout).not.toContain("\x1b");
    const all = await cli(["css", "s.css", "--csv", "-"], { cwd });
    expect(all.stdout.split("\n", 2)).toEqual(["property,value,count", "top,-1px,2"]);
    expect(all.stderr).toMatch(/Count +Values +Property\n +4 +3 +top\n/);
  });

  test("no value is a formula after a semicolon, or a command to a CI runner", async () => {
    const cwd = folderWith({ "s.css": 'a { top: "x;=cmd" } b { left: "##[error]x" }' });
    expect((await cli(["css", "s.css", "--csv", "-"], { cwd })).stdout).toContain(`"""x;'=cmd"""`);
    const { stdout } = await cli(["css", "s.css", "--json", "-"], { cwd });
    expect(stdout).not.toContain("##[");
    expect(JSON.parse(stdout).declarations[1].value).toBe('"##[error]x"');
  });

  test.each([
    ["s.css", ["s.css", "--csv"]],
    ["urls.txt", ["--urls", "urls.txt", "--json"]],
    ["pagebudget.yml", ["s.css", "--config", "pagebudget.yml", "--json"]],
  ])("a report never replaces %s, which the run reads", async (name, args) => {
    const files = { "s.css": "a { top: 0 }", "urls.txt": "http://localhost:1/", "pagebudget.yml": "site: ." };
    const cwd = folderWith(files);
    const { code, stderr } = await cli(["css", ...args, name], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining(`would overwrite ${name}`)]);
    expect(readFileSync(join(cwd, name), "utf8")).toBe(files[name]);
  });
});

test("the css.* metrics count all of a page's CSS, a stylesheet once, and what a browser drops not at all", async () => {
  const cwd = folderWith({
    "index.html": page(`${link("s.css")}${link("s.css")}<style>i { color: #FFF; font: 12px/2 serif }</style>`),
    "s.css": `@import "more.css"; a, b${"\t".repeat(200_000)}c { color: white !important; *zoom: 1; font-size: 12px }`,
    "more.css": "@media print { p { border: 1px solid red; & q { font-size: 1rem } } } s { color",
  });
  const { metrics } = (await measured(["."], { cwd })).report.pages[0];
  expect(Object.fromEntries(Object.entries(metrics).filter(([id]) => id.startsWith("css.")))).toEqual({
    "css.rules": 5,
    "css.selectors": 6,
    "css.declarations": 6,
    "css.important": 1,
    "css.colors": 2,
    "css.font-sizes": 2,
  });
});
