// preload, modulepreload and prefetch, as <link> elements and in the Link header. Stylesheets are in ../style/.

import { isImageType } from "../../../css/images.js";
import { matchesMedia, sourceSize } from "../../../css/media.js";
import type { ResourceType } from "../../../model/http.js";
import type { Priority } from "../../../model/page.js";
import { essenceOf, keywords } from "../attributes.js";
import type { Viewport } from "../frame.js";
import { named, placed } from "../outline.js";
import type { Scanned } from "../parse/tree.js";
import { PREFETCH } from "../policy/csp.js";
import type { Request } from "../request.js";
import type { OpenDocument } from "../state.js";
import { viewportOf } from "../viewport.js";
import { priorityOf } from "./hints.js";
import { candidatesOf } from "./images.js";
import { chooseCandidate } from "./srcset.js";

type Attributes = Record<string, string | undefined>;

interface Kind {
  type: ResourceType;
  priority: Priority;
  directive?: string;
  supports(mimeType: string): boolean;
}

/** By `as`. Chromium preloads no other. */
const KINDS = new Map<string | undefined, Kind>([
  ["script", { type: "script", priority: "high", supports: () => true }],
  ["style", { type: "stylesheet", priority: "highest", supports: (type) => type === "text/css" }],
  ["image", { type: "image", priority: "low", supports: isImageType }],
  ["font", { type: "font", priority: "high", supports: (type) => /^font\/(woff2?|otf|ttf|sfnt)$/.test(type) }],
  ["track", { type: "other", priority: "low", directive: "media-src", supports: () => true }],
  ["fetch", { type: "other", priority: "high", directive: "connect-src", supports: () => true }],
]);

/** Each link of the header, with its parameters as attributes. */
export function parseLinkHeader(header = ""): Attributes[] {
  return [...header.matchAll(/<([^<>]*)>((?:[^",]|"(?:[^"\\]|\\.)*")*)/g)].map(([, href, rest = ""]) => {
    const parameters = [...rest.matchAll(/;\s*([^\s=;]+)\s*(?:=\s*(?:"((?:[^"\\]|\\.)*)"|([^;]*)))?/g)];
    const pairs = parameters.map(([, name = "", quoted, bare = ""]) => [name.toLowerCase(), quoted ?? bare.trim()]);
    return { ...Object.fromEntries(pairs), href };
  });
}

/** For a later page, at leisure. */
export const FOR_LATER = {
  type: "other",
  priority: "lowest",
  stage: "prefetch",
  directive: PREFETCH,
  destination: "prefetch",
} as const;

type Preload = Omit<Request, "cause">;

function preloadOf(rel: string, attributes: Attributes, viewport: Viewport): Preload | undefined {
  const { href = "", media = "", imagesrcset, imagesizes = "" } = attributes;
  if (rel === "prefetch" || rel === "compression-dictionary") return { ...FOR_LATER, href };
  if ((rel !== "preload" && rel !== "modulepreload") || !matchesMedia(media, viewport)) return undefined;
  const as = attributes.as?.toLowerCase();
  if (rel === "modulepreload") {
    const type = as === "style" ? "stylesheet" : as === "json" ? "other" : "script";
    return { href, type, priority: "high", anonymous: true };
  }
  const kind = KINDS.get(as);
  if (!kind || (attributes.type && !kind.supports(essenceOf(attributes.type)))) return undefined;
  const { supports: _, ...fields } = kind;
  const candidates = candidatesOf(as === "image" ? imagesrcset : undefined, href);
  const slot = (): number => sourceSize(imagesizes, viewport);
  return { ...fields, href: chooseCandidate(candidates, slot, viewport.device.pixelRatio) ?? "" };
}

function preloadsOf(attributes: Attributes, viewport: Viewport, via: (rel: string) => string): Preload[] {
  return keywords(attributes.rel).flatMap((rel) => {
    const preload = preloadOf(rel, attributes, viewport);
    return preload ? { ...preload, attributes, via: via(rel), priority: priorityOf(attributes, preload.priority) } : [];
  });
}

export const linkRequests = (found: Scanned, viewport: Viewport): Request[] =>
  preloadsOf(found.element.attribs, viewport, (rel) => `<link rel=${rel}>`).map((preload) =>
    placed(found, {
      ...preload,
      cause: "markup",
    }),
  );

export function preloadRequests({ response, outline, viewport, viewportFrom, url }: OpenDocument): Request[] {
  // A link does not choose again when the viewport changes, as an image does.
  const viewportAt = (found: Scanned): Viewport =>
    (found.element.startIndex ?? 0) < viewportFrom ? viewportOf(viewport.device) : viewport;
  // A link with an anchor is about another resource.
  const inHeader = parseLinkHeader(response?.headers.link)
    .filter(({ anchor }) => anchor === undefined)
    .flatMap((link) => preloadsOf(link, viewport, (rel) => `Link: rel=${rel}`));
  return [
    ...inHeader.map((preload): Request => ({ ...preload, cause: "header", base: url })),
    ...named(outline, "link").flatMap((found) => linkRequests(found, viewportAt(found))),
  ];
}
