import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesFor } from "../../src/budget/rules.js";
import { UserError } from "../../src/model/errors.js";
import { draftText } from "../../src/setup/draft.js";
import { convert } from "../../src/setup/lighthouse/convert.js";
import { globsFor } from "../../src/setup/lighthouse/paths.js";
import { parseLighthouseBudgets } from "../../src/setup/lighthouse/read.js";
import { pathMatcher } from "../../src/site/paths.js";
import { parse } from "../config/parse.js";

const read = (entries) => parseLighthouseBudgets(JSON.stringify(entries), "budget.json");
const converted = (entries) =>
  parse(draftText({ exclude: [], block: [], about: [], rules: convert(read(entries)).rules }));
const total = (budget) => [{ resourceType: "total", budget }];

/** The rule of robots.txt, under either spelling of a page. */
const isPrefixOf = (pattern, path) =>
  [path, `${path}/`].some((each) => new RegExp(`^${pattern.replace("*", ".*")}`).test(each));

const word = fc.constantFrom("a", "b", "ab", "ba");
const paths = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => `/${words.join("/")}`);
const piece = fc
  .array(fc.constantFrom("a", "b", "/a", "/b", "a/", "b/"), { maxLength: 2 })
  .map((parts) => parts.join(""));
const patterns = fc
  .tuple(piece, fc.constantFrom("", "*"), piece, fc.constantFrom("", "", "$"))
  .map((parts) => `/${parts.join("")}`.replace(/\/+/g, "/"));

test("each page gets the limits of the last entry that matches it, and no others", async () => {
  const sizes = fc.uniqueArray(
    fc.record({ resourceType: fc.constantFrom("total", "script", "font"), budget: fc.nat(900) }),
    {
      selector: ({ resourceType }) => resourceType,
    },
  );
  const lists = fc.array(fc.record({ path: patterns, resourceSizes: sizes }), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(patterns, lists, fc.array(paths, { minLength: 20, maxLength: 20 }), async (first, more, pages) => {
      const entries = [{ path: first, resourceSizes: total(1) }, ...more];
      const rulesOf = rulesFor((await converted(entries)).rules);
      for (const page of pages) {
        const expected = entries.findLast(({ path }) => isPrefixOf(path, page))?.resourceSizes ?? [];
        const limits = Object.entries(rulesOf(page).budgets).map(([id, { max }]) => [id.slice(6) || "total", max]);
        expect(Object.fromEntries(limits), page).toEqual(
          Object.fromEntries(expected.map(({ resourceType, budget }) => [resourceType, budget * 1024])),
        );
      }
    }),
  );
});

test.each([
  ["/search?q=", "/", ["/search?q=tide"], ["/search", "/search/x?q=tide"]],
  ["/*?print$", "/", ["/a/b?print"], ["/a/b", "/a/b?printer"]],
  ["/about.html", "/", ["/about.html"], ["/about/team"]],
  ["/*.php$", "/", ["/a.php", "/a/b.php"], ["/a.html"]],
  ["/café {a,b}/", "/", ["/caf%C3%A9%20%7Ba,b%7D/x"], ["/caf%C3%A9%20b/x"]],
  ["/docs/api/", "/docs/", ["/api/a"], ["/guide", "/docs/api/a"]],
  ["/do", "/docs/", ["/", "/guide"], []],
  ["/docs$", "/docs/", ["/"], ["/guide"]],
  ["/*/api", "/docs/", ["/api", "/v2/api"], ["/guide"]],
  ["/*cs/api", "/docs/", ["/api", "/docs/api"], ["/v2/api"]],
  ["/shop/", "/docs/", [], ["/", "/shop/"]],
])("%s on a site at %s", (path, base, inside, outside) => {
  expect([...inside, ...outside].filter(pathMatcher(globsFor(path, base)))).toEqual(inside);
});

test.each([
  [{ ci: {} }, /not Lighthouse's budget.json/],
  [[{ timings: [{ metric: "interactive", budget: 1 }] }], /no resourceSizes or resourceCounts/],
  [[{ resourceSize: total(1) }], /entry 1: "resourceSize" .*Did you mean "resourceSizes"/],
  [[{}, { resourceSizes: [{ resourceType: "scripts", budget: 1 }] }], /entry 2: .*Did you mean "script"/],
  [[{ resourceSizes: total("1") }], /Write a number/],
  [[{ resourceSizes: [...total(1), ...total(2)] }], /twice/],
  [[{ path: "blog", resourceSizes: total(1) }], /must start with \//],
  [[{ path: "/*/*", resourceSizes: total(1) }], /one \*/],
  [Array(1001).fill({}), /limit of 1000 entries/],
])("a mistake is named: %#", (entries, message) => {
  expect(() => read(entries)).toThrow(message);
});

test("any JSON gives a message, or a valid budget file", async () => {
  const or = (usual) =>
    fc.oneof({ arbitrary: usual, weight: 12 }, { arbitrary: fc.jsonValue({ maxDepth: 1 }), weight: 1 });
  const limits = or(
    fc.array(
      fc.record({
        resourceType: or(fc.constantFrom("total", "third-party")),
        budget: or(fc.double({ min: 0, max: 1e6 })),
      }),
      {
        minLength: 1,
        maxLength: 1,
      },
    ),
  );
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(..."/*$?#,{}[]!%: \\'\"é"), fc.constantFrom("a", "http:", ".html")),
  });
  const entry = fc.record({ path: or(text.map((rest) => `/${rest}`)), resourceSizes: limits, resourceCounts: limits });
  await fc.assert(
    fc.asyncProperty(or(fc.array(or(entry), { minLength: 1, maxLength: 2 })), async (entries) => {
      try {
        read(entries);
      } catch (error) {
        return void expect(error).toBeInstanceOf(UserError);
      }
      const { rules } = await converted(entries);
      expect(rules.length).toBeGreaterThan(0);
      rulesFor(rules)("/a");
    }),
  );
});
