import { expect, test } from "vitest";
import { noise } from "../../support/files.js";
import { article, errorsOf, project } from "../../support/gate.js";
import { serve, serveThirdParty } from "../../support/server.js";

const PATHS = Array.from({ length: 24 }, (_, index) => `/${index}.html`);

async function siteFiles() {
  const other = await serveThirdParty({ "/widget.png": noise(700), "/down.png": { status: 500 } });
  const shared = `<link rel="stylesheet" href="/a.css"><img src="${other.origin}/widget.png"><img src="/ads/a.png">`;
  const files = {
    ...Object.fromEntries(PATHS.map((path, index) => [path, article(shared + "<p>more".repeat(index))])),
    "/3.html": article(`<img src="${other.origin}/down.png">`),
    "/4.html": article("<div>".repeat(20_000)),
    "/a.css": "h1 { background: url(b.png) }",
    "/b.png": noise(900),
  };
  return { other, files };
}

test("a folder gives the same report in any number of threads", async () => {
  const { other, files } = await siteFiles();
  const inFolder = Object.entries(files).map(([path, body]) => [`site${path}`, body]);
  const shop = project({ site: "site", block: "/ads/" }, Object.fromEntries(inFolder));
  const several = await shop.check(["--threads", "3"]);
  expect(other.log.filter(({ url }) => url === "/widget.png")).toHaveLength(1);
  expect(Object.keys(errorsOf(several.report))).toEqual(["/4.html"]);
  expect(several).toEqual(await shop.check(["--threads", "1"]));
});

test("so does a server, which is asked once for what pages share, and always with the credentials", async () => {
  const { origin, log } = await serve((await siteFiles()).files);
  const shop = project({ site: origin, pages: PATHS, block: "/ads/", http: { headers: { "x-key": "open-sesame" } } });
  const several = await shop.check(["--threads", "3"]);
  expect(log.map(({ url }) => url).sort()).toEqual([...PATHS, "/a.css", "/b.png"].sort());
  expect(new Set(log.map(({ headers }) => headers["x-key"]))).toEqual(new Set(["open-sesame"]));
  expect(several).toEqual(await shop.check(["--threads", "1"]));
});
