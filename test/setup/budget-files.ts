import fc from "fast-check";
import { expect } from "vitest";

const spelt = (units) => (value) =>
  fc
    .constantFrom(...units)
    .map(([unit, size]) => `${Number((value / size).toFixed(size === 1 && /b/i.test(unit) ? 0 : 4))}${unit}`);

const SORTS = {
  bytes: {
    most: 2_000_000,
    spell: spelt([
      [" kB", 1e3],
      ["kb", 1e3],
      [" MB", 1e6],
      [" KiB", 1024],
      [" B", 1],
    ]),
  },
  seconds: {
    most: 20,
    spell: spelt([
      [" s", 1],
      ["", 1],
      ["ms", 1e-3],
    ]),
  },
  requests: { most: 1000, spell: (value) => fc.constant(String(Math.round(value))) },
  "density.text": {
    most: 1,
    spell: spelt([
      ["%", 0.01],
      [" %", 0.01],
    ]),
  },
};

/** Three amounts in rising order, far enough apart to stay so however they are rounded. */
const amountsOf = ({ most, spell }) =>
  fc
    .uniqueArray(fc.integer({ min: 1, max: 300 }), { minLength: 3, maxLength: 3 })
    .chain((steps) => fc.tuple(...steps.sort((a, b) => a - b).map((step) => spell((step * most) / 300))));

/** The three are the amounts themselves, or aliases of those at the top of the file. */
const budgetOf = (id) =>
  fc
    .tuple(fc.oneof(amountsOf(SORTS[id]), fc.constant([0, 1, 2].map((n) => `*${id.slice(0, 3)}${n} `))), fc.nat(7))
    .map(([[low, middle, high], form]) =>
      [
        low,
        high,
        low.startsWith("*") ? middle : `"${middle}"`,
        `{ warn: ${middle} }`,
        `{ warn: ${middle}, max: ${high} }`,
        `{ min: ${low}, warn: ${middle} }`,
        `{ max: ${high}, min: ${low}, warn: ${middle} }`,
        `{ warn: ${middle}, max: ${middle} }`,
      ].at(form),
    );

const ids = Object.keys(SORTS);
const rule = fc.record(
  {
    pages: fc.constantFrom("/", "/blog/**", "/blog/a"),
    "<<": fc.constant("*shared"),
    ...Object.fromEntries(
      ids.map((id) => [id, id === "bytes" ? budgetOf(id) : fc.oneof(budgetOf(id), fc.constant("off"))]),
    ),
  },
  { requiredKeys: ["bytes"] },
);

/** Valid files for a site with /, /blog/a and a further page in /blog/. */
export const budgetFiles = fc
  .tuple(
    fc.tuple(...ids.map((id) => amountsOf(SORTS[id]))),
    budgetOf("seconds"),
    fc.array(rule, { minLength: 1, maxLength: 4 }),
  )
  .map(([anchored, shared, rules]) =>
    [
      "site: dist",
      ...anchored.flatMap((amounts, index) =>
        amounts.map((amount, n) => `x-${ids[index]}${n}: &${ids[index].slice(0, 3)}${n} ${amount} # kept`),
      ),
      `x-shared: &shared\n  seconds: ${shared}`,
      "budgets:",
      ...rules.map(
        (each) =>
          `  - ${Object.entries(each)
            .map(([key, value]) => `${key}: ${value}`)
            .join("\n    ")}`,
      ),
    ].join("\n"),
  );

export function expectNoLooser(before, after) {
  expect(after).toHaveLength(before.length);
  for (const [index, { budgets }] of before.entries()) {
    for (const [id, old] of Object.entries(budgets)) {
      const now = after[index].budgets[id];
      expect(Object.keys(now)).toEqual(Object.keys(old));
      const warnsBelow = "min" in Object(old) === "max" in Object(old) ? id === "density.text" : "min" in old;
      for (const bound of ["max", "min", "warn"].filter((name) => old[name] !== undefined)) {
        const isLeast = bound === "min" || (bound === "warn" && warnsBelow);
        expect(isLeast ? old[bound] - now[bound] : now[bound] - old[bound], `${id} ${bound}`).toBeLessThanOrEqual(0);
      }
    }
  }
}
