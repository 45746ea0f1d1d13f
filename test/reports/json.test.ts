import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writeWhole } from "../../src/common/files.js";
import { formatApart, plainText } from "../../src/common/format.js";
import { jsonReport } from "../../src/reports/json.js";
import { readReport } from "../../src/reports/read.js";
import { folderWith } from "../support/files.js";
import { documentAt, page, report, resource } from "../support/record.js";

const PIECES = [
  "\n",
  "\r",
  "\u2028",
  "\x1b",
  "\x9b",
  "\ud800",
  "\0",
  '"',
  "\\",
  "##[",
  "#",
  "[",
  "::",
  " ",
  '{"url":"',
  '"resources":[',
  "]}",
  ",",
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary" })))
  .map((pieces) => pieces.join(""));
const pages = fc.array(
  fc
    .tuple(text, text, text)
    .map(([path, title, url]) => page(path, { title, resources: [documentAt("/"), resource(`/${url}`)] })),
  { maxLength: 3 },
);

test("a report reads back as it was written, a page a line", async () => {
  const file = join(folderWith(), "report.json");
  await fc.assert(
    fc.asyncProperty(pages, pages, fc.array(text), async (now, before, notices) => {
      const written = report(now, {
        notices,
        baseline: { settings: report([]).settings, pages: before, gone: notices },
      });
      const json = [...jsonReport(written)].join("");
      await writeWhole(file, [json]);
      expect(await readReport(file)).toEqual(written);
      expect(json.split("\n").filter((line) => line.startsWith('{"url"'))).toHaveLength(now.length + before.length);
      expect(json).not.toContain("##[");
    }),
  );
});

test("plain text has no control character and no runner's command", () => {
  fc.assert(
    fc.property(text, (given) => {
      expect(plainText(given)).not.toMatch(/[\p{Cc}\p{Cs}\u2028]|##\[|^\s*::/u);
    }),
  );
});

test("two values that differ never read the same", () => {
  const pair = (unit, scale) =>
    fc.tuple(fc.nat(5e6), fc.integer({ min: 1, max: 2000 })).map(([a, more]) => [unit, a / scale, (a + more) / scale]);
  fc.assert(
    fc.property(
      fc.oneof(pair("bytes", 1), pair("count", 1), pair("seconds", 1000), pair("ratio", 1e7)),
      ([unit, a, b]) => {
        expect(new Set(formatApart(unit, a, b)).size).toBe(2);
      },
    ),
  );
});
