import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { noise } from "../support/files.js";
import { page, pagesWeighing, workspace } from "../support/workspace.js";

const BUDGETS = [
  {
    path: "/*",
    options: { firstPartyHostnames: ["*.cdn.example"] },
    resourceSizes: [{ resourceType: "image", budget: 100 }],
    timings: [{ metric: "interactive", budget: 3000 }],
  },
  { path: "/blog", resourceCounts: [{ resourceType: "total", budget: 2 }] },
  { path: "/shop/", resourceSizes: [{ resourceType: "total", budget: 1 }] },
];
const SAVED = Buffer.from(`\ufeff${JSON.stringify(BUDGETS, null, 2).replaceAll("\n", "\r\n")}`, "utf16le");
const verdicts = ({ checks }) => checks.map(({ path, metric, status }) => `${path} ${metric} ${status}`);

test("Lighthouse's budgets keep their meaning, and what is left out is said", async () => {
  const sizes = { "at.html": 102_400, "over.html": 102_401, "blog/a.html": 500_000, "blogroll.html": 500_000 };
  const site = workspace({ ...pagesWeighing(sizes), "budget.json": SAVED });
  const output = await site.ok(["init", "dist", "--from", "budget.json"]);
  for (const text of [output, site.text()]) expect(text).toMatch(/timings.*interactive.*"\/shop\/", which matches no/s);
  expect(output).toContain("1 check fails today. On /over.html");
  expect(site.yaml()).toMatchObject({ engine: "static", "first-party": "cdn.example" });
  expect(verdicts((await site.check()).report)).toEqual([
    "/at.html bytes.image pass",
    "/blog/a.html requests pass",
    "/blogroll.html requests pass",
    "/over.html bytes.image fail",
  ]);
});

test("paths count from the host's root, also for a folder that is built for a subfolder", async () => {
  const body = page('<img src="/repo/a.png"><img src="/repo/b.png">');
  const site = workspace({
    ...{ "dist/index.html": body, "dist/blog/a.html": body, "dist/a.png": noise(9), "dist/b.png": noise(9) },
    "budget.json": JSON.stringify([{ ...BUDGETS[1], path: "/repo/blog/" }]),
  });
  await site.ok(["init", "dist", "--from", "budget.json"]);
  expect(verdicts((await site.check()).report)).toEqual(["/blog/a.html requests fail"]);
});

test("with no site, every entry is converted", async () => {
  const site = workspace({ ...pagesWeighing({ "blog/a.html": 9, "shop/a.html": 2000 }), "budget.json": SAVED });
  expect(await site.ok(["init", "--from", "budget.json"])).toContain("Fill in `site`");
  const { report } = await site.check(["--site", "dist"]);
  expect(verdicts(report)).toEqual(["/blog/a.html requests pass", "/shop/a.html bytes fail"]);
});

test.each([
  ["[{]", /budget\.json is not valid JSON/],
  [JSON.stringify(BUDGETS.slice(2)), /No entry .* matches a page/],
  [" ".repeat(1_000_001), /over the limit of 1 MB/],
])("an unusable file is refused: %#", async (text, message) => {
  const site = workspace({ "dist/index.html": page(), "budget.json": text });
  const { code, stderr } = await site.run(["init", "dist", "--from", "budget.json"]);
  expect(stderr).toMatch(message);
  expect([code, readdirSync(site.cwd).sort()]).toEqual([2, ["budget.json", "dist"]]);
});
