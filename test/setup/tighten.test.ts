import fc from "fast-check";
import { expect, test } from "vitest";
import { budgetChecks } from "../../src/budget/budgets.js";
import { rulesFor } from "../../src/budget/rules.js";
import { parseConfig } from "../../src/config/parse.js";
import { editBytes } from "../../src/setup/edit.js";
import { tighten } from "../../src/setup/tighten.js";
import { parse } from "../config/parse.js";
import { budgetFiles, expectNoLooser } from "./budget-files.js";

async function ratcheted(source, pages, headroom = 0.1) {
  const { root, config } = await parseConfig(source, "pagebudget.yml", { LIMIT: "900 kB" });
  const edits = tighten(source, root, config.rules, pages, headroom).map(({ edit }) => edit);
  return editBytes(Buffer.from(source), source, edits).toString();
}

const metrics = { bytes: 30_000, seconds: 1, requests: 4, trackers: 2, ajax: -0.5, "density.text": 0.4 };
const PAGES = [
  { path: "/", metrics },
  { path: "/blog/a", metrics: { ...metrics, bytes: 100_000 } },
];

test.each([
  ["- bytes: 900 kB", "- bytes: 110 kB"],
  ["- bytes: 105 kB", "- bytes: 105 kB"],
  ["- bytes: 0,9\u00a0MB", "- bytes: 0,11\u00a0MB"],
  ["- bytes: 1 500 kB", "- bytes: 110 kB"],
  ["- { pages: /, bytes: 2 MB }", "- { pages: /, bytes: 33 kB }"],
  ["- { pages: /, bytes: 2 MiB }", "- { pages: /, bytes: 32.3 KiB }"],
  ["- bytes: >- # 900 kB\n    900 kB", "- bytes: >- # 900 kB\n    110 kB"],
  ['- bytes: "900\\x20kB"', '- bytes: "900\\x20kB"'],
  ["- bytes: ${LIMIT}", "- bytes: ${LIMIT}"],
  ["- { seconds: 9, requests: 50, trackers: 9, ajax: 50% }", "- { seconds: 1.1, requests: 5, trackers: 2, ajax: 0% }"],
  ["- seconds: 9000ms", "- seconds: 1100ms"],
  ["- density.text: 0", "- density.text: 36%"],
  ["- density.text: { warn: 20%, min: 10%, max: 90% }", "- density.text: { warn: 38%, min: 36%, max: 90% }"],
  ["- bytes: { min: 1 kB, warn: 800 kB, max: 1 MB }", "- bytes: { min: 1 kB, warn: 105 kB, max: 0.11 MB }"],
  ["- bytes: { warn: 50 kB, max: 900 kB }", "- bytes: { warn: 50 kB, max: 110 kB }"],
  ["- bytes: 900 kB\n- { pages: /blog/**, bytes: off }", "- bytes: 33 kB\n- { pages: /blog/**, bytes: off }"],
  ["- bytes: 900 kB\n- bytes: 800 kB", "- bytes: 900 kB\n- bytes: 110 kB"],
  ["- bytes: &a 900 kB\n- { pages: /blog/**, bytes: *a }", "- bytes: &a 110 kB\n- { pages: /blog/**, bytes: *a }"],
  ["- { bytes: &a 900 kB, regression: { bytes: *a } }", "- { bytes: &a 900 kB, regression: { bytes: *a } }"],
  ["- { seconds: &a 50, requests: *a }", "- { seconds: &a 50, requests: *a }"],
])("%j becomes %j", async (before, after) => {
  expect(await ratcheted(`budgets:\n${before}\n`, PAGES)).toBe(`budgets:\n${after}\n`);
});

test("no limit gets looser, no status changes, only amounts are edited, and a second run finds nothing", async () => {
  const figures = fc.record({
    bytes: fc.nat(1_500_000),
    seconds: fc.nat(15_000).map((ms) => ms / 1000),
    requests: fc.nat(600),
    "density.text": fc.double({ min: 0, max: 1, noNaN: true }),
  });
  const pagesOf = fc
    .tuple(figures, figures, figures)
    .map((all) => ["/", "/blog/a", "/blog/b"].map((path, index) => ({ path, metrics: all[index] })));
  await fc.assert(
    fc.asyncProperty(budgetFiles, pagesOf, fc.constantFrom(0, 0.02, 0.1, 1), async (source, pages, headroom) => {
      const result = await ratcheted(source, pages, headroom);
      const [{ rules: before }, { rules: after }] = await Promise.all([parse(source), parse(result)]);
      const statuses = (rules) =>
        pages.flatMap((page) => budgetChecks(page, rulesFor(rules)(page.path)).map(({ status }) => status));
      const layout = (text) => text.replace(/[\d.]+( ?(kB|MB|KiB))?/gi, "");
      expectNoLooser(before, after);
      expect(statuses(after)).toEqual(statuses(before));
      expect(layout(result)).toBe(layout(source));
      expect(await ratcheted(result, pages, headroom)).toBe(result);
    }),
  );
});
