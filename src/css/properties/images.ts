// The properties that can name a file. The value of each is the list of its images, or of its references to SVG.

import { setOf } from "../../common/collections.js";
import { isColor } from "../colors.js";
import { isImage, isImageOrNone, isImageSet } from "../images.js";
import { isLength } from "../lengths.js";
import { isDelim, keywordOf, onlyKeyword, splitAt, urlOf, type Value } from "../values.js";
import { isOneOf, type Longhand, type Reader, readersFor } from "./longhand.js";

type Test = (word: Value) => boolean;

export interface ImageProperty extends Longhand<Value[]> {
  /** It is fetched with CORS. */
  anonymous?: boolean;
  /** It names a part of an SVG document, which has to be of the page's origin. */
  isReference?: boolean;
}

const isUrl: Test = (word) => urlOf(word) !== undefined;
const isNumeric: Test = (word) => word.type === "number" || isLength(word);
const isRepeat = isOneOf("repeat repeat-x repeat-y no-repeat space round");

const isSize = isOneOf("auto cover contain");
const isBox = isOneOf("border-box padding-box content-box margin-box fill-box stroke-box view-box");
const isBackgroundKeyword = isOneOf("scroll fixed local text border-area");
const isMaskKeyword = isOneOf("no-clip text add subtract intersect exclude alpha luminance match-source");
const isBorderKeyword = isOneOf("stretch repeat round space fill auto");
const isDirection = isOneOf("above below left right");
const isCursor = isOneOf(`auto default none context-menu help pointer progress wait cell crosshair text vertical-text
  alias copy move no-drop not-allowed grab grabbing all-scroll col-resize row-resize n-resize e-resize s-resize w-resize
  ne-resize nw-resize se-resize sw-resize ew-resize ns-resize nesw-resize nwse-resize zoom-in zoom-out -webkit-grab
  -webkit-grabbing -webkit-zoom-in -webkit-zoom-out`);
const isQuote = isOneOf("open-quote close-quote no-open-quote no-close-quote");
const isPaintKeyword = isOneOf("none context-fill context-stroke");
const SHAPES = setOf("inset circle ellipse polygon path rect xywh shape");
const FILTERS = setOf("blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia");
const TEXT_FUNCTIONS = setOf("attr counter counters");

const isCall = (names: Set<string>, word: Value): boolean => word.type === "function" && names.has(word.text);

/** At most one image among words that otherwise pass the test. */
const imageAmong =
  (isOther: Test): Reader<Value[]> =>
  (words) => {
    const images = words.filter(isImageOrNone);
    const isValid = words.length > 0 && images.length < 2 && words.every((word) => word === images[0] || isOther(word));
    return isValid ? images.filter(isImage) : undefined;
  };

const oneImage = imageAmong(() => false);

const inLayers =
  (read: (words: Value[], isLast: boolean) => Value[] | undefined): Reader<Value[]> =>
  (words) => {
    const layers = splitAt(words, ",").map((layer, i, all) => read(layer, i === all.length - 1));
    return layers.every((layer) => layer !== undefined) ? layers.flat() : undefined;
  };

const POSITIONS = new Map(Object.entries({ left: "x", right: "x", top: "y", bottom: "y", center: "c" }));
/** A layer, with a letter for each word: a position is one run of them, and a size may only follow it after a slash. */
const LAYER = /^[-r]*(?:(?:[xycl]|[xcl][ycl]|(?:xl?|c)(?:yl?|c)|(?:yl?|c)(?:xl?|c))(?:\/[ls]{1,2})?[-r]*)?$/;

function readLayer(words: Value[], isOther: Test): Value[] | undefined {
  const letterOf = (word: Value): string => {
    if (isDelim(word, "/")) return "/";
    return POSITIONS.get(keywordOf(word)) ?? (isLength(word) ? "l" : isSize(word) ? "s" : isRepeat(word) ? "r" : "-");
  };
  const shape = words.map(letterOf).join("");
  if (!LAYER.test(shape) || /r[^r]+r|rrr/.test(shape)) return undefined;
  return imageAmong((word) => letterOf(word) !== "-" || isBox(word) || isOther(word))(words);
}

const background = inLayers((words, isLast) => {
  const color = isLast ? words.find(isColor) : undefined;
  return readLayer(words, (word) => word === color || isBackgroundKeyword(word));
});

const isBorderWord: Test = (word) => isNumeric(word) || isDelim(word, "/") || isBorderKeyword(word);
const borderImage = imageAmong(isBorderWord);

const isBorderStyle = isOneOf("none hidden dotted dashed solid double groove ridge inset outset thin medium thick");
/** `border` cannot set an image, but it does reset one. */
const border: Reader<Value[]> = (words) =>
  words.length <= 3 && words.every((word) => isBorderStyle(word) || isLength(word) || isColor(word)) ? [] : undefined;

export interface ListStyle {
  images: Value[];
  type: Value | undefined;
}

export function splitListStyle(words: Value[]): ListStyle | undefined {
  const position = words.find(isOneOf("inside outside"));
  const nones = words.filter((word) => keywordOf(word) === "none");
  const images = words.filter(isImage);
  const types = words.filter((word) => word !== position && !isImageOrNone(word));
  const isValid = types.every(({ type }) => type === "ident" || type === "string");
  if (!isValid || images.length > 1 || types.length > 1 || nones.length + images.length + types.length > 2)
    return undefined;
  return { images, type: types[0] ?? nones[0] };
}

const cursor: Reader<Value[]> = (words) => {
  const parts = splitAt(words, ",");
  const last = parts.pop() ?? [];
  const isValid = ([image, ...spot]: Value[]): boolean =>
    image !== undefined &&
    (isUrl(image) || (isImageSet(image) && isImage(image))) &&
    (spot.length === 0 || (spot.length === 2 && spot.every(isNumeric)));
  return last.length === 1 && isCursor(last[0]) && parts.every(isValid)
    ? parts.map(([image]) => image as Value)
    : undefined;
};

/** The items of generated content, less the alternative text. `none` and `normal` have none. */
export const CONTENT: ImageProperty = {
  initial: [],
  readers: {
    content(words) {
      if (/^(none|normal)$/.test(onlyKeyword(words))) return [];
      const [items = [], alternative, ...more] = splitAt(words, "/");
      const isText: Test = (word) => word.type === "string" || isCall(TEXT_FUNCTIONS, word);
      const isValid = items.length > 0 && items.every((word) => isText(word) || isQuote(word) || isImage(word));
      return isValid && more.length === 0 && alternative?.length !== 0 && (alternative ?? []).every(isText)
        ? items
        : undefined;
    },
  },
};

const LIST_STYLE_IMAGE: ImageProperty = {
  initial: [],
  inherited: true,
  readers: { "list-style-image": oneImage, "list-style": (words) => splitListStyle(words)?.images },
};

const urlsAmong =
  (isOther: Test): Reader<Value[]> =>
  (words) =>
    onlyKeyword(words) === "none" || words.every((word) => isUrl(word) || isOther(word))
      ? words.filter(isUrl)
      : undefined;

const reference = (properties: string, isOther: Test): ImageProperty => ({
  initial: [],
  isReference: true,
  readers: readersFor(properties, urlsAmong(isOther)),
});

const isShape: Test = (word) => isCall(SHAPES, word) || isBox(word);
const isPaint: Test = (word) => isColor(word) || isPaintKeyword(word);

export const IMAGE_PROPERTIES: ImageProperty[] = [
  { initial: [], readers: { "background-image": inLayers(oneImage), background } },
  {
    initial: [],
    anonymous: true,
    readers: {
      ...readersFor("mask-image -webkit-mask-image", inLayers(oneImage)),
      ...readersFor(
        "mask -webkit-mask",
        inLayers((words) => readLayer(words, isMaskKeyword)),
      ),
    },
  },
  {
    initial: [],
    readers: {
      "border-image-source": oneImage,
      ...readersFor("border-image -webkit-border-image", borderImage),
      border,
    },
  },
  { initial: [], readers: { "-webkit-mask-box-image-source": oneImage, "-webkit-mask-box-image": borderImage } },
  {
    initial: [],
    readers: {
      "-webkit-box-reflect": (words) =>
        isDirection(words[0]) ? imageAmong((word) => word === words[0] || isBorderWord(word))(words) : undefined,
    },
  },
  { initial: [], anonymous: true, readers: readersFor("shape-outside -webkit-shape-outside", imageAmong(isShape)) },
  { initial: [], readers: { cursor } },
  CONTENT,
  LIST_STYLE_IMAGE,
  ...["filter -webkit-filter", "backdrop-filter"].map((names) => reference(names, (word) => isCall(FILTERS, word))),
  reference("clip-path -webkit-clip-path", isShape),
  ...["fill", "stroke"].map((name) => reference(name, isPaint)),
  ...["start", "mid", "end"].map((place) => reference(`marker-${place} marker`, () => false)),
];
