import fc from "fast-check";
import { expect, test } from "vitest";
import { parseNetwork } from "../../src/config/network.js";
import { parseAmount } from "../../src/config/units.js";
import { UserError } from "../../src/model/errors.js";

test.each([
  ["bytes", 500_000, ["500kb", "500 KB", "500 kB", "0.5 MB", ".5mb", "0,5 MB", "0,500 MB", "500k", "500 kilobytes"]],
  ["bytes", 500_000, ["500000 B", "500_000 bytes", "500 000 B", "500'000 B", "5e2 kB", "+500  kB", "500 Ko"]],
  ["bytes", 500_000, ["500\u00a0kB", "500\u202f000 B", "５００ｋＢ", " 500\tkB "]],
  ["bytes", 1_500_000, ["1,500,000 B", "1.500.000 B", "1,500.0 kB", "1.500,0 kB", "1.500 MB"]],
  ["bytes", 100_000, ["0.1 MB"]],
  ["bytes", 1005, ["1.005 kB"]],
  ["bytes", 1_048_576, ["1 MiB", "1024 kib", "1024KiB"]],
  ["bytes", 0, ["0", "0 kB", "0.0"]],
  ["seconds", 4, ["4s", "4 s", "4000 ms", "4000MS", "4 sec.", "4 seconds", "4.0 s"]],
  ["seconds", 0.07, ["70 ms", "0.07 s"]],
  ["seconds", 90, ["1.5 min"]],
  ["ratio", 0.07, ["7%", "7 %", "7 percent", "7％"]],
  ["points", 0.01, ["1 point", "1pp", "1 percentage point"]],
  ["count", 1200, ["1200", "1_200", "1 200", "1200.0"]],
])("%s: %d from %j", (dimension, value, spellings) => {
  for (const text of spellings) expect(parseAmount(text, dimension), text).toBe(value);
});

test.each([
  ["bytes", "500", "Write 500 kB or 500 B"],
  ["bytes", "5 s", "That is a time"],
  ["bytes", "1,500 kB", "1500 kB or 1.5 kB"],
  ["bytes", "1.500 B", "like 1500 B"],
  ["bytes", "1.5 B", "whole number"],
  ["bytes", "500 kbit", "That is a rate"],
  ["bytes", "1.2.3 kB", "plainly"],
  ["bytes", "1,50,0 kB", "plainly"],
  ["bytes", "500 kB max", "not a known unit"],
  ["bytes", "1 MB 500 kB", "not a known unit"],
  ["bytes", "1e30 kB", "too large"],
  ["bytes", "kB", "Write a size"],
  ["seconds", "4 m", "Write a time"],
  ["ratio", "10", "Write 10%"],
  ["ratio", "0.07", "Write 7% or 0.07%"],
  ["count", "1.000", "like 1000"],
  ["count", "1,000", "1000 or 1"],
  ["count", "2.5", "whole number"],
  ["count", "2 kB", "That is a size"],
  ["rate", "2 MB/s", "Bits or bytes"],
])("%s: %j is refused", (dimension, text, advice) => {
  expect(() => parseAmount(text, dimension)).toThrow(advice);
});

const shifted = (whole, places) => {
  const digits = String(whole).padStart(places + 1, "0");
  return places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
};

test("any size is exact to the byte, in any unit, case and spacing", () => {
  const unit = fc.constantFrom(["B", 0], ["kB", 3], ["MB", 6], ["GB", 9]);
  const space = fc.constantFrom("", " ", "  ", "\u00a0");
  fc.assert(
    fc.property(fc.nat(), unit, space, fc.boolean(), (bytes, [name, places], gap, upper) => {
      const text = shifted(bytes, places) + gap + (upper ? name.toUpperCase() : name.toLowerCase());
      expect(parseAmount(text, "bytes")).toBe(bytes);
    }),
  );
});

test("a time or a share equals the quotient that a metric would compute", () => {
  fc.assert(
    fc.property(fc.nat(100_000), (n) => {
      expect(parseAmount(`${n} ms`, "seconds")).toBe(n / 1000);
      expect(parseAmount(`${shifted(n, 3)} s`, "seconds")).toBe(n / 1000);
      expect(parseAmount(`${shifted(n, 3)}%`, "ratio")).toBe(n / 100_000);
    }),
  );
});

test("any text gives a finite number or a message", () => {
  const piece = fc.constantFrom(..."0 1 500 000 . , _ e - + kB B s % ' ".split(" "), " ");
  const dimension = fc.constantFrom("bytes", "seconds", "ratio", "count", "points", "rate");
  fc.assert(
    fc.property(fc.string({ unit: piece }), dimension, (text, each) => {
      let result;
      try {
        result = parseAmount(text, each);
      } catch (error) {
        return error instanceof UserError && !error.message.includes("NaN");
      }
      return Number.isFinite(result);
    }),
  );
});

test("--network takes a name in any spelling, or a link", () => {
  expect(["Slow 4G", "slow_4g", "slow4g", "DIALUP"].map(parseNetwork)).toEqual([
    "slow-4g",
    "slow-4g",
    "slow-4g",
    "dial-up",
  ]);
  expect(parseNetwork("1.6 Mbps, 768, 70")).toEqual({ down: 1600, up: 768, rtt: 70 });
  expect(() => parseNetwork("slow-5g")).toThrow(/Did you mean "slow-[34]g"/);
  expect(() => parseNetwork("0,1,1")).toThrow("at least 1 kbit/s");
});
