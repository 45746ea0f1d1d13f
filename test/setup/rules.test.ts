import fc from "fast-check";
import { expect, test } from "vitest";
import { budgetChecks } from "../../src/budget/budgets.js";
import { rulesFor } from "../../src/budget/rules.js";
import { draftText } from "../../src/setup/draft.js";
import { rulesFrom } from "../../src/setup/rules.js";
import { parse } from "../config/parse.js";

const pageAt = (path, bytes, more = {}, engine = "static") => ({
  path,
  engine,
  metrics: { bytes, "bytes.script": 0, seconds: 1, "density.text": 0.2, ...more },
});
const patternsFor = (sizes) =>
  rulesFrom(
    sizes.map((kB, n) => pageAt(`/${n}`, kB * 1000)),
    "static",
    0.1,
  ).map(({ pages }) => pages);

test("only pages that are clearly heavier get a rule, and each stands in one", () => {
  expect(patternsFor([70, 68, 66, 64, 62, 60, 59, 59, 58, 58, 58, 58, 58, 58, 58, 58, 58, 58])).toEqual([undefined]);
  expect(patternsFor([3000, 1000, 1000, 300, 300, 300, 300])).toEqual([undefined, ["/0"], ["/1", "/2"]]);
});

test("the first rule, which a new page gets, is not set by a stray light page", () => {
  expect(patternsFor([800, 790, 5])).toEqual([undefined]);
});

test("a translated site gets one rule for all versions of a page or a folder", () => {
  const sizes = { "": 20, about: 20, help: 20, news: 20, team: 20, poster: 900, "shop/a": 200, "shop/b": 80 };
  const pages = ["da", "de", "en", "es", "fr", "ja", "ko", "pt-br"].flatMap((language) =>
    Object.entries(sizes).map(([name, kB]) => pageAt(`/${language}/${name}`, kB * 1000)),
  );
  const [first, ...others] = rulesFrom(pages, "static", 0.1);
  expect(first.budgets.bytes).toBe("22 kB");
  expect(others.slice(0, 2)).toMatchObject([{ name: "shop", pages: ["/*/shop/**"] }, { pages: ["/*/poster"] }]);
});

test("the rules are few, and give every page the engine that measured it and limits that it passes", async () => {
  const path = fc.array(fc.constantFrom("a", "b", "en", "de"), { minLength: 1, maxLength: 4 });
  const metrics = fc.record({
    bytes: fc.oneof(fc.nat(50_000), fc.nat(50_000), fc.nat(5_000_000)),
    "bytes.script": fc.nat(90_000),
    seconds: fc.nat(20_000).map((ms) => ms / 1000),
    "density.text": fc.nat(100).map((percent) => percent / 100),
  });
  const sites = fc.dictionary(
    path.map((names) => `/${names.join("/")}`),
    metrics,
    { minKeys: 4, maxKeys: 80, size: "max" },
  );
  await fc.assert(
    fc.asyncProperty(sites, fc.nat(3), fc.constantFrom(0, 0.1), async (site, inBrowser, headroom) => {
      const pages = Object.entries(site).map(([at, all], n) =>
        pageAt(at, 0, all, n < inBrowser ? "browser" : "static"),
      );
      const rules = rulesFrom(pages, "static", headroom);
      const rulesOf = rulesFor((await parse(draftText({ exclude: [], block: [], about: [], rules }))).rules);
      expect(rules.length).toBeLessThanOrEqual(6 + inBrowser);
      for (const page of pages) {
        expect(rulesOf(page.path).engine ?? "static").toBe(page.engine);
        const statuses = budgetChecks(page, rulesOf(page.path)).map(({ status }) => status);
        expect(statuses.join()).toMatch(/^pass,pass,pass(,pass)?$/);
      }
    }),
  );
});
