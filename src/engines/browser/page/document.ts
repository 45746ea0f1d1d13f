// What is read from the DOM once the visit is over.
import { findAll, isVisible } from "./tree.js";

export interface RenderedDocument {
  html: string;
  location: string;
  hasLoginForm: boolean;
  unmatched: string[];
}

export interface RenderedFrame {
  images: { url: string; lazy: boolean; shown?: { width: number; height: number; top: number } }[];
  /** The frames with `loading="lazy"`. */
  lazyFrames: string[];
  /** The sources of audio and video that a visitor would not download whole. */
  sparedMedia: string[];
  /** The CSS that is in no file. */
  styles: string[];
}

const serialize = (root: Element | null): string =>
  (document.doctype ? new XMLSerializer().serializeToString(document.doctype) : "") + (root?.outerHTML ?? "");

function isPresent(selector: string): boolean {
  try {
    return findAll(document, selector).length > 0;
  } catch {
    return false; // A selector that this browser does not know matches nothing.
  }
}

export const readDocument = (expect: string[]): RenderedDocument => ({
  html: serialize(document.documentElement),
  location: location.href,
  hasLoginForm: findAll(document, "input[type=password i]").some(isVisible),
  unmatched: expect.filter((selector) => !isPresent(selector)),
});

/** The DOM with `data-display` and `data-position` where they differ from the browser's own style for the element. */
export function annotatedHtml(): string {
  const elements = [...document.querySelectorAll("*")];
  const read = (element: Element): Record<string, string> => {
    const { display, position } = getComputedStyle(element);
    return { display, position };
  };
  const styled = elements.map(read);
  // A document with no window runs nothing and loads nothing.
  const copy = document.implementation.createHTMLDocument().importNode(document.documentElement, true);
  const copies = [copy, ...copy.querySelectorAll("*")];

  // A shadow tree is out of reach of the page's rules.
  const probe = document.documentElement.appendChild(document.createElement("div"));
  const bare = probe.attachShadow({ mode: "closed" }).appendChild(document.createElement("div"));
  const defaults = new Map<string, Record<string, string>>();
  for (const [index, element] of elements.entries()) {
    const name = element.localName.includes("-") ? "span" : element.localName;
    if (!defaults.has(name))
      defaults.set(name, read(bare.appendChild(document.createElementNS(element.namespaceURI, name))));
    for (const [property, value] of Object.entries(styled[index] ?? {}))
      if (value && value !== defaults.get(name)?.[property] && !element.hasAttribute(`data-${property}`))
        copies[index]?.setAttribute(`data-${property}`, value);
  }
  probe.remove();
  return serialize(copy);
}

function imageOf(image: HTMLImageElement): RenderedFrame["images"][number] {
  const { width, height, top } = image.getBoundingClientRect();
  const fixed = image.offsetParent === null;
  const box = {
    width: Math.round(width),
    height: Math.round(height),
    top: Math.max(0, Math.round(top + (fixed ? 0 : scrollY))),
  };
  return {
    url: image.currentSrc,
    lazy: image.loading === "lazy",
    ...(width > 0 && window === window.top && { shown: box }),
  };
}

function sparedSources(player: HTMLMediaElement): string[] {
  const sources = player.src ? [player] : [...player.querySelectorAll("source")];
  const urls = sources
    .filter((source) => !("type" in source && source.type) || player.canPlayType(source.type))
    .map(({ src }) => src);
  return player.autoplay || player.getAttribute("preload")?.match(/^(auto)?$/i)
    ? urls.filter((url) => url !== urls[0])
    : urls;
}

function stylesOfFrame(): string[] {
  const rulesOf = (sheet: CSSStyleSheet | null): string =>
    [...(sheet?.cssRules ?? [])].map(({ cssText }) => cssText).join("\n");
  const scopes = [document, ...findAll(document).flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const adopted = new Set(scopes.flatMap(({ adoptedStyleSheets }) => [...adoptedStyleSheets]));
  // CSS-in-JS libraries leave their element empty, and insert rules.
  const inline = findAll<HTMLStyleElement>(document, "style").flatMap(({ sheet, textContent }) =>
    sheet ? textContent?.trim() || rulesOf(sheet) : [],
  );
  return [...inline, ...[...adopted].map(rulesOf)];
}

export const readFrame = (): RenderedFrame => ({
  images: findAll<HTMLImageElement>(document, "img").map(imageOf),
  lazyFrames: findAll<HTMLIFrameElement>(document, "iframe[loading=lazy i]").map(({ src }) => src),
  sparedMedia: findAll<HTMLMediaElement>(document, "audio, video").flatMap(sparedSources),
  styles: stylesOfFrame(),
});
