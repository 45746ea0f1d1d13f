import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { folderWith, noise, writeFiles } from "../../support/files.js";
import { serve } from "../../support/server.js";
import { builtFolder, checkFolder, checkWith, linking, measured, page, pageAt, statusesOf, urlset } from "./support.js";

const sheet = (href) => `<link rel="stylesheet" href="${href}">`;
const canonical = (href) => `<link rel="canonical" href="${href}">`;
const CSS = "p { color: red }\n".repeat(200);

describe("finding pages", () => {
  test("every HTML file is a page, and tools' folders are listed but not searched", async () => {
    const run = await checkFolder({
      "index.html": page(),
      "a/index.htm": page(),
      "a/b.HTML": page(),
      "guide.pdf": "%PDF-1.7",
      "node_modules/x/index.html": page(),
      ".cache/old.html": page(),
    });
    expect([run.code, run.paths]).toEqual([0, ["/", "/a/", "/a/b.HTML"]]);
    expect(Object.keys(run.leftOut)).toEqual(["/.cache/", "/node_modules/"]);
  });

  test("pages and exclude narrow the site", async () => {
    const files = Object.fromEntries(
      ["index", "blog/index", "blog/a", "blog/2020/b", "blog/drafts/c", "blogroll", "[slug]"].map((name) => [
        `${name}.html`,
        page(),
      ]),
    );
    const run = await checkFolder(files, { pages: ["/blog/**", "/[slug]"], exclude: ["/blog/drafts/**"] });
    expect(run.paths).toEqual(["/[slug].html", "/blog/", "/blog/2020/b.html", "/blog/a.html"]);
  });

  test("four spellings of one file are measured once, and a rule spelt any way applies", async () => {
    const pages = ["/about", "/about/", "/about.html", "/about/index.html"];
    const metrics = ["bytes", "bytes.document", "bytes.initial", "bytes.decoded"];
    const budgets = pages.map((spelling, at) => ({ pages: spelling, [metrics[at]]: "1 B" }));
    const run = await checkFolder({ "about/index.html": page() }, { pages, budgets });
    expect([run.code, run.paths]).toEqual([1, ["/about/"]]);
    expect(run.report.checks.filter(({ status }) => status === "fail")).toHaveLength(4);
  });

  test("about.html beside about/index.html are two pages", async () => {
    const files = { "about.html": page("one"), "about/index.html": page("two") };
    expect((await checkFolder(files)).paths).toEqual(["/about.html", "/about/"]);
    expect((await checkFolder(files, { exclude: ["/about.html"] })).paths).toEqual(["/about/"]);
  });

  test("a found page that only redirects is left out and listed, and a named one is measured", async () => {
    const files = { "index.html": page(), "old.html": '<meta http-equiv="refresh" content="0; url=/">' };
    const found = await checkFolder(files);
    expect([found.code, found.paths, found.leftOut]).toEqual([0, ["/"], { "/old.html": "only redirects to /" }]);
    expect(found.stderr).toContain("/old.html");
    expect((await checkFolder(files, { pages: ["/old.html"] })).paths).toEqual(["/old.html"]);
  });

  test.each([
    ["an empty folder", { "a.txt": "" }, {}, /No page was found in .*built HTML files/],
    ["everything excluded", { "a.html": page() }, { exclude: ["/**"] }, /No page was found .*`exclude` leaves/],
    ["a glob with no page", { "a.html": page() }, { pages: ["/a", "/blog/**"] }, /\/blog\/\*\* matches no page/],
    ["a named page with no file", { "a.html": page() }, { pages: ["/a", "/b"] }, /\/b\b[\s\S]*404/],
    ["a name in the wrong case", { "a.html": page() }, { pages: ["/A.html"] }, /404/],
    ["a folder that is not built", {}, {}, /no folder.*dist/],
    [
      "a rule that matches no page",
      { "a.html": page() },
      { budgets: [{ name: "blog", pages: "/blog/**", bytes: "1 MB" }] },
      /"blog".*matches no page.*\/a\.html/,
    ],
  ])("%s is exit 2", async (_, files, settings, message) => {
    const run = await checkFolder(files, settings);
    expect(run.code).toBe(2);
    expect(run.stderr).toMatch(message);
  });

  test("measure takes files and several folders, and keeps the machine's paths out", async () => {
    const cwd = folderWith({
      "a/dist/index.html": page(sheet("s.css")),
      "a/dist/s.css": CSS,
      "b/dist/index.html": page(),
    });
    const file = await measured(["a/dist/index.html"], { cwd });
    expect(statusesOf(pageAt(file, "/"))).toEqual({ "/": 200, "/s.css": 200 });
    const both = await measured(["a/dist", "b/dist"], { cwd });
    expect(both.paths).toEqual(["/a/dist/", "/b/dist/"]);
    expect(both.stdout).not.toContain("budg%C3%A9t-");
  });
});

describe("serving", () => {
  test("text is compressed as serve.compression says, and images never", async () => {
    const image = Buffer.concat([noise(100), Buffer.alloc(5000)]);
    const files = { "index.html": page(`${sheet("s.css")}<img src="a.png">`), "s.css": CSS, "a.png": image };
    const sizes = { gzip: gzipSync(CSS).length, brotli: brotliCompressSync(CSS).length, none: CSS.length };
    for (const [compression, size] of Object.entries(sizes)) {
      const { metrics } = pageAt(await checkFolder(files, { serve: { compression } }), "/");
      expect([metrics["bytes.stylesheet"], metrics["bytes.image"]]).toEqual([size, image.length]);
    }
  });

  test("names with spaces, %, #, accents and Japanese are served", async () => {
    const names = ["a b", "100%", "50%25", "c#", "café", "re\u0301sume\u0301", "日本語", "a+b", "it's (1)"];
    const files = Object.fromEntries(
      names.flatMap((name, at) => [
        [`${name}/${name}.html`, page(`<img src="${encodeURIComponent(name.normalize())}.png">`)],
        [`${name}/${name}.png`, noise(1000 + at)],
      ]),
    );
    const run = await checkFolder(files, { budgets: [{ bytes: "1 MB" }, { pages: "/日本語/**", requests: 1 }] });
    const sizes = run.report.pages.map(({ metrics }) => metrics["bytes.image"]).sort();
    expect(sizes).toEqual(names.map((_, at) => 1000 + at));
    const failed = run.report.checks.filter(({ status }) => status === "fail").map(({ path }) => decodeURI(path));
    expect(failed).toEqual(["/日本語/日本語.html"]);
  });

  test("UTF-8 needs no declaration, and another encoding's is honoured", async () => {
    const body = '<title>café</title><img src="café.png">';
    const run = await checkFolder({
      "new.html": body,
      "old.html": Buffer.from(`<meta charset="iso-8859-1">${body}`, "latin1"),
      "café.png": noise(300),
    });
    expect(run.report.pages.map(({ title, metrics }) => `${title} ${metrics["bytes.image"]}`)).toEqual([
      "café 300",
      "café 300",
    ]);
  });

  test("a folder's address without its slash redirects, so that relative links hold", async () => {
    const run = await checkFolder(
      { "index.html": page('<iframe src="/a"></iframe>'), "a/index.html": page('<img src="i.png">'), "a/i.png": "x" },
      { pages: ["/"] },
    );
    expect(statusesOf(pageAt(run, "/"))).toEqual({ "/": 200, "/a": 301, "/a/": 200, "/a/i.png": 200 });
  });

  test("nothing above the folder is served, nor a checkout's secrets", async () => {
    const ways = ["../up.png", "/%2e%2e/up.png", "/..%2fup.png", "/a/..%5c..%5cup.png", "/.env", "/.git/config"];
    const cwd = builtFolder({
      "index.html": page(ways.map((src) => `<img src="${src}">`).join("")),
      "a/x.txt": "",
      ".env": "A=1",
      ".git/config": "[core]",
    });
    writeFiles(cwd, { "up.png": noise(5000), "up.html": page() });
    const { "/": own, ...others } = statusesOf(pageAt(await checkWith({ site: "dist" }, { cwd }), "/"));
    expect([own, Object.values(others)]).toEqual([200, [404, 404, 404, 404, 404]]);
    const named = await checkWith({ site: "dist", pages: ["/../up.html", "/..%2Fup.html"] }, { cwd });
    expect([named.code, named.paths ?? []]).toEqual([2, []]);
  });

  test.skipIf(process.platform === "win32")("symlinks are followed, but not round a loop", async () => {
    const cwd = builtFolder({ "index.html": page('<img src="logo.png">'), "v2/index.html": page(), "b/x.txt": "" });
    writeFiles(cwd, { "shared/logo.png": noise(700), "shared/docs/a.html": page() });
    const links = {
      "logo.png": "../shared/logo.png",
      docs: "../shared/docs",
      latest: "v2",
      "v2/root": "..",
      "v2/above": "../..",
      "v2/to-b": "../b",
      "b/to-v2": "../v2",
      "self.html": "self.html",
      "gone.html": "nowhere",
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, "dist", name));
    const run = await checkWith({ site: "dist" }, { cwd });
    expect([run.code, run.paths]).toEqual([0, ["/", "/b/to-v2/", "/docs/a.html", "/latest/", "/v2/"]]);
    expect(Object.keys(run.leftOut)).toEqual(["/gone.html", "/self.html"]);
    expect(pageAt(run, "/").metrics["bytes.image"]).toBe(700);
  });
});

describe("the address that a folder was built for", () => {
  test.each([
    ["its canonical links", (origin) => [{ head: canonical(`${origin}/`) }, {}]],
    ["its sitemap", (origin) => [{ files: { "sitemap.xml": urlset(`${origin}/`, `${origin}/about`) } }, {}]],
    ["serve.url", (origin) => [{}, { serve: { url: origin } }]],
  ])("comes from %s, and production is not contacted", async (_, given) => {
    const production = await serve({ "/s.css": noise(9000) });
    const [{ head = "", files = {} }, settings] = given(production.origin);
    const index = page(head + sheet(`${production.origin}/s.css`));
    const run = await checkFolder({ "index.html": index, "about.html": page(), "s.css": CSS, ...files }, settings);
    const { metrics } = pageAt(run, "/");
    expect([run.code, metrics["bytes.stylesheet"], metrics["bytes.third-party"]]).toEqual([0, gzipSync(CSS).length, 0]);
    expect(production.log).toEqual([]);
  });

  test("is not that of an article's original elsewhere", async () => {
    const other = await serve({ "/logo.png": noise(300) });
    const copy = page(`${canonical(`${other.origin}/post`)}<img src="${other.origin}/logo.png">`);
    const run = await checkFolder({ "index.html": page(), "post.html": copy });
    expect(pageAt(run, "/post.html").metrics["bytes.third-party"]).toBe(300);
  });

  test.each([
    ["its references", sheet("/repo/css/s.css"), {}],
    ["<base>", `<base href="/repo/">${sheet("css/s.css")}`, {}],
    ["serve.url", sheet("/repo/css/s.css"), { serve: { url: "https://user.pages.test/repo" } }],
  ])("may be /repo/, by %s", async (_, head, settings) => {
    const run = await checkFolder({ "index.html": page(head), "a/index.html": page(head), "css/s.css": CSS }, settings);
    expect([run.code, run.paths]).toEqual([0, ["/", "/a/"]]);
    expect(statusesOf(pageAt(run, "/a/"))).toEqual({ "/repo/a/": 200, "/repo/css/s.css": 200 });
  });

  test("a stylesheet that the build put in the wrong folder is no sign of one", async () => {
    const run = await checkFolder({ "index.html": page(sheet("/css/s.css")), "s.css": CSS, "css/other.css": CSS });
    expect([run.code, statusesOf(pageAt(run, "/"))["/css/s.css"]]).toEqual([2, 404]);
  });
});

describe("a single-page app", () => {
  const app = { "index.html": page('<script src="/app.js"></script><a href="/cart">Cart</a>'), "app.js": "1" };
  const spa = { serve: { spa: true } };

  test("its routes get index.html, and only with serve.spa", async () => {
    const pages = ["/", "/users/ann.lee", "/settings/", "/#/help"];
    const run = await checkFolder(app, { ...spa, pages });
    expect([run.code, run.paths]).toEqual([0, ["/", "/#/help", "/settings/", "/users/ann.lee"]]);
    expect((await checkFolder(app, { pages })).report.unmeasured).toHaveLength(2);
  });

  test("a missing script or image never gets the app's HTML", async () => {
    const index = page('<script src="/gone.js"></script><script src="/chunk"></script><img src="/avatar">');
    const run = await checkFolder({ "index.html": index }, spa);
    expect(run.code).toBe(2);
    expect(statusesOf(pageAt(run, "/"))).toEqual({ "/": 200, "/avatar": 404, "/chunk": 404, "/gone.js": 404 });
  });

  test("its routes are found by its sitemap or by its links", async () => {
    const files = { ...app, "sitemap.xml": urlset("https://shop.test/", "https://shop.test/offers") };
    expect((await checkFolder(files, { ...spa, sitemap: "/sitemap.xml" })).paths).toEqual(["/", "/offers"]);
    expect((await checkFolder(files, { ...spa, crawl: true })).paths).toEqual(["/", "/cart"]);
  });

  test("a crawl of a folder finds no page twice", async () => {
    const run = await checkFolder(
      { "index.html": linking("a", "a.html", "b"), "a.html": page(), "b/index.html": page() },
      { crawl: true },
    );
    expect([run.code, run.paths, run.leftOut]).toEqual([0, ["/", "/a.html", "/b/"], {}]);
  });
});
