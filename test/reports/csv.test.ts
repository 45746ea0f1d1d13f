import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { csvReport } from "../../src/reports/csv.js";
import { hostileText } from "../support/hostile.js";
import { page, report } from "../support/record.js";

test("whatever a page said stays in its own cell, and is no formula, split at commas or semicolons", () => {
  const measured = page("/");
  fc.assert(
    fc.property(hostileText, hostileText, hostileText, (url, title, reason) => {
      const unmeasured = [{ url, path: `/z${url}`, device: "mobile", kind: "status", reason }];
      const text = [...csvReport(report([{ ...measured, url, title }], { unmeasured }))].join("");
      expect(text.split("\n")).toHaveLength(4);
      expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(parse(text, { columns: true })).toMatchObject([
        { state: "measured", bytes: "10000" },
        { state: "unmeasured", bytes: "" },
      ]);
      expect(
        parse(text)
          .flat()
          .filter((cell) => /^\s*[=+@\uff1d-]/.test(cell)),
      ).toEqual([]);
      expect(text).not.toMatch(/;[ "]*[=+@\uff1d-]/);
    }),
  );
});
