// Image values, and which of their addresses a screen loads.

import { setOf } from "../common/collections.js";
import { isColor } from "./colors.js";
import { isLength, resolutionOf } from "./lengths.js";
import { argumentsOf, isFunction, keywordOf, urlOf, type Value, withoutSpaces } from "./values.js";

const IMAGE_TYPE =
  /^image\/(a?png|x-png|p?jpeg|jpg|gif|webp|avif|jxl|bmp|svg\+xml|x-icon|vnd\.microsoft\.icon|x-xbitmap)$/;

export const isImageType = (type: string): boolean => IMAGE_TYPE.test(type);

const GRADIENT = /^(?:-webkit-)?(?:repeating-)?(?:linear|radial)-gradient$|^(?:repeating-)?conic-gradient$/;
const GENERATED = setOf("-webkit-gradient paint image");
const GEOMETRY = /^(?:to|at|from|in|circle|ellipse|(?:closest|farthest)-(?:side|corner))$/;
/** Only the prefixed gradients name where they start with no `to`. */
const OLD_GEOMETRY = setOf("top right bottom left center cover contain");

function isGradient(name: string, parts: Value[][]): boolean {
  const isAmount = (word: Value | undefined): boolean => word?.type === "number" || isLength(word);
  const isStop = ([first]: Value[]): boolean => first !== undefined && (isColor(first) || isAmount(first));
  const isGeometry = ([first]: Value[]): boolean =>
    GEOMETRY.test(keywordOf(first)) || (name.startsWith("-") && OLD_GEOMETRY.has(keywordOf(first)));
  return parts.every((part, i) => isStop(part) || (i < 2 && isGeometry(part)));
}

interface Option {
  image: Value;
  resolution: number;
  isSupported: boolean;
}

function optionOf([image, ...rest]: Value[]): Option | undefined {
  const type = rest.find((word) => isFunction(word, "type"));
  const [density, ...more] = rest.filter((word) => word !== type);
  const resolution = density ? resolutionOf(density) : 1;
  if (!image || isImageSet(image) || !(image.type === "string" || isImage(image))) return undefined;
  if (resolution === undefined || resolution < 0 || more.length > 0) return undefined;
  const isSupported = !type || isImageType(withoutSpaces(type.children)[0]?.text.toLowerCase() ?? "");
  return { image, resolution, isSupported: isSupported && resolution > 0 };
}

export const isImageSet = (value: Value): boolean =>
  isFunction(value, "image-set") || isFunction(value, "-webkit-image-set");

export function isImage(value: Value | undefined): boolean {
  if (urlOf(value) !== undefined) return true;
  if (value?.type !== "function") return false;
  const parts = argumentsOf(value);
  if (isImageSet(value)) return parts.every(optionOf);
  if (value.text === "-webkit-cross-fade") return parts.length === 3;
  if (value.text === "light-dark") return parts.length === 2 && parts.every(([word]) => isImageOrNone(word));
  return GRADIENT.test(value.text) ? isGradient(value.text, parts) : GENERATED.has(value.text);
}

export const isImageOrNone = (value: Value | undefined): boolean => keywordOf(value) === "none" || isImage(value);

/** What a valid image loads, as written. */
export function addressesOf(image: Value, pixelRatio: number): string[] {
  const url = image.type === "string" ? image.text : urlOf(image);
  if (url !== undefined) return [url];
  const firstWords = argumentsOf(image).flatMap((part) => part.slice(0, 1));
  if (isFunction(image, "-webkit-cross-fade")) return firstWords.flatMap((part) => addressesOf(part, pixelRatio));
  if (isFunction(image, "light-dark")) return addressesOf(firstWords[0] as Value, pixelRatio);
  if (!isImageSet(image)) return [];
  const options = argumentsOf(image)
    .map(optionOf)
    .filter((option): option is Option => option?.isSupported === true)
    .sort((a, b) => a.resolution - b.resolution);
  const enough = Math.min(pixelRatio, options.at(-1)?.resolution ?? 0);
  const best = options.find(({ resolution }) => resolution >= enough);
  return best ? addressesOf(best.image, pixelRatio) : [];
}

/** False only if a value surely names no file. It is asked of far more values than are ever parsed. */
export const mayNameFile = (value: string): boolean =>
  value.includes("(") && /url\((?!\s*["']?data:)|image-set\(|\\[\w -]{1,16}\(/i.test(value);
