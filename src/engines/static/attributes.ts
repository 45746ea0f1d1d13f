// How HTML reads attribute values.
import type { Element } from "domhandler";

/** An enumerated attribute's value, in lower case. */
export const keyword = (element: Element, name: string): string | undefined => element.attribs[name]?.toLowerCase();

export const wordsOf = (text = ""): string[] => text.split(/[ \t\n\f\r]+/).filter(Boolean);

/** The keywords of `rel` or `sandbox`. */
export const keywords = (text = ""): string[] => wordsOf(text.toLowerCase());

/** A `width` or `height` in CSS pixels. A percentage needs `whole`. */
export function dimension(text = "", whole?: number): number | undefined {
  const [, number, percent] = /^\s*(\d+(?:\.\d+)?)(%)?/.exec(text) ?? [];
  if (number === undefined) return undefined;
  if (!percent) return Number(number);
  return whole === undefined ? undefined : (whole * Number(number)) / 100;
}

/** A MIME type in lower case, less its parameters. */
export const essenceOf = (type = ""): string => type.split(";", 1).join("").trim().toLowerCase();

export const isBlank = (text: string): boolean => !/[^ \t\n\f\r]/.test(text);

export const REFERRER_POLICY =
  /^(no-referrer(-when-downgrade)?|(strict-)?origin(-when-cross-origin)?|same-origin|unsafe-url)$/i;
