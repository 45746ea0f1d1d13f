// Which candidate of a srcset Chromium takes. https://html.spec.whatwg.org/#parsing-a-srcset-attribute
import { wordsOf } from "../attributes.js";

export interface Candidate {
  href: string;
  density?: number;
  width?: number;
}

const DENSITY = /^-?(\d+(\.\d+)?|\.\d+)([eE][+-]?\d+)?x$/;

function candidate(href: string, descriptors: string[]): Candidate[] {
  const values: { x?: number; w?: number; h?: number } = {};
  for (const descriptor of descriptors) {
    const [unit, value] = [descriptor.at(-1) as "x" | "w" | "h", Number.parseFloat(descriptor)];
    const isValid = DENSITY.test(descriptor) ? value >= 0 : /^\d+[wh]$/.test(descriptor) && value > 0;
    if (!isValid || unit in values) return [];
    values[unit] = value;
  }
  const { x, w, h } = values;
  return (x !== undefined && (w || h)) || (h && !w) ? [] : [{ href, density: x, width: w }];
}

export function parseSrcset(srcset = ""): Candidate[] {
  const candidates: Candidate[] = [];
  const url = /[^ \t\n\f\r,][^ \t\n\f\r]*/g;
  const rest = /[^,(]*(?:\([^)]*\)?[^,(]*)*/y;
  for (let match = url.exec(srcset); match; match = url.exec(srcset)) {
    const [href] = match;
    if (href.endsWith(",")) {
      candidates.push({ href: href.replace(/(?<!,),+$/, "") });
      continue;
    }
    rest.lastIndex = url.lastIndex;
    candidates.push(...candidate(href, wordsOf(rest.exec(srcset)?.[0])));
    url.lastIndex = rest.lastIndex;
  }
  return candidates;
}

/**
 * The least dense candidate that is dense enough, or else the densest. `slot` is the image's width in CSS pixels.
 * One that is denser still and `isAtHand` is taken instead.
 */
export function chooseCandidate(
  candidates: Candidate[],
  slot: () => number,
  pixelRatio: number,
  isAtHand: (href: string) => boolean = () => false,
): string | undefined {
  const slotWidth = candidates.some(({ width }) => width) ? slot() : 0;
  const ranked = candidates
    .map(({ href, width, density = 1 }) => ({ href, density: Math.fround(width ? width / slotWidth : density) }))
    .sort((a, b) => (a.density === b.density ? 0 : a.density - b.density));
  const enough = ranked.find(({ density }) => density >= pixelRatio) ?? ranked.at(-1);
  const best = ranked.findLast((other) => enough && other.density > enough.density && isAtHand(other.href)) ?? enough;
  return ranked.find(({ density }) => density === best?.density)?.href;
}
