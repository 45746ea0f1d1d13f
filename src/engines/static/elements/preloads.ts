// preload, modulepreload and prefetch, as <link> elements and in the Link header. Stylesheets are in ../style/.
import { matchesMedia, sourceSize } from "../../../css/media.js";
import type { ResourceType } from "../../../model/http.js";
import type { Priority } from "../../../model/page.js";
import { essenceOf, keywords } from "../attributes.js";
import { named, placeOf } from "../outline.js";
import { load, type Request } from "../request.js";
import type { OpenDocument } from "../state.js";
import { priorityOf } from "./hints.js";
import { candidatesOf, isImageType } from "./images.js";
import { isJavaScriptType } from "./scripts.js";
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
  ["script", { type: "script", priority: "high", supports: isJavaScriptType }],
  ["style", { type: "stylesheet", priority: "highest", supports: (type) => type === "text/css" }],
  ["image", { type: "image", priority: "low", supports: isImageType }],
  ["font", { type: "font", priority: "high", supports: (type) => /^font\/(woff2?|otf|ttf|sfnt)$/.test(type) }],
  ["track", { type: "other", priority: "low", directive: "media-src", supports: (type) => type === "text/vtt" }],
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

type Preload = Pick<Request, "href" | "type" | "priority" | "directive" | "anonymous" | "stage"> & { rel: string };

function preloadsOf({ viewport, scripting }: OpenDocument, attributes: Attributes): Preload[] {
  const { href = "", media = "", imagesrcset, imagesizes = "" } = attributes;
  const as = attributes.as?.toLowerCase();
  return keywords(attributes.rel).flatMap((rel): Preload[] => {
    if (rel === "prefetch") return [{ rel, href, type: "other", priority: "lowest", stage: "prefetch" }];
    if ((rel !== "preload" && rel !== "modulepreload") || !matchesMedia(media, viewport)) return [];
    if (rel === "modulepreload")
      return scripting && (!as || as === "script")
        ? [{ rel, href, type: "script", priority: "high", anonymous: true }]
        : [];
    const kind = KINDS.get(as);
    if (!kind || (attributes.type && !kind.supports(essenceOf(attributes.type)))) return [];
    const { supports: _, ...fields } = kind;
    const candidates = candidatesOf(as === "image" ? imagesrcset : undefined, href);
    const chosen = chooseCandidate(
      candidates,
      () => sourceSize(imagesizes, viewport),
      viewport.device.pixelRatio,
      () => false,
    );
    return [{ ...fields, rel, href: chosen ?? "" }];
  });
}

export function loadPreloads(document: OpenDocument): Promise<unknown> {
  const ask = (attributes: Attributes, place: Partial<Request>, via: (rel: string) => string): Promise<unknown>[] =>
    preloadsOf(document, attributes).map(({ rel, priority, ...fields }) =>
      load(document, {
        cause: "markup",
        ...fields,
        ...place,
        attributes,
        via: via(rel),
        priority: priorityOf(attributes, priority),
      }),
    );
  return Promise.all([
    ...parseLinkHeader(document.response?.headers.link).flatMap((link) =>
      ask(link, { cause: "header", base: document.url }, (rel) => `Link: rel=${rel}`),
    ),
    ...named(document.outline, "link").flatMap((found) =>
      ask(found.element.attribs, placeOf(found), (rel) => `<link rel=${rel}>`),
    ),
  ]);
}
