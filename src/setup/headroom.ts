// From a measured value to a limit that a person would write. `init` and `ratchet` agree on it.
import { parseAmount, scaled, scaleOf, withUnit } from "../config/units.js";
import { UserError } from "../model/errors.js";
import type { Metric } from "../model/metric.js";

const DEFAULT_HEADROOM = 0.1;

/** A share of a tiny page would not leave room for one more paragraph. */
const LEAST_ROOM_IN_BYTES = 1000;
/** One more of these is a decision, never drift. */
const NO_ROOM = /^(trackers|ads|popovers)/;
const SIGNIFICANT_DIGITS = 3;

export function parseHeadroom(text: string | undefined): number {
  if (text === undefined) return DEFAULT_HEADROOM;
  const problem = new UserError("--headroom takes a percentage from 0% to 100%, like 5%.");
  try {
    const headroom = parseAmount(text, "ratio");
    if (headroom >= 0 && headroom <= 1) return headroom;
  } catch {}
  throw problem;
}

export const isTighter = ({ direction }: Metric, a: number, b: number): boolean =>
  direction === "max" ? a < b : a > b;

export const loosest = (metric: Metric, values: number[]): number =>
  values.reduce((a, b) => (isTighter(metric, a, b) ? b : a));

export function withHeadroom({ id, unit, direction }: Metric, value: number, headroom: number): number {
  if (headroom === 0 || NO_ROOM.test(id)) return Math.max(0, value);
  // Without the rounding, 100 kB and 10% would come to a hair over 110 kB.
  const exact = (number: number): number => Number(number.toPrecision(12));
  if (direction === "min") return exact(value * (1 - headroom));
  const room = Math.max(value * headroom, unit === "bytes" ? LEAST_ROOM_IN_BYTES : 0);
  return exact(Math.min(Math.max(0, value + room), unit === "ratio" ? 1 : Infinity));
}

/** The nearest round number of `unit` that is no tighter than `value`, and what it stands for. */
export function roundLimit(metric: Metric, value: number, unit: string): { number: string; value: number } {
  const scale = scaleOf(unit, metric.unit) ?? { factor: 1, exponent: 0 };
  const size = scaled("1", scale);
  const isWhole = size === 1 && (metric.unit === "bytes" || metric.unit === "count");
  const magnitude = Math.floor(Math.log10(Math.abs(value / size) || 1));
  const decimals = Math.min(isWhole ? 0 : 6, SIGNIFICANT_DIGITS - 1 - magnitude);
  const step = 10 ** -decimals;
  const candidates = [0, metric.direction === "max" ? 1 : -1].map((further) => {
    const number = String(Number(((Math.round(value / size / step) + further) * step).toFixed(Math.max(0, decimals))));
    return { number, value: scaled(number, scale) };
  });
  return candidates.find((each) => !isTighter(metric, each.value, value)) as (typeof candidates)[number];
}

/** The unit that suits a value's size. */
export const unitFor = ({ unit }: Metric, value: number): string =>
  ({ bytes: value < 1e6 ? "kB" : "MB", seconds: "s", ratio: "%", count: "" })[unit];

export function writeLimit(metric: Metric, value: number): string {
  const unit = unitFor(metric, value);
  return withUnit(roundLimit(metric, value, unit).number, unit);
}
