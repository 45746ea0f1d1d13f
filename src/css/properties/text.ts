// The properties that decide which characters are drawn, and in which face.
import { type FontParts, familiesOf, GENERIC, slopeOf, splitFont, weightOf, widthOf } from "../fonts.js";
import { type Value, valueFrom } from "../values.js";
import { splitListStyle } from "./images.js";
import { keywordProperty, type Longhand, type Reader } from "./longhand.js";

function fontProperty<T>(name: string, part: keyof FontParts, read: Reader<T>, initial: T): Longhand<T> {
  const font: Reader<T> = (words) => {
    const parts = splitFont(words);
    return parts && read(parts[part]);
  };
  return { readers: { [name]: read, font }, initial, inherited: true };
}

export const FONT_FAMILY = fontProperty("font-family", "family", familiesOf, [GENERIC]);
export const FONT_STYLE = fontProperty("font-style", "style", slopeOf, 0);
export const FONT_STRETCH = fontProperty("font-stretch", "stretch", widthOf, 100);

/** A function of the parent's weight, which `bolder` and `lighter` go by. */
export const FONT_WEIGHT = fontProperty<(inherited: number) => number>(
  "font-weight",
  "weight",
  (words) => (weightOf(words) === undefined ? undefined : (inherited) => weightOf(words, inherited) as number),
  () => 400,
);

export const TEXT_TRANSFORM = keywordProperty("text-transform", "none uppercase lowercase capitalize math-auto", true);

const DISC = valueFrom("ident", "disc");

export const LIST_STYLE_TYPE: Longhand<Value> = {
  initial: DISC,
  inherited: true,
  readers: {
    "list-style-type": ([word, ...more]) =>
      more.length === 0 && (word?.type === "ident" || word?.type === "string") ? word : undefined,
    "list-style": (words) => {
      const parts = splitListStyle(words);
      return parts && (parts.type ?? DISC);
    },
  },
};
