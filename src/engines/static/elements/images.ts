// <img> with its <picture>, <input type=image>, and what SVG refers to.
import { type Element, isTag } from "domhandler";
import { matchesMedia, sourceSize } from "../../../css/media.js";
import type { Priority } from "../../../model/page.js";
import { dimension, essenceOf, keyword } from "../attributes.js";
import { type Found, named, placeOf } from "../outline.js";
import { load, type Request, urlOf } from "../request.js";
import type { OpenDocument } from "../state.js";
import type { Styles } from "../style/index.js";
import { withoutFragment } from "../url.js";
import { isLazy, priorityOf } from "./hints.js";
import { type Candidate, chooseCandidate, parseSrcset } from "./srcset.js";

const IMAGE_TYPE =
  /^image\/(a?png|x-png|p?jpeg|jpg|gif|webp|avif|jxl|bmp|svg\+xml|x-icon|vnd\.microsoft\.icon|x-xbitmap)$/;

export const isImageType = (type: string): boolean => IMAGE_TYPE.test(type);

/** `src` stands for a candidate of 1x, unless the others give widths. */
export function candidatesOf(srcset: string | undefined, src: string | undefined): Candidate[] {
  const candidates = parseSrcset(srcset);
  return src && !candidates.some(({ width }) => width) ? [...candidates, { href: src }] : candidates;
}

/** The first `<source>` before the image in its `<picture>` that suits the device. */
function sourceFor({ viewport }: OpenDocument, image: Element): Element | undefined {
  if ((image.parent as Element).name !== "picture") return undefined;
  for (const source of (image.parent as Element).children) {
    if (source === image) break;
    if (!isTag(source) || source.name !== "source") continue;
    const { type, media = "", srcset } = source.attribs;
    const isSupported = !essenceOf(type) || isImageType(essenceOf(type));
    if (isSupported && matchesMedia(media, viewport) && parseSrcset(srcset).length > 0) return source;
  }
  return undefined;
}

function boxOf(image: Element, styles: Styles): { width?: number; height?: number } {
  const size = styles.sizeOf(image);
  const [width, height] = [
    size.width ?? dimension(image.attribs.width),
    size.height ?? dimension(image.attribs.height),
  ];
  return { ...(width !== undefined && { width }), ...(height !== undefined && { height }) };
}

/** Chromium hurries the first few images that are not known to be small. */
const HURRIED_IMAGES = 5;
const SMALL_AREA = 10_000;

function isSmall({ attribs }: Element): boolean {
  const [width, height] = [dimension(attribs.width), dimension(attribs.height)];
  return width === 0 || height === 0 || (width ?? Number.NaN) * (height ?? Number.NaN) <= SMALL_AREA;
}

export async function loadImages(document: OpenDocument, styling: Promise<Styles>): Promise<unknown> {
  const { viewport } = document;
  const images = named(document.outline, "img");
  const styles = await styling;
  let hurried = 0;

  const request = (found: Found): Request => {
    const { element } = found;
    const lazy = isLazy(document, element);
    const shown = boxOf(element, styles);
    const source = sourceFor(document, element);
    const { srcset, sizes = "" } = (source ?? element).attribs;
    const isAuto =
      lazy && /^auto\s*(,|$)/i.test(element.attribs.sizes ?? "") && (sizes === "" || /^auto\b/i.test(sizes));
    const slot = (): number => (isAuto ? (shown.width ?? viewport.width) : sourceSize(sizes, viewport));
    const candidates = candidatesOf(srcset, source ? undefined : element.attribs.src);
    const href = chooseCandidate(candidates, slot, viewport.device.pixelRatio, (other) => /^data:/i.test(other)) ?? "";
    const usual: Priority = !lazy && !isSmall(element) && hurried++ < HURRIED_IMAGES ? "medium" : "low";
    return {
      ...placeOf(found),
      href,
      type: "image",
      cause: lazy ? "style" : "markup",
      via: source ? "<source srcset>" : href === element.attribs.src ? "<img src>" : "<img srcset>",
      priority: priorityOf(element.attribs, usual),
      stage: lazy ? "lazy" : undefined,
      shown: Object.keys(shown).length > 0 ? shown : undefined,
      attributes: element.attribs,
    };
  };
  const wanted = images.filter(({ element }) => !isLazy(document, element) || styles.isRendered(element));
  return Promise.all(wanted.map((found) => load(document, request(found))));
}

export function loadOtherImages(document: OpenDocument): Promise<unknown> {
  const requests = named(document.outline, "input", "image", "feImage", "use").flatMap((found): Request[] => {
    const { element } = found;
    const { name, attribs } = element;
    const common = { ...placeOf(found), type: "image", priority: "low" } as const;
    if (name === "input")
      return keyword(element, "type") === "image"
        ? [{ ...common, href: attribs.src ?? "", cause: "markup", via: "<input src>" }]
        : [];
    const href = attribs.href ?? attribs["xlink:href"] ?? "";
    if (name !== "image") {
      const url = href.trim().startsWith("#") ? undefined : urlOf(document, { href, element });
      if (!url || withoutFragment(url) === document.url) return [];
      if (name === "use" && !url.startsWith(`${document.origin}/`)) return [];
    }
    return [{ ...common, href, cause: "element", via: `<${name} href>` }];
  });
  return Promise.all(requests.map((request) => load(document, request)));
}
