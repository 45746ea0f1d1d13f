// What the preload scanner asks for. It is mostly what the elements ask for, but the scanner knows nothing of the
// tree or of a sandbox, and takes each <meta name=viewport> as it comes, in a frame too.
import { matchesMedia } from "../../css/media.js";
import { essenceOf, keyword, keywords } from "./attributes.js";
import { buttonRequests, imageChooser } from "./elements/images.js";
import { posterRequests } from "./elements/media.js";
import { linkRequests } from "./elements/preloads.js";
import { isCode, kindOf, scriptRequest } from "./elements/scripts.js";
import type { Viewport } from "./frame.js";
import { placed } from "./outline.js";
import type { Scanned } from "./parse/tree.js";
import type { Request } from "./request.js";
import type { OpenDocument } from "./state.js";
import { viewportOf } from "./viewport.js";

function stylesheetRequests(found: Scanned, viewport: Viewport): Request[] {
  const { rel, type, media = "", href = "", disabled } = found.element.attribs;
  const words = keywords(rel);
  if (!words.includes("stylesheet") || words.includes("alternate") || disabled !== undefined) return [];
  if ((type && essenceOf(type) !== "text/css") || !matchesMedia(media, viewport)) return [];
  const fields = { type: "stylesheet", cause: "markup", via: "<link rel=stylesheet>", priority: "highest" } as const;
  return [placed(found, { ...fields, href })];
}

function* scannedRequests(document: OpenDocument): Iterable<Request> {
  const { device } = document.page;
  let viewport = document.embedding?.viewport ?? viewportOf(device);
  let choose = imageChooser(viewport);
  for (const found of document.markup.scanned) {
    const { element } = found;
    const { name, attribs } = element;
    if (name === "meta") {
      if (!device.mobile || keyword(element, "name") !== "viewport" || attribs.content === undefined) continue;
      viewport = viewportOf(device, attribs.content);
      choose = imageChooser(viewport);
    } else if (name === "link") {
      yield* linkRequests(found, viewport).filter(({ stage }) => !stage);
      yield* stylesheetRequests(found, viewport);
    } else if (name === "script") {
      const kind = kindOf(element);
      if (kind && isCode(kind) && attribs.src) yield scriptRequest(document, { ...found, kind, src: attribs.src });
    } else if (name === "input") yield* buttonRequests(found);
    else if (keyword(element, "loading") === "lazy") continue;
    else if (name === "video") yield* posterRequests(document, found);
    else yield placed(found, { type: "image", cause: "markup", priority: "low", ...choose(element) });
  }
}

/** Those that no element has made. */
export function* scannerOnlyRequests(document: OpenDocument): Iterable<Request> {
  for (const request of scannedRequests(document))
    if (!document.requested.get(request.offset ?? 0)?.includes(request.href)) yield request;
}
