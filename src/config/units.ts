// Amounts as people type them: "500kb", "0.5 MB", "4000 ms", "10 %".
import { UserError } from "../model/errors.js";
import type { Unit } from "../model/metric.js";

export type Dimension = Unit | "points" | "rate";

/** One unit is `factor` × 10^`exponent` of what is stored. Kept apart, so that scaling adds no rounding error. */
export interface Scale {
  factor: number;
  exponent: number;
}

interface Measure {
  noun: string;
  /** The units that messages offer. */
  usual: string[];
  example: string;
  /** By lower-case spelling. */
  scales: Map<string, Scale>;
}

function measure(noun: string, usual: string[], example: string, units: [string, number, number][]): Measure {
  const scales = units.flatMap(([spellings, factor, exponent]) =>
    spellings.split("|").map((spelling) => [spelling, { factor, exponent }] as const),
  );
  return { noun, usual, example, scales: new Map(scales) };
}

export const MEASURES: Record<Dimension, Measure> = {
  bytes: measure("a size", ["kB", "B"], "500 kB", [
    ["b|byte|bytes", 1, 0],
    ["kb|k|ko|kbyte|kbytes|kilobyte|kilobytes", 1, 3],
    ["mb|m|mo|mbyte|mbytes|megabyte|megabytes", 1, 6],
    ["gb|g|go|gbyte|gbytes|gigabyte|gigabytes", 1, 9],
    ["kib|ki|kibibyte|kibibytes", 2 ** 10, 0],
    ["mib|mi|mebibyte|mebibytes", 2 ** 20, 0],
    ["gib|gi|gibibyte|gibibytes", 2 ** 30, 0],
  ]),
  seconds: measure("a time", ["s", "ms"], "4 s", [
    ["s|sec|secs|second|seconds", 1, 0],
    ["ms|msec|msecs|millisecond|milliseconds", 1, -3],
    ["min|mins|minute|minutes", 60, 0],
  ]),
  ratio: measure("a percentage", ["%"], "10%", [["%|pct|percent|per cent", 1, -2]]),
  points: measure("percentage points", ["points"], "1 point", [
    ["point|points|pt|pts|pp|percentage point|percentage points", 1, -2],
  ]),
  count: measure("a whole number", [], "20", [["", 1, 0]]),
  rate: measure("a rate", ["kbit/s"], "1600 kbit/s", [
    ["kbit/s|kbits/s|kbit|kbps|kb/s", 1, 0],
    ["mbit/s|mbits/s|mbit|mbps|mb/s", 1, 3],
  ]),
};

const LONGEST_AMOUNT = 100;

/** The number and the unit as they were typed. Undefined when the text does not start with a number. */
export function splitAmount(text: string): { number: string; unit: string } | undefined {
  if (text.length > LONGEST_AMOUNT) return undefined;
  // NFKC makes full-width digits and no-break spaces plain.
  const plain = text.normalize("NFKC").replace("\u2212", "-").replace(/\s+/g, " ").trim();
  const [, number, unit = ""] = /^([+-]?[.,]?\d(?:[\d.,_'’ ]*\d)?(?:e[+-]?\d{1,2})?)\.? ?(.*)$/i.exec(plain) ?? [];
  return number === undefined ? undefined : { number, unit };
}

export const scaleOf = (unit: string, dimension: Dimension): Scale | undefined =>
  MEASURES[dimension].scales.get(unit.toLowerCase().replace(/\.$/, ""));

/** The number with no grouping and with a decimal point, if there is just one way to read it. */
function plainNumber(number: string, unit: string): string {
  if (/^[+-]?\d*\.?\d+(e[+-]?\d+)?$/i.test(number)) return number;
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(number)) {
    const [whole, fraction] = [number.replace(",", ""), Number(number.replace(",", "."))];
    throw new UserError(`Which was meant: ${withUnit(whole, unit)} or ${withUnit(fraction, unit)}?`);
  }
  if (/^[+-]?\d*,\d+$/.test(number)) return number.replace(",", ".");
  const [, whole, group, mark, fraction = "0"] =
    /^([+-]?[1-9]\d{0,2}([.,_'’ ])\d{3}(?:\2\d{3})*)(?:([.,])(\d+))?$/.exec(number) ?? [];
  if (!whole || !group || group === mark) throw new UserError("Write the number plainly, like 1500 or 1.5.");
  return `${whole.replaceAll(group, "")}.${fraction}`;
}

export const withUnit = (number: string | number, unit: string): string =>
  unit === "" || unit === "%" ? `${number}${unit}` : `${number} ${unit}`;

/** The nearest float to the exact product: 1.005 kB is 1005, where 1.005 * 1000 is not. */
export function scaled(decimal: string, { factor, exponent }: Scale): number {
  const [mantissa = "", power = "0"] = decimal.toLowerCase().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return Number(`${BigInt(whole + fraction) * BigInt(factor)}e${exponent + Number(power) - fraction.length}`);
}

function unitProblem(number: string, unit: string, dimension: Dimension): string {
  const { noun, usual, example } = MEASURES[dimension];
  if (unit === "") {
    const choices = usual.map((each) => withUnit(number, each));
    if (dimension === "ratio" && Math.abs(Number(number)) <= 1)
      choices.unshift(`${scaled(number, { factor: 1, exponent: 2 })}%`);
    return `Which unit was meant? Write ${choices.join(" or ")}.`;
  }
  const other = (Object.keys(MEASURES) as Dimension[]).find((each) => scaleOf(unit, each));
  const cause = other ? `That is ${MEASURES[other].noun}` : "That is not a known unit";
  return `${cause}. Which unit was meant? Write ${noun}, like ${example}.`;
}

/**
 * An amount in bytes, seconds, kbit/s or as a fraction. Only zero needs no unit, unless `impliedUnit` gives one.
 * The error's message does not repeat the text.
 */
export function parseAmount(text: string, dimension: Dimension, impliedUnit = ""): number {
  const { noun, example } = MEASURES[dimension];
  const parts = splitAmount(text);
  if (!parts) throw new UserError(`Write ${noun}, like ${example}.`);
  const unit = parts.unit || impliedUnit;
  const number = plainNumber(parts.number, unit);
  if (unit === "" && Number(number) === 0) return 0;
  const scale = scaleOf(unit, dimension);
  if (!scale) throw new UserError(unitProblem(number, unit, dimension));
  if (dimension === "rate" && /^.B/.test(unit))
    throw new UserError(`Bits or bytes? Write the rate in bits, like ${example}.`);

  // Nobody counts in thousandths: "1.000 B" and "1.000" are a thousand in much of the world.
  const indivisible = dimension === "count" || (dimension === "bytes" && scale.factor === 1 && scale.exponent === 0);
  if (indivisible && /^[1-9]\d{0,2}\.\d{3}$/.test(number))
    throw new UserError(`Write a whole number with no separator, like ${withUnit(number.replace(".", ""), unit)}.`);
  const value = scaled(number, scale);
  if (indivisible && !Number.isInteger(value)) throw new UserError("Write a whole number.");
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) throw new UserError("That is too large to be meant.");
  return value;
}
