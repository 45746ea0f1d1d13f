// Which of a family's faces suit a font best: https://drafts.csswg.org/css-fonts-4/#font-style-matching
import type { FontFace, Range } from "../../../../css/font-face.js";
import { ITALIC } from "../../../../css/fonts.js";
import type { Font } from "./uses.js";

/** More than any distance within one direction of search. */
const LATER = 10_000;

/** The search goes in one direction as far as `turn`, then the other way, then on from `turn`. */
function distance([least, most]: Range, wanted: number, upwards: boolean, turn?: number): number {
  const nearest = Math.min(most, Math.max(least, wanted));
  const gap = Math.abs(nearest - wanted);
  if (gap === 0) return 0;
  if (nearest > wanted !== upwards) return LATER + gap;
  return turn !== undefined && (upwards ? nearest > turn : nearest < turn) ? 2 * LATER + gap : gap;
}

function slopeDistance(range: Range, slope: number): number {
  return Math.abs(slope) >= ITALIC ? distance(range, slope, slope > 0) : distance(range, slope, slope < 0, 0);
}

const weightDistance = (range: Range, weight: number): number =>
  distance(range, weight, weight >= 400, weight >= 400 && weight <= 500 ? 500 : undefined);

/** Several faces come back if they differ only in their characters. The last defined is first. */
export function bestFaces<T extends FontFace>(family: T[], { width, slope, weight }: Font): T[] {
  let faces = family.toReversed();
  for (const distanceOf of [
    (face: FontFace) => distance(face.width, width, width > 100),
    (face: FontFace) => slopeDistance(face.slope, slope),
    (face: FontFace) => weightDistance(face.weight, weight),
  ]) {
    const least = faces.reduce((found, face) => Math.min(found, distanceOf(face)), Number.POSITIVE_INFINITY);
    faces = faces.filter((face) => distanceOf(face) === least);
  }
  const rangesOf = (face: FontFace | undefined): string => `${face?.width} ${face?.slope} ${face?.weight}`;
  return faces.filter((face) => rangesOf(face) === rangesOf(faces[0]));
}
