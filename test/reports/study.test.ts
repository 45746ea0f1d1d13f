import { expect, test } from "vitest";
import { densityStudy } from "../../src/reports/study.js";
import { content, page, report } from "../support/record.js";

const withText = (path, percent, fields) =>
  page(path, { source: content({ text: percent, markup: 100 - percent }), ...fields });
const named = (name, ...pages) => ({ name, pages, budgets: {}, line: 1 });

test("each page type gets its mean and median, after those of all pages", () => {
  const pages = [withText("/", 50), withText("/blog/a", 10), withText("/blog/b", 20), withText("/blog/c", 60)];
  const { groups } = densityStudy(
    report(pages, { rules: [named("home", "/"), named("blog", "/blog/**"), named("none", "/x")] }),
  );
  const figures = groups.map(({ name, pages, mean, median }) => [
    name,
    pages,
    mean.text.toFixed(2),
    median.text.toFixed(2),
  ]);
  expect(figures).toEqual([
    ["all pages", 4, "0.35", "0.35"],
    ["blog", 3, "0.30", "0.20"],
    ["home", 1, "0.50", "0.50"],
  ]);
});

test("the least dense tenth is rounded up, and a page counts once on two devices", () => {
  const pages = Array.from({ length: 11 }, (_, n) =>
    ["desktop", "mobile"].map((device) => withText(`/${n}`, 90 - n, { device })),
  );
  const { groups, leastDense } = densityStudy(report(pages.flat()));
  expect(groups[0].pages).toBe(11);
  expect(leastDense.map(({ path }) => path)).toEqual(["/10", "/9"]);
});

test("app shells and bot challenges are marked, and are in no figure", () => {
  const unmeasured = [
    { path: "/guarded", kind: "challenge" },
    { path: "/dead", kind: "unreachable" },
  ];
  const study = densityStudy(report([withText("/", 40), withText("/app", 1, { appShell: true })], { unmeasured }));
  expect(study).toMatchObject({
    groups: [{ pages: 1, mean: { text: 0.4 } }],
    leastDense: [{ path: "/" }],
    excluded: [
      { path: "/app", kind: "app shell" },
      { path: "/guarded", kind: "bot challenge" },
    ],
  });
});

test("no page gives no averages", () => {
  expect(densityStudy(report([]))).toEqual({ groups: [], leastDense: [], excluded: [] });
});
