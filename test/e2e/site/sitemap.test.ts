import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { serve, serveThirdParty } from "../../support/server.js";
import { checkWith, linking, page, redirect, urlset } from "./support.js";

const index = (...urls) =>
  `<sitemapindex>${urls.map((url) => `<sitemap><loc>${url}</loc></sitemap>`).join("")}</sitemapindex>`;

/** `/linked` shows that the site was crawled. */
const site = (routes = {}) =>
  serve({ "/": linking("/linked"), "/linked": page(), "/a": page(), "/b/": page(), "/caf%C3%A9": page(), ...routes });

test("a sitemap that names production is measured on the site, and production is not contacted", async () => {
  const production = await serveThirdParty({});
  const at = (path) => production.origin + path;
  const { origin } = await site({
    "/robots.txt": `User-agent: *\nDisallow: /\nSitemap: ${at("/maps/all.xml")}`,
    "/maps/all.xml": index(at("/maps/1.xml.gz"), at("/maps/2.txt"), at("/maps/all.xml")),
    "/maps/1.xml.gz": gzipSync(urlset(at("/"), at("/a?x=1&amp;y=2"))),
    "/maps/2.txt": `${at("/b/")}\r\n${at("/")}\r\n`,
  });
  const run = await checkWith({ site: origin });
  expect([run.code, run.paths, production.log]).toEqual([0, ["/", "/a?x=1&y=2", "/b/"], []]);
});

test("a sitemap of a site built for /repo/ holds where that is served, at the root too", async () => {
  const map = urlset("https://user.pages.test/repo/", "https://user.pages.test/repo/a");
  const { origin } = await serve({ "/repo/": page(), "/repo/a": page(), "/repo/sitemap.xml": map });
  expect((await checkWith({ site: `${origin}/repo/` })).paths).toEqual(["/", "/a"]);
  expect((await checkWith({ site: (await site({ "/sitemap.xml": map })).origin })).paths).toEqual(["/", "/a"]);
});

const TEXT = urlset("https://shop.test/a", "https://shop.test/café");
test.each([
  ["a byte order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${TEXT.replace("UTF-8", "UTF-16")}`, "utf16le")],
  ["gzipped UTF-16, big end first", gzipSync(Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16())],
  ["Latin-1", Buffer.from(TEXT.replace("UTF-8", "ISO-8859-1"), "latin1")],
  ["Latin-10", Buffer.from(TEXT.replace("UTF-8", "ISO-8859-16"), "latin1")],
  ["CDATA and spaces", TEXT.replaceAll("<loc>", "<loc>\n <![CDATA[").replaceAll("</loc>", "]]> </loc>")],
  ["a namespace prefix", TEXT.replace(/<(\/?)(url|loc)/g, "<$1s:$2")],
  ["images", TEXT.replace("</url>", "<image:image><image:loc>https://shop.test/i.png</image:loc></image:image></url>")],
])("a sitemap with %s is read", async (_, body) => {
  const run = await checkWith({ site: (await site({ "/sitemap.xml": body })).origin });
  expect([run.code, run.paths]).toEqual([0, ["/a", "/caf%C3%A9"]]);
});

test.each([
  ["lists no page", urlset(), /is empty/],
  ["has no bytes", "", /is empty/],
  ["is cut short", TEXT.slice(0, -30), /cut short/],
  ["is cut short, gzipped", gzipSync(TEXT).subarray(0, 60), /does not unzip/],
  ["unzips to more than the limit", gzipSync(Buffer.alloc(53_000_000, 32), { level: 1 }), /limit of 52.43 MB/],
  ["lists what is no URL", urlset("undefined/a"), /"undefined\/a", which is no http/],
  ["lists a sitemap that is missing", index("/part.xml"), /part\.xml answers 404/],
  ["fails", { status: 500 }, /answers 500/],
])("a sitemap that %s is exit 2", async (_, body, message) => {
  const run = await checkWith({ site: (await site({ "/sitemap.xml": body })).origin });
  expect([run.code, run.report]).toEqual([2, undefined]);
  expect(run.stderr).toMatch(message);
});

test("listed pages that redirect or are PDFs are left out, and one that is gone is an error", async () => {
  const { origin } = await site({
    "/sitemap.xml": urlset(
      ...["/a", "/old", "/guide", "/gone"].map((path) => `https://shop.test${path}`),
      "https://other.test/",
    ),
    "/old": redirect("/a"),
    "/guide": { headers: { "content-type": "application/pdf" }, body: "%PDF-1.7" },
  });
  const run = await checkWith({ site: origin });
  expect([run.code, run.paths, run.report.unmeasured.map(({ path }) => path)]).toEqual([2, ["/a"], ["/gone"]]);
  expect(run.leftOut).toEqual({ "/guide": "is application/pdf, not HTML", "/old": `only redirects to ${origin}/a` });
  expect(run.report.notices).toEqual([expect.stringMatching(/1 page outside the site.*other\.test/)]);
});

test("sitemap and crawl choose how pages are found", async () => {
  const { origin, routes } = await site({ "/sitemap.xml": urlset("/a"), "/other.xml": urlset("/b/") });
  const pathsWith = async (settings) => (await checkWith({ site: origin, ...settings })).paths;
  expect(await pathsWith({ sitemap: "/other.xml" })).toEqual(["/b/"]);
  expect(await pathsWith({ sitemap: false })).toEqual(["/", "/linked"]);
  expect(await pathsWith({ crawl: true })).toEqual(["/", "/a", "/linked"]);
  // As an app answers every path.
  routes["/sitemap.xml"] = { headers: { "content-type": "text/html" }, body: page() };
  expect(await pathsWith({})).toEqual(["/", "/linked"]);
  const neither = await checkWith({ site: origin, crawl: false });
  expect([neither.code, neither.stderr]).toEqual([2, expect.stringContaining("`crawl` is false")]);
});

test("plain paths are measured with no search", async () => {
  const server = await site({ "/sitemap.xml": urlset("/a") });
  await checkWith({ site: server.origin, pages: ["/b/"] });
  expect(server.log.map(({ url }) => url)).toEqual(["/b/"]);
});
