// Numbers with units, and the math functions over them.
import { calc } from "@csstools/css-calc";
import { setOf } from "../common/collections.js";
import { parseWords, stringify, type Value } from "./values.js";

export interface Size {
  width: number;
  height: number;
}

export const MATH_FUNCTIONS = setOf(`calc -webkit-calc min max clamp round mod rem abs sign pow sqrt hypot log exp
  sin cos tan asin acos atan atan2`);

/** Font-relative units are those of the default font at 16px, as in media queries. */
const PIXELS = new Map(
  Object.entries({
    ...{ px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, q: 96 / 101.6, pt: 96 / 72, pc: 16 },
    ...{ em: 16, rem: 16, ex: 7.3, rex: 7.3, ch: 8, rch: 8, ic: 16, ric: 16, cap: 10.5, rcap: 10.5, lh: 18, rlh: 18 },
  }),
);
const DOTS_PER_PIXEL = new Map(Object.entries({ x: 1, dppx: 1, dpi: 1 / 96, dpcm: 2.54 / 96 }));
const DEGREES = new Map(Object.entries({ deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 }));
const VIEWPORT_UNIT = /^(?:[sld]?v|cq)(w|h|i|b|min|max)$/;

export const isLengthUnit = (unit: string): boolean => PIXELS.has(unit) || VIEWPORT_UNIT.test(unit);

/** A length or a percentage. What a math function gives is not checked. */
export function isLength(value: Value | undefined): boolean {
  if (value?.type !== "number") return value?.type === "function" && MATH_FUNCTIONS.has(value.text);
  return value.text === "" ? value.number === 0 : value.text === "%" || isLengthUnit(value.text);
}

function pixelsIn(unit: string, { width, height }: Size): number | undefined {
  const axis = VIEWPORT_UNIT.exec(unit)?.[1];
  if (axis === undefined) return PIXELS.get(unit);
  if (axis === "min" || axis === "max") return Math[axis](width, height) / 100;
  return (axis === "w" || axis === "i" ? width : height) / 100;
}

/** A number or math function in `unit`. `factorOf` converts the units that may appear. */
function quantity(value: Value | undefined, unit: string, factorOf: (unit: string) => number | undefined) {
  const convert = ({ type, text, number }: Value): number | undefined => {
    const factor = type === "number" ? factorOf(text) : undefined;
    return factor === undefined ? undefined : number * factor;
  };
  if (value?.type !== "function") return value && convert(value);
  if (!MATH_FUNCTIONS.has(value.text)) return undefined;
  const sum = stringify([value], (part) => convert(part)?.toString().concat(unit));
  const [result] = parseWords(calc(sum.replace(/-webkit-calc/gi, "calc")));
  return result?.type === "number" && result.text === unit ? result.number : undefined;
}

/** In CSS pixels. A percentage is a length only if `whole` says of what. */
export function lengthOf(value: Value | undefined, viewport: Size, whole?: number): number | undefined {
  if (value?.type === "number" && value.text === "" && value.number === 0) return 0;
  return quantity(value, "px", (unit) =>
    unit === "%" && whole !== undefined ? whole / 100 : pixelsIn(unit, viewport),
  );
}

export const resolutionOf = (value: Value | undefined): number | undefined =>
  quantity(value, "dppx", (unit) => DOTS_PER_PIXEL.get(unit));

export const angleOf = (value: Value | undefined): number | undefined =>
  quantity(value, "deg", (unit) => DEGREES.get(unit));

export const numberOf = (value: Value | undefined, unit = ""): number | undefined =>
  quantity(value, unit, (found) => (found === unit ? 1 : undefined));
