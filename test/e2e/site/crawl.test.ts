import { describe, expect, test } from "vitest";
import { folderWith } from "../../support/files.js";
import { serve, serveThirdParty } from "../../support/server.js";
import { checkWith, linking, measured, page, redirect, timesAsked, urlset } from "./support.js";

const answer = (response, body) => response.writeHead(200, { "content-type": "text/html" }).end(body);

test("a crawl keeps to its site, asks for each page once, and lists what it leaves out", async () => {
  const other = await serveThirdParty({ "*": page() });
  const server = await serve({
    "/": linking("a#top", "/old", "/away", "/guide.pdf", "/export", "/gone", `${other.origin}/`, "mailto:a@b.test"),
    "/a": linking("/", "b/", "/a?ref=self"),
    "/a?ref=self": page('<link rel="canonical" href="/a">'),
    "/b/": page(),
    "/new": page(),
    "/old": redirect("/new"),
    "/away": redirect(`${other.origin}/`),
    "/export": { headers: { "content-type": "application/pdf" }, body: "%PDF-1.7" },
  });
  const run = await checkWith({ site: server.origin });
  expect([run.code, run.paths, other.log]).toEqual([0, ["/", "/a", "/b/", "/new"], []]);
  expect(run.leftOut).toEqual({
    "/a?ref=self": "names /a as its canonical address",
    "/away": `only redirects to ${other.origin}/`,
    "/export": "is not HTML",
    "/gone": "answers 404, and / links to it",
    "/guide.pdf": "is not HTML, by its name",
    "/old": "only redirects to /new",
  });
  expect([...run.paths, "/guide.pdf"].map((path) => timesAsked(server, path))).toEqual([1, 1, 1, 1, 0]);
});

test("measure takes one page of a URL, and its site with --crawl", async () => {
  const { origin } = await serve({ "/docs/": linking("a", "/shop"), "/docs/a": page(), "/shop": page() });
  expect((await measured([`${origin}/docs/`])).paths).toEqual(["/docs/"]);
  const { report } = await measured([`${origin}/docs/`, "--crawl"]);
  expect(report.pages.map(({ url }) => url)).toEqual([`${origin}/docs/`, `${origin}/docs/a`]);
  expect(report.notices).toEqual([expect.stringMatching(/stayed under \/docs\/, and left 1 link/)]);
});

test("the spellings of one page are measured once", async () => {
  const about = page("about");
  const { origin } = await serve({
    "/": linking("/about", "/about/", "/about/index.html", "/index.html"),
    "/index.html": linking("/about", "/about/", "/about/index.html", "/index.html"),
    "/about": redirect("/about/"),
    "/about/": about,
    "/about/index.html": about,
  });
  const found = await checkWith({ site: origin });
  expect([found.paths, found.leftOut]).toEqual([["/", "/about/"], {}]);
  expect((await checkWith({ site: origin, pages: ["/about", "/about/", "/about/index.html"] })).paths).toEqual([
    "/about/",
  ]);
});

test("a local build that links by production's address is crawled where it is", async () => {
  const home = page('<link rel="canonical" href="https://shop.test/"><a href="https://shop.test/a">a</a>');
  const { origin } = await serve({ "/": home, "/a": page() });
  expect((await checkWith({ site: origin })).paths).toEqual(["/", "/a"]);
});

test("a first page that redirects, or only refreshes, leads on to the site", async () => {
  const { origin, routes } = await serve({ "/": redirect("/en/"), "/en/": linking("a"), "/en/a": page() });
  expect((await checkWith({ site: origin })).paths).toEqual(["/en/", "/en/a"]);
  routes["/"] = '<meta http-equiv="refresh" content="0; url=/en/">';
  expect((await checkWith({ site: origin })).paths).toEqual(["/", "/en/", "/en/a"]);
});

test("a page that needs the cookie of its own redirect is found", async () => {
  const { origin } = await serve({
    "/": linking("/a"),
    "/a": (request, response) =>
      request.headers.cookie
        ? answer(response, page())
        : response.writeHead(302, { location: "/a", "set-cookie": "seen=1" }).end(),
  });
  expect((await checkWith({ site: origin })).paths).toEqual(["/", "/a"]);
});

describe("no cut-off is silent", () => {
  const calendar = (request, response) => answer(response, linking(`/day/${Number(request.url.slice(5)) + 1}`));

  test("endless links are refused by a limit that is named, and exclude ends them", async () => {
    const { origin } = await serve({
      "/": linking("/day/1"),
      "/robots.txt": "",
      "/sitemap.xml": { status: 404 },
      "*": calendar,
    });
    const endless = await checkWith({ site: origin });
    expect([endless.code, endless.stderr]).toEqual([
      2,
      expect.stringMatching(/limit of 1,000 links.*\/day\/1001.*`exclude`/),
    ]);
    expect((await checkWith({ site: origin, exclude: ["/day/**"] })).paths).toEqual(["/"]);
  });

  test("links that multiply are refused too", async () => {
    const facets = (request, response) =>
      answer(response, linking(...Array.from({ length: 2000 }, (_, at) => `${request.url}${at}/`)));
    const { origin } = await serve({ "/robots.txt": "", "/sitemap.xml": { status: 404 }, "*": facets });
    const run = await checkWith({ site: origin });
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining("limit of 50,000 pages")]);
  });

  test("a page that fails during the crawl is an error even if it loads later, or is not wanted", async () => {
    let tries = 0;
    const { origin } = await serve({
      "/": linking("/hub", "/blog/a"),
      "/blog/a": page(),
      "/hub": (_, response) => (++tries <= 4 ? response.writeHead(503).end() : answer(response, linking("/blog/b"))),
    });
    const run = await checkWith({ site: origin, pages: ["/blog/**"] });
    expect([run.code, run.paths]).toEqual([2, ["/blog/a"]]);
    expect(run.report.unmeasured).toMatchObject([{ path: "/hub", reason: expect.stringContaining("503") }]);
  });

  test("a page too deep to parse is its own error", async () => {
    const { origin } = await serve({ "/": linking("/deep", "/a"), "/a": page(), "/deep": "<div>".repeat(20_000) });
    const run = await checkWith({ site: origin });
    expect([run.code, run.paths]).toEqual([2, ["/", "/a"]]);
    expect(run.report.unmeasured).toMatchObject([{ path: "/deep", kind: "limit" }]);
  });
});

describe("manners", () => {
  const RULES = "User-agent: *\nDisallow: /\n\nUser-agent: pagebudget\nDisallow: /private\n";
  const routes = (robots) => ({
    "/robots.txt": robots,
    "/": linking("/a", "/private", "/door"),
    "/a": page(),
    "/door": redirect("/private/b"),
    "/private": page(),
    "/private/b": page(),
  });

  /** The site has a public name, which the command's own resolver gives the loopback address of our server. */
  async function remote(given) {
    const server = await serve(given, { host: "www.pagebudget.example" });
    const cwd = folderWith({
      "resolver.cjs": `const dns = require("node:dns");
        dns.promises.lookup = async () => [{ address: "127.0.0.1", family: 4 }];
        require("node:module").syncBuiltinESMExports();`,
    });
    const options = { cwd, env: { NODE_OPTIONS: "--require ./resolver.cjs" } };
    return { ...server, check: (settings) => checkWith({ site: server.origin, ...settings }, options) };
  }

  test("a crawl of a remote site says who it is, obeys robots.txt, and lists what that closed", async () => {
    const server = await remote(routes(RULES));
    const run = await server.check();
    expect([run.code, run.paths, run.report.notices]).toEqual([
      0,
      ["/", "/a"],
      ["robots.txt kept the crawl from 2 links."],
    ]);
    expect(run.leftOut["/private"]).toContain("robots.txt");
    expect(server.log.filter(({ url }) => url.startsWith("/private"))).toEqual([]);
    expect(new Set(server.log.map(({ headers }) => /\bpagebudget\b/.test(headers["user-agent"])))).toEqual(
      new Set([true]),
    );
  });

  test("a remote site that forbids all is asked for no page but those that are named or in its sitemap", async () => {
    const server = await remote(routes("User-agent: *\nDisallow: /"));
    const run = await server.check();
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining("robots.txt forbids")]);
    expect(server.log.map(({ url }) => url)).toEqual(["/", "/robots.txt", "/sitemap.xml"]);
    expect((await server.check({ pages: ["/a"] })).paths).toEqual(["/a"]);
    server.routes["/sitemap.xml"] = urlset("/a");
    expect((await server.check()).paths).toEqual(["/a"]);
  });

  test("a robots.txt that fails stops the search", async () => {
    const run = await (await remote(routes({ status: 503 }))).check();
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining("robots.txt answers 503")]);
  });

  test("a build on this machine is the user's own, whatever its robots.txt says", async () => {
    const { origin } = await serve(routes("User-agent: *\nDisallow: /"));
    expect((await checkWith({ site: origin })).paths).toEqual(["/", "/a", "/private", "/private/b"]);
  });

  test("http.concurrency bounds the requests that are open at once", async () => {
    const paths = Array.from({ length: 12 }, (_, at) => `/${at}`);
    let [open, most] = [0, 0];
    const slowly = (_, response) => {
      most = Math.max(most, ++open);
      setTimeout(() => {
        open--;
        answer(response, page());
      }, 40);
    };
    const { origin } = await serve({
      "/": linking(...paths),
      ...Object.fromEntries(paths.map((path) => [path, slowly])),
    });
    expect((await checkWith({ site: origin, http: { concurrency: 2 } })).paths).toHaveLength(13);
    expect(most).toBeLessThanOrEqual(2);
  });

  test("http.delay spaces requests", async () => {
    const server = await serve({ "/": linking("/a", "/b"), "/a": page(), "/b": page() });
    // A lower bound, which a busy machine cannot break.
    const start = performance.now();
    await checkWith({ site: server.origin, http: { delay: "500 ms" } });
    expect(performance.now() - start).toBeGreaterThan(500 * (server.log.length - 1));
    expect(server.log).toHaveLength(5);
  });
});
