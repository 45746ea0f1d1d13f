import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { browserTest } from "../support/chromium.js";
import { noise, writeFiles } from "../support/files.js";
import { serve, serveThirdParty } from "../support/server.js";
import { page, pagesWeighing, workspace } from "../support/workspace.js";

const many = (count, name, value) => Object.fromEntries(Array.from({ length: count }, (_, n) => [name(n), value]));
const sitemap = (origin, paths) =>
  `<urlset>${paths.map((path) => `<url><loc>${origin}${path}</loc></url>`).join("")}</urlset>`;
const statuses = ({ checks }) => [...new Set(checks.map(({ status }) => status))];

async function expectCleanPass(site, env) {
  const { code, report, stderr } = await site.check([], env);
  expect(code, stderr).toBe(0);
  expect(statuses(report), stderr).toEqual(["pass"]);
  return report;
}

test("it writes a few rules for the kinds of page, which pass with headroom and fail beyond it", async () => {
  const site = workspace(
    pagesWeighing({
      ...many(12, (n) => `p${n}.html`, 20_000),
      ...many(12, (n) => `gallery/g${n}.html`, 200_000),
      "poster.html": 900_000,
    }),
  );
  expect(await site.ok(["init", "dist"])).toContain("3 rules for 25 pages, with 10% headroom");
  expect(site.yaml()).toMatchObject({
    site: "dist",
    engine: "static",
    budgets: [
      { bytes: expect.stringMatching(/^22\.\d kB/) },
      { name: "gallery", pages: "/gallery/**", bytes: "221 kB" },
      { pages: "/poster.html", bytes: "991 kB" },
    ],
  });
  await expectCleanPass(site);
  expect(await site.ok(["ratchet"])).toContain("No limit");

  writeFiles(site.cwd, { "dist/20000.png": noise(21_500), "dist/200000.png": noise(225_000) });
  const { code, report } = await site.check();
  const failed = report.checks.filter(({ status }) => status === "fail");
  expect(code).toBe(1);
  expect(new Set(failed.map(({ path }) => path.slice(0, 9)))).toEqual(new Set(["/gallery/"]));
});

test("flags go into the file, and the site is relative to it", async () => {
  const site = workspace(pagesWeighing({ "index.html": 100_000 }));
  const flags = "--config ci/budget.yml --device mobile --device desktop --network 800,400,90 --block ads.example";
  await site.ok(["init", "dist", "--headroom", "50%", ...flags.split(" ")]);
  expect(site.yaml("ci/budget.yml")).toMatchObject({
    site: "../dist",
    devices: ["mobile", "desktop"],
    network: { down: 800, up: 400, rtt: 90 },
    block: ["ads.example"],
    budgets: [{ bytes: "151 kB" }],
  });
  await site.ok(["check", "--config", "ci/budget.yml"]);
});

test("whatever the site's names and sizes, check passes after it", async () => {
  const names = [
    "a",
    "blog",
    "été",
    "two words",
    "50%",
    "#1",
    "a,",
    "{a,b}",
    "[id]",
    "${HOME}",
    "$HOME",
    "!x",
    "2024",
    "it's",
  ];
  const path = fc
    .array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 })
    .map((parts) => `${parts.join("/")}.html`);
  const sizes = fc.dictionary(path, fc.constantFrom(1, 3000, 40_000, 300_000), {
    minKeys: 5,
    maxKeys: 30,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(sizes, fc.array(path, { maxLength: 2 }), async (pages, broken) => {
      const missing = broken.map((name) => [`dist/${name}`, page('<script src="gone ${X}, #.js"></script>')]);
      const site = workspace({ ...pagesWeighing(pages), ...Object.fromEntries(missing) });
      await site.ok(["init", "dist", "--engine", "static"]);
      expect(site.yaml().budgets.length).toBeLessThanOrEqual(6);
      expect((await expectCleanPass(site)).pages).toHaveLength(new Set([...Object.keys(pages), ...broken]).size);
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 20), endOnFailure: true },
  );
});

describe("files that exist", () => {
  test.each(["pagebudget.yml", "pagebudget.yaml"])("%s is never overwritten", async (name) => {
    const site = workspace({ "dist/index.html": page(), [name]: "# mine\n" });
    const { code, stderr } = await site.run(["init", "dist"]);
    expect([code, site.text(name)]).toEqual([2, "# mine\n"]);
    expect(stderr).toContain(`${name} exists`);
    expect(readdirSync(site.cwd).sort()).toEqual(["dist", name]);
  });

  test("--workflow writes whichever of the two files is lacking", async () => {
    const workflow = ".github/workflows/pagebudget.yml";
    const [fresh, budgeted, automated] = [{}, { "pagebudget.yml": "# mine\n" }, { [workflow]: "# mine\n" }].map(
      (files) => workspace({ "dist/index.html": page(), ...files }),
    );
    await Promise.all([fresh, budgeted, automated].map((site) => site.ok(["init", "dist", "--workflow"])));
    expect(fresh.text(workflow)).toContain("uses: ./node_modules/pagebudget");
    expect([budgeted.text(), budgeted.text(workflow)]).toEqual(["# mine\n", fresh.text(workflow)]);
    expect([automated.text(), automated.text(workflow)]).toEqual([fresh.text(), "# mine\n"]);
    expect((await fresh.run(["init", "dist", "--workflow"])).code).toBe(2);
  });
});

describe("what would stop the first check", () => {
  test("an empty page is excluded, and missing files are blocked by names that leave loading ones alone", async () => {
    const site = workspace({
      "dist/index.html": page('<script src="/gone.js?v=1"></script><script src="/app.js"></script>'),
      "dist/app.js": "void 0",
      "dist/empty.html": "",
      ...many(
        4,
        (n) => `dist/d${n}/index.html`,
        page('<link rel=stylesheet href="old.css"><script src="app.js"></script>'),
      ),
    });
    expect(await site.ok(["init", "dist", "--engine", "static"])).toMatch(/blocked.*\/gone\.js: answers 404/s);
    expect(site.yaml().exclude).toEqual(["/empty.html"]);
    expect(site.yaml().block.sort()).toEqual(["*/old.css", ...[0, 1, 2, 3].map((n) => `/d${n}/app.js`), "/gone.js"]);
    const { pages } = await expectCleanPass(site);
    expect(pages[0].resources.map(({ url }) => url)).toEqual(["/", "/app.js"]);
  });

  test("dead pages are excluded and a failing third party is blocked, so that its return breaks nothing", async () => {
    const other = await serveThirdParty({ "/big.png": { status: 503 } });
    const dead = ["/gone", "/old/a", "/old/b", "/old/c", "/old/d"];
    const { origin, routes } = await serve({ "/": page(`<img src="${other.origin}/big.png">`) });
    routes["/sitemap.xml"] = sitemap(origin, ["/", ...dead]);
    const site = workspace();
    expect(await site.ok(["init", origin])).toMatch(/big\.png: answers 503.*excluded.*\/gone: The page answers 404/s);
    expect(site.yaml()).toMatchObject({ exclude: ["/gone", "/old/**"], block: [`${other.origin}/big.png`] });
    other.routes["/big.png"] = noise(100_000);
    await expectCleanPass(site);
  });

  test.each([
    ["is closed", { "*": { status: 401 } }, /answers 401.*ratchet/s],
    [
      "is mostly down",
      { "/": page('<a href="/a">a</a><a href="/b">b</a>'), "/a": { status: 403 }, "/b": { status: 403 } },
      /403/,
    ],
  ])("a site that %s gets no file", async (_, routes, message) => {
    const site = workspace();
    const { code, stderr } = await site.run(["init", (await serve(routes)).origin, "--workflow"]);
    expect(stderr).toMatch(message);
    expect([code, readdirSync(site.cwd)]).toEqual([2, []]);
  });

  test.each([
    [[], /Name the site/],
    [["dsit"], /no folder or file dsit/],
    [["dist", "--headroom", "10"], /percentage/],
  ])("init %j is refused", async (args, message) => {
    const site = workspace({ "dist/index.html": page() });
    const { code, stderr } = await site.run(["init", ...args]);
    expect(stderr).toMatch(message);
    expect([code, existsSync(join(site.cwd, "pagebudget.yml"))]).toEqual([2, false]);
  });
});

test("a URL's secrets are used, and reach neither the files nor the output", async () => {
  const env = { PAGEBUDGET_USER: "marker-name", PAGEBUDGET_PASSWORD: "marker@pass", PAGEBUDGET_X_K: "marker-token" };
  const login = `Basic ${Buffer.from("marker-name:marker@pass").toString("base64")}`;
  const { origin, routes } = await serve({
    "/": ({ url, headers }, response) => {
      const isLetIn = headers.authorization === login && url.includes("x-k=marker-token");
      response.writeHead(isLetIn ? 200 : 401, { "content-type": "text/html" });
      response.end(page('<link rel=stylesheet href="/marker-token/gone.css">'));
    },
  });
  routes["/sitemap.xml"] = sitemap(origin, ["/", "/marker-token/gone"]);
  const site = workspace();
  const url = `${origin.replace("//", "//marker-name:marker%40pass@")}/?lang=en&x-k=marker-token#marker-fragment`;
  const output = await site.ok(["init", url, "--workflow"]);
  expect(output + site.text() + site.text(".github/workflows/pagebudget.yml")).not.toContain("marker");
  expect(output).toContain("Set PAGEBUDGET_USER, PAGEBUDGET_PASSWORD and PAGEBUDGET_X_K");
  expect(site.yaml().site).toContain("/?lang=en&x-k=${PAGEBUDGET_X_K}");
  await expectCleanPass(site, env);
});

describe("the engine is pinned", () => {
  const SCRIPTED = page('<script src="/app.js"></script>');
  const ASSETS = { "dist/app.js": 'new Image().src = "/late.png"', "dist/late.png": noise(50_000) };
  const inBrowser = ({ pages }) => pages.filter(({ engine }) => engine === "browser").map(({ path }) => path);

  test.runIf(process.platform === "linux")(
    "to static where there is no browser, and it says what is missed",
    async () => {
      const env = { PATH: "", CHROME_PATH: "" };
      const site = workspace({ ...ASSETS, "dist/index.html": SCRIPTED });
      expect(await site.ok(["init", "dist"], env)).toContain("No browser was found");
      expect(site.yaml().engine).toBe("static");
      expect((await site.check()).report).toEqual(await expectCleanPass(site, env));
    },
  );

  browserTest("to the browser on a small site, where a script that only a script asks for is blocked too", async () => {
    const loader =
      '<script>document.head.append(Object.assign(document.createElement("script"), { src: "/gone.js" }))</script>';
    const site = workspace({ ...ASSETS, "dist/index.html": SCRIPTED + loader });
    await site.ok(["init", "dist"]);
    expect(site.yaml()).toMatchObject({
      engine: "browser",
      block: ["/gone.js"],
      budgets: [{ bytes: expect.stringMatching(/^55\.\d kB/) }],
    });
    await expectCleanPass(site);
  });

  browserTest("to static on a large site, and to the browser for one page of each kind", async () => {
    const site = workspace({
      ...ASSETS,
      ...many(12, (n) => `dist/${n || "index"}.html`, SCRIPTED),
      ...many(12, (n) => `dist/gallery/${n}.html`, `${SCRIPTED}<img src="/large.png">`),
      "dist/large.png": noise(500_000),
    });
    await site.ok(["init", "dist"]);
    const { engine, budgets } = site.yaml();
    expect([engine, budgets[0].bytes]).toEqual(["static", expect.stringMatching(/^1\.\d+ kB/)]);
    expect(inBrowser(await expectCleanPass(site))).toEqual(["/", "/gallery/0.html"]);
  });

  test.skipIf(process.platform === "win32")("to static if the browser does not start", async () => {
    const site = workspace({ ...ASSETS, "dist/index.html": SCRIPTED });
    expect(await site.ok(["init", "dist"], { CHROME_PATH: "false" })).toContain("the browser failed");
    expect(inBrowser(await expectCleanPass(site))).toEqual([]);
  });
});
