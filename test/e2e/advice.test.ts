// Each test takes a piece of advice, makes that change to the site, and measures again.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { adviceFor } from "../../src/advice/index.js";
import { browserTest } from "../support/chromium.js";
import { cli, cliReport } from "../support/cli.js";
import { folderWith, html, noise } from "../support/files.js";
import { png } from "../support/png.js";
import { serve } from "../support/server.js";

async function expectSaving(kind, routes, change, { engine = "static", estimate } = {}) {
  const site = await serve(routes);
  const measure = async () => (await cliReport(["measure", site.origin, "--engine", engine])).report.pages[0];
  const before = await measure();
  const advice = adviceFor(before, "slow-4g").filter((item) => item.kind === kind);
  expect(advice).toHaveLength(1);
  expect(advice[0].estimate).toBe(estimate);

  Object.assign(site.routes, change);
  const after = await measure();
  const saved = (metric) => before.metrics[metric] - after.metrics[metric];
  expect(saved("seconds")).toBeGreaterThan(0.05);
  expect(Math.abs(advice[0].seconds / saved("seconds") - 1)).toBeLessThan(0.1);
  // Editing the markup moves its size by a few bytes, even where the advice saves none.
  const slack = Math.max(0.1 * saved("bytes.initial"), 100);
  expect(Math.abs(advice[0].bytes - saved("bytes.initial"))).toBeLessThanOrEqual(slack);
  expect(adviceFor(after, "slow-4g").filter((item) => item.kind === kind)).toEqual([]);
}

const gzipped = (body) => ({ body: gzipSync(body), headers: { "content-encoding": "gzip" } });
const moved = (location) => ({ status: 301, headers: { location }, body: "Moved" });
const rules = (count, seed) =>
  noise(count * 2, seed)
    .toString("hex")
    .replace(/.{4}/g, ".c$& { margin: 0 auto }\n");
const link = (href) => `<link rel="stylesheet" href="${href}">`;
const picture = png(100, 100, 90_000);

/** The same case from each engine's record. */
function withBothEngines(name, kind, routes, change) {
  test(`${name} (static)`, () => expectSaving(kind, { ...routes }, change));
  browserTest(`${name} (browser)`, () => expectSaving(kind, { ...routes }, change, { engine: "browser" }));
}

withBothEngines(
  "compressing text",
  "compression",
  { "/": html(`${link("/a.css")}<p>Text<img src="/a.png">`), "/a.css": rules(5000), "/a.png": picture },
  { "/a.css": gzipped(rules(5000)) },
);

withBothEngines(
  "loading the same content once",
  "duplicate",
  { "/": html('<img src="/a.png"><img src="/copy.png">'), "/a.png": picture, "/copy.png": picture },
  { "/": html('<img src="/a.png"><img src="/a.png">') },
);

withBothEngines(
  "skipping a stylesheet's redirects",
  "redirect",
  {
    "/": html(`${link("/oldest.css")}<p>Text`),
    "/oldest.css": moved("/old.css"),
    "/old.css": moved("/a.css"),
    "/a.css": "p { background: url(/a.png) }",
    "/a.png": picture,
  },
  { "/": html(`${link("/a.css")}<p>Text`) },
);

test("skipping the page's own redirect", () =>
  expectSaving("redirect", { "/": moved("/en/"), "/en/": html("<p>Text") }, { "/": html("<p>Text") }));

withBothEngines(
  "flattening an @import chain",
  "import",
  {
    "/": html(`${link("/a.css")}<p>Text`),
    "/a.css": gzipped(`@import "b.css"; ${rules(2000, "a")}`),
    "/b.css": gzipped(`@import "c.css"; ${rules(2000, "b")}`),
    "/c.css": "p { background: url(/a.png) }",
    "/a.png": picture,
  },
  {
    "/": html(`${link("/c.css")}${link("/b.css")}${link("/a.css")}<p>Text`),
    "/a.css": gzipped(rules(2000, "a")),
    "/b.css": gzipped(rules(2000, "b")),
  },
);

const after = (start, attribute = "") => html(`${start}<img src="/a.png" width="100" height="100" ${attribute}>`);

browserTest("loading an image lazily", () => {
  const spacer = '<p style="height: 5000px">Text</p>';
  const change = { "/": after(spacer, 'loading="lazy"') };
  return expectSaving("lazy-loading", { "/": after(spacer), "/a.png": picture }, change, { engine: "browser" });
});

test("loading an image lazily, with no layout to go by", () => {
  const prose = "<p>A paragraph of running text.</p>".repeat(600);
  const change = { "/": after(prose, 'loading="lazy"') };
  return expectSaving("lazy-loading", { "/": after(prose), "/a.png": picture }, change, { estimate: true });
});

test("moving out inline data that the page does not show", () => {
  const sheet = (url) => gzipped(`${rules(500)} .unused { background: url(${url}) }`);
  return expectSaving(
    "inline-data",
    { "/": html(`${link("/a.css")}<p>Text`), "/a.css": sheet(`data:image/png;base64,${picture.toString("base64")}`) },
    { "/a.css": sheet("/a.png") },
    { estimate: true },
  );
});

test("a failure has the best three pieces of advice under it, in the terminal, JUnit and Markdown", async () => {
  const sizes = [40_000, 400_000, 200_000, 100_000];
  const cwd = folderWith({
    "site/index.html": html(sizes.map((size) => `<img src="${size}.png" width="40" height="40">`).join("")),
    ...Object.fromEntries(sizes.map((size) => [`site/${size}.png`, png(2000, 2000, size)])),
    "pagebudget.yml": "site: site\nbudgets:\n  - bytes: 100 kB\n",
  });
  for (const format of [[], ["--junit", "-"], ["--markdown", "-"]]) {
    const { code, stdout } = await cli(["check", ...format], { cwd });
    const advised = [...stdout.matchAll(/Serve \W*(\d+)\W+png\W* at \W*70×70/g)].map(([, size]) => Number(size));
    expect([code, ...new Set(advised)], format[0]).toEqual([1, 400_000, 200_000, 100_000]);
  }
});

browserTest("the browser engine holds an image against the box that CSS gave it", async () => {
  const { origin } = await serve({
    "/": html('<div style="width: 400px"><img src="/a.png" width="2000" style="width: 25%"></div>'),
    "/a.png": png(2000, 1000, 100_000),
  });
  const { report } = await cliReport(["measure", origin, "--engine", "browser"]);
  expect(adviceFor(report.pages[0], "slow-4g")).toMatchObject([
    { change: "Serve /a.png at 175×88 on mobile, not 2000×1000" },
  ]);
});
