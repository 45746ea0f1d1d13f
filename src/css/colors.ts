// Finds colours in values, and gives equal colours one spelling.
import { colord, extend } from "colord";
import hwb from "colord/plugins/hwb";
import names from "colord/plugins/names";
import { remember, setOf } from "../common/collections.js";
import { recent } from "../common/recent.js";
import { keywordOf, someValue, stringify, type Value } from "./values.js";

extend([names, hwb]);

const COLOR_FUNCTIONS = setOf("rgb rgba hsl hsla hwb lab lch oklab oklch color");
const COLOR_PROPERTY =
  /color$|shadow$|filter$|^--|^(?:-\w+-)?(?:background|border|outline|fill$|stroke$|mask|column-rule|text-(?:decoration|emphasis|stroke))/;

/** Elsewhere `red` may name a font, an animation or a grid area. */
export const takesColors = (property: string): boolean => COLOR_PROPERTY.test(property);

const hexes = recent<string>(5000);

const hexOf = (text: string): string =>
  remember<string, string>(hexes, text, () => {
    // colord looks names up in a plain object, so it is not shown any that every object has.
    // It would also trim the tab of `red\9`, which is a hack for old browsers.
    const color = colord(text in Object.prototype || text !== text.trim() ? "" : text);
    return color.isValid() ? color.toHex() : "";
  });

/** `#rrggbb` or `#rrggbbaa` for a colour in sRGB, and the lower-case text for another. Undefined for no fixed colour. */
export function colorOf(value: Value): string | undefined {
  if (value.type === "ident") return hexOf(value.text.toLowerCase()) || undefined;
  if (value.type === "hash") return hexOf(`#${value.text}`) || undefined;
  if (value.type !== "function" || !COLOR_FUNCTIONS.has(value.text)) return undefined;
  if (someValue(value.children, ({ text }) => text === "var" || text === "from")) return undefined;
  const text = stringify([value]).toLowerCase();
  return hexOf(text) || text;
}

export const colorsIn = (values: Value[]): string[] =>
  values.flatMap((value) => colorOf(value) ?? colorsIn(value.children));

const RELATIVE_COLORS = setOf("color-mix light-dark contrast-color");
const COLOR_KEYWORDS =
  setOf(`currentcolor accentcolor accentcolortext activetext buttonborder buttonface buttontext canvas
  canvastext field fieldtext graytext highlight highlighttext linktext mark marktext selecteditem selecteditemtext
  visitedtext activeborder activecaption appworkspace background buttonhighlight buttonshadow captiontext inactiveborder
  inactivecaption inactivecaptiontext infobackground infotext menu menutext scrollbar threeddarkshadow threedface
  threedhighlight threedlightshadow threedshadow window windowframe windowtext -webkit-link -webkit-activelink`);

/** Whether it is a colour of any kind. The arguments of a function are only counted. */
export function isColor(value: Value): boolean {
  if (value.type !== "function") return COLOR_KEYWORDS.has(keywordOf(value)) || colorOf(value) !== undefined;
  if (value.text === "light-dark") return value.children.some(isColor);
  const channels = value.children.filter(({ type }) => type !== "space" && type !== "delim");
  return (COLOR_FUNCTIONS.has(value.text) && channels.length >= 3) || RELATIVE_COLORS.has(value.text);
}
