import fc from "fast-check";
import { expect, test } from "vitest";
import { pageChecks } from "../../src/budget/judge.js";
import { rulesFor } from "../../src/budget/rules.js";
import { documentAt, page, report, resource } from "../support/record.js";

const MATCHES = {
  "/": ["/"],
  "/about": ["/about.html"],
  "/blog/**": ["/blog/", "/blog/a.html", "/blog/2024/b/"],
  "/blog/*.html": ["/blog/", "/blog/a.html"],
};
const PATHS = ["/", "/about.html", "/blog/", "/blog/a.html", "/blog/2024/b/", "/blogroll.html"];
const METRICS = ["bytes", "requests", "seconds"];

const budget = fc.oneof(fc.constant("off"), fc.record({ max: fc.nat(), line: fc.nat() }));
const rule = fc.record(
  {
    pages: fc.subarray(Object.keys(MATCHES), { minLength: 1 }),
    budgets: fc.dictionary(fc.constantFrom(...METRICS), budget),
  },
  { requiredKeys: ["budgets"] },
);

test("for each metric, the last rule that matches and names it decides", () => {
  fc.assert(
    fc.property(fc.array(rule), fc.constantFrom(...PATHS), fc.constantFrom(...METRICS), (rules, path, metric) => {
      const applies = ({ pages, budgets }) =>
        budgets[metric] && (pages?.some((glob) => MATCHES[glob].includes(path)) ?? true);
      const last = rules.findLast(applies)?.budgets[metric];
      expect(rulesFor(rules)(path).budgets[metric]).toEqual(last === "off" ? undefined : last);
    }),
  );
});

const weighing = (bytes, others = []) => page("/", { resources: [documentAt("/", { bytes }), ...others] });
const statusOf = async (run, kind) =>
  (await pageChecks(run, "fail")).find((check) => check.kind === kind && check.metric === "bytes").status;

test("a budget fails exactly when the page is over it", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 3, max: 5e6 }), fc.integer({ min: -2, max: 2 }), async (max, over) => {
      const run = report([weighing(max + over)], { rules: [{ budgets: { bytes: { max, line: 1 } }, line: 1 }] });
      expect(await statusOf(run, "budget")).toBe(over > 0 ? "fail" : "pass");
    }),
  );
});

test("a page regresses exactly when its own growth passes both tolerances, whatever a third party does", async () => {
  const widget = (bytes) => [resource("https://widget.example/w.js", { bytes, thirdParty: true })];
  await fc.assert(
    fc.asyncProperty(fc.nat(300_000), fc.nat(8000), fc.nat(50_000), fc.nat(50_000), async (own, growth, was, now) => {
      const earlier = report([weighing(own, widget(was))]);
      const run = report([weighing(own + growth, widget(now))], { baseline: { ...earlier, gone: [] } });
      expect((await statusOf(run, "regression")) === "fail").toBe(growth > 2000 && growth * 50 > own + was);
    }),
  );
});
