// Media queries and `sizes`, answered as Chromium with its default settings answers them.
import type { Device } from "../model/device.js";
import { evaluateCondition, evaluateFeature, type Feature, readOne, readRatio, type Truth } from "./conditions.js";
import { lengthOf, numberOf, resolutionOf, type Size } from "./lengths.js";
import { keywordOf, parseWords, splitAt, type Value } from "./values.js";

interface Screen extends Size {
  device: Device;
}

/** The first keyword is the one that holds. */
const FIXED: Record<string, string[]> = {
  "prefers-color-scheme": ["light", "dark"],
  "prefers-reduced-motion": ["no-preference", "reduce"],
  "prefers-reduced-transparency": ["no-preference", "reduce"],
  "prefers-contrast": ["no-preference", "more", "less", "custom"],
  "forced-colors": ["none", "active"],
  "color-gamut": ["srgb", "p3", "rec2020"],
  "dynamic-range": ["standard", "high"],
  "display-mode": "browser standalone minimal-ui fullscreen window-controls-overlay picture-in-picture".split(" "),
  "device-posture": ["continuous", "folded"],
  "overflow-block": ["scroll", "none", "paged"],
  "overflow-inline": ["scroll", "none"],
  scripting: ["enabled", "none", "initial-only"],
  update: ["fast", "slow", "none"],
  scan: ["", "progressive", "interlace"],
};

const NUMBERS: Record<string, number> = {
  color: 8,
  "color-index": 0,
  monochrome: 0,
  grid: 0,
  "-webkit-transform-3d": 1,
  "horizontal-viewport-segments": 1,
  "vertical-viewport-segments": 1,
};

/** The features of a box, which containers have too. */
export function sizeFeature(name: string, { width, height }: Size, viewport: Size): Feature | undefined {
  if (name === "width" || name === "height")
    return { actual: name === "width" ? width : height, read: readOne((value) => lengthOf(value, viewport)) };
  if (name === "aspect-ratio") return { actual: width / height, read: (words) => readRatio(words, numberOf) };
  if (name !== "orientation") return undefined;
  return { actual: width > height ? "landscape" : "portrait", known: ["landscape", "portrait"] };
}

function mediaFeature(name: string, viewport: Screen): Feature | undefined {
  const { device } = viewport;
  if (Object.hasOwn(FIXED, name)) return { actual: FIXED[name]?.[0] ?? "", known: FIXED[name] ?? [] };
  if (Object.hasOwn(NUMBERS, name)) return { actual: NUMBERS[name] ?? 0, read: readOne(numberOf) };
  switch (name) {
    case "resolution":
      return { actual: device.pixelRatio, read: readOne(resolutionOf) };
    case "-webkit-device-pixel-ratio":
      return { actual: device.pixelRatio, read: readOne(numberOf) };
    case "hover":
    case "any-hover":
      return { actual: device.mobile ? "none" : "hover", known: ["none", "hover"] };
    case "pointer":
    case "any-pointer":
      return { actual: device.mobile ? "coarse" : "fine", known: ["none", "coarse", "fine"] };
    case "device-width":
    case "device-height":
    case "device-aspect-ratio":
      return sizeFeature(name.slice("device-".length), device, viewport);
    default:
      return sizeFeature(name, viewport, viewport);
  }
}

const mediaCondition = (words: Value[], viewport: Screen): Truth | undefined =>
  evaluateCondition(words, (term) => evaluateFeature(term, (name) => mediaFeature(name, viewport)));

function matchesQuery(words: Value[], viewport: Screen): boolean {
  const prefix = keywordOf(words[0]);
  const [first, and, ...rest] = prefix === "not" || prefix === "only" ? words.slice(1) : words;
  const type = keywordOf(first);
  if (type === "") return mediaCondition(words, viewport) === 1;
  if (["not", "only", "and", "or", "layer"].includes(type)) return false;
  if (and && (keywordOf(and) !== "and" || keywordOf(rest[1]) === "or")) return false;
  const condition = and ? mediaCondition(rest, viewport) : 1;
  if (condition === undefined) return false;
  return Math.min(Number(type === "all" || type === "screen"), condition) === (prefix === "not" ? 0 : 1);
}

export const matchesMediaWords = (words: Value[], viewport: Screen): boolean =>
  words.length === 0 || splitAt(words, ",").some((query) => matchesQuery(query, viewport));

/** Whether a media query list holds. An empty one does. */
export const matchesMedia = (text: string, viewport: Screen): boolean => matchesMediaWords(parseWords(text), viewport);

/** The width in CSS pixels that a `sizes` attribute gives. `auto` is passed over: only layout knows it. */
export function sourceSize(sizes: string, viewport: Screen): number {
  for (const words of splitAt(parseWords(sizes), ",")) {
    const last = words.pop();
    const length = lengthOf(last, viewport);
    if (length === undefined || (length < 0 && last?.type === "number")) continue;
    if (words.length === 0 || mediaCondition(words, viewport) === 1) return Math.max(0, length);
  }
  return viewport.width;
}
