// <img> with its <picture>, and <input type=image>.
import { type Element, isTag } from "domhandler";
import { remember } from "../../../common/collections.js";
import { isImageType } from "../../../css/images.js";
import { matchesMedia, sourceSize } from "../../../css/media.js";
import type { Priority } from "../../../model/page.js";
import { dimension, essenceOf, keyword } from "../attributes.js";
import type { Viewport } from "../frame.js";
import { named, placed } from "../outline.js";
import type { Scanned } from "../parse/tree.js";
import type { Request } from "../request.js";
import type { OpenDocument } from "../state.js";
import type { Styles } from "../style/index.js";
import { isLazy, priorityOf } from "./hints.js";
import { type Candidate, chooseCandidate, parseSrcset } from "./srcset.js";

/** `src` stands for a candidate of 1x, unless the others give widths. */
export function candidatesOf(srcset: string | undefined, src: string | undefined): Candidate[] {
  const candidates = parseSrcset(srcset);
  return src && !candidates.some(({ width }) => width) ? [...candidates, { href: src }] : candidates;
}

/** Each `<picture>`'s first `<source>` that suits the viewport. It serves the images after it. */
function sourceFinder(viewport: Viewport): (image: Element) => Element | undefined {
  const suits = ({ name, attribs: { type, media = "", srcset } }: Element): boolean =>
    name === "source" &&
    (!essenceOf(type) || isImageType(essenceOf(type))) &&
    matchesMedia(media, viewport) &&
    parseSrcset(srcset).length > 0;
  const sources = new Map<Element, Element | null>();
  return (image) => {
    const picture = image.parent as Element | null;
    if (picture?.name !== "picture") return undefined;
    const source = remember(sources, picture, () => picture.children.filter(isTag).find(suits) ?? null);
    return source && (source.startIndex ?? 0) < (image.startIndex ?? 0) ? source : undefined;
  };
}

/** What the preload scanner lacks: it chooses before layout, and does not look into the cache. */
interface Hindsight {
  /** For `sizes="auto"`. */
  width: number;
  isAtHand(href: string): boolean;
}

type Choose = (image: Element, hindsight?: Hindsight) => { href: string; via: string };

const startsWithAuto = (sizes = ""): boolean => /^\s*auto\s*(,|$)/i.test(sizes);

export function imageChooser(viewport: Viewport): Choose {
  const sourceFor = sourceFinder(viewport);
  return (image, hindsight) => {
    const { src = "" } = image.attribs;
    const source = sourceFor(image);
    const { srcset, sizes = hindsight && startsWithAuto(image.attribs.sizes) ? "auto" : "" } = (source ?? image)
      .attribs;
    if (srcset === undefined) return { href: src, via: "<img src>" };
    const slot = (): number => (startsWithAuto(sizes) ? (hindsight ?? viewport).width : sourceSize(sizes, viewport));
    const candidates = candidatesOf(srcset, source ? undefined : src);
    const href = chooseCandidate(candidates, slot, viewport.device.pixelRatio, hindsight?.isAtHand) ?? "";
    return { href, via: source ? "<source srcset>" : href === src ? "<img src>" : "<img srcset>" };
  };
}

function boxOf(image: Element, styles: Styles): { width?: number; height?: number } {
  const size = styles.sizeOf(image);
  const [width, height] = [
    size.width ?? dimension(image.attribs.width),
    size.height ?? dimension(image.attribs.height),
  ];
  return { width, height };
}

/** Chromium hurries the first few images that are not known to be small. */
const HURRIED_IMAGES = 5;
const SMALL_AREA = 10_000;

function isSmall({ attribs }: Element): boolean {
  const [width, height] = [dimension(attribs.width), dimension(attribs.height)];
  return width === 0 || height === 0 || (width ?? Number.NaN) * (height ?? Number.NaN) <= SMALL_AREA;
}

/** What an image with `sizes="auto"` is laid out at when nothing gives it a width. */
const DEFAULT_WIDTH = 300;

export function* imageRequests(document: OpenDocument, styles: Styles): Iterable<Request> {
  const images = named(document.outline, "img");
  const choose = imageChooser(document.viewport);
  /** What the images so far have put into the cache. */
  const cached = new Set<string>();
  const isAtHand = (href: string): boolean => /^data:/i.test(href) || cached.has(href);
  let hurried = 0;
  for (const found of images) {
    const { element } = found;
    const lazy = isLazy(document, element);
    if (lazy && !styles.isRendered(element)) continue;
    const shown = boxOf(element, styles);
    const usual: Priority = !lazy && !isSmall(element) && hurried++ < HURRIED_IMAGES ? "medium" : "low";
    const { href, via } = choose(element, lazy ? { width: shown.width ?? DEFAULT_WIDTH, isAtHand } : undefined);
    if (!lazy) cached.add(href);
    yield placed(found, {
      href,
      via,
      type: "image",
      cause: lazy ? "style" : "markup",
      priority: priorityOf(element.attribs, usual),
      stage: lazy ? "lazy" : undefined,
      shown: (shown.width ?? shown.height) === undefined ? undefined : shown,
      attributes: element.attribs,
    });
  }
}

export function buttonRequests(found: Scanned): Request[] {
  const { element } = found;
  const fields = { type: "image", priority: "low", cause: "markup", via: "<input src>" } as const;
  return keyword(element, "type") === "image" ? [placed(found, { ...fields, href: element.attribs.src ?? "" })] : [];
}
