// <video> and <audio>: the poster, the default tracks, and the file itself when the page asks for all of it.
import { type Element, isTag } from "domhandler";
import { groupBy } from "../../../common/collections.js";
import { enforce } from "../../../common/enforce.js";
import { matchesMedia } from "../../../css/media.js";
import { essenceOf, keyword } from "../attributes.js";
import { type Found, named, placed } from "../outline.js";
import type { Scanned } from "../parse/tree.js";
import { load, loadAll, type Request } from "../request.js";
import type { OpenDocument } from "../state.js";
import type { Styles } from "../style/index.js";
import { isLazy } from "./hints.js";

const MEDIA_TYPE =
  /^(video\/(mp4|webm|ogg|x-m4v|3gpp|(x-)?matroska)|audio\/(mp4|webm|ogg|mpeg|(x-)?mp3|(x-)?wav|x-m4a|aac|flac|(x-)?matroska)|application\/(ogg|(x-|vnd\.apple\.)mpegurl))$/;

export const isMediaType = (type: string): boolean => MEDIA_TYPE.test(type);

const childrenNamed = ({ children }: Element, name: string): Element[] =>
  children.filter(isTag).filter((child) => child.name === name);

const commonTo = (document: OpenDocument, found: Scanned): Pick<Request, "priority" | "cause" | "stage"> =>
  placed(found, {
    priority: "low",
    cause: "element",
    stage: isLazy(document, found.element) ? "lazy" : undefined,
  });

const wantsFile = ({ element }: Found): boolean =>
  "autoplay" in element.attribs || /^(auto)?$/.test(keyword(element, "preload") ?? "metadata");

/** Each is tried in turn, until one loads. */
function fileRequests(document: OpenDocument, found: Found): Request[] {
  const { element } = found;
  const isPlayable = ({ attribs: { type, media = "" } }: Element): boolean =>
    (!type || isMediaType(essenceOf(type))) && matchesMedia(media, document.viewport);
  const sources = "src" in element.attribs ? [element] : childrenNamed(element, "source").filter(isPlayable);
  return sources.map(({ name, attribs }) => ({
    type: "media",
    destination: element.name,
    href: attribs.src ?? "",
    via: `<${name} src>`,
    ...commonTo(document, found),
  }));
}

async function loadFirst(document: OpenDocument, requests: Request[]): Promise<void> {
  for (const request of requests) if (await load(document, request)) return;
}

export function posterRequests(document: OpenDocument, found: Scanned): Request[] {
  const { name, attribs } = found.element;
  const fields = { type: "image", cause: "markup", via: "<video poster>", attributes: {} } as const;
  return name === "video" && attribs.poster ? [{ ...commonTo(document, found), ...fields, href: attribs.poster }] : [];
}

/** One track of each sort is shown, but any number may hold metadata. */
function sortOf(track: Element): string | Element {
  const kind = keyword(track, "kind") ?? "subtitles";
  if (kind === "subtitles" || kind === "captions") return "subtitles";
  return kind === "descriptions" || kind === "chapters" ? kind : track;
}

function trackRequests(document: OpenDocument, found: Found): Request[] {
  const tracks = childrenNamed(found.element, "track").filter(({ attribs }) => "default" in attribs);
  return [...groupBy(tracks, sortOf).values()].map(([first]) => ({
    ...commonTo(document, found),
    href: first?.attribs.src ?? "",
    type: "other",
    via: "<track src>",
    destination: "track",
    directive: "media-src",
  }));
}

export function loadMedia(document: OpenDocument, styles: Styles): Promise<unknown> {
  const players = named(document.outline, "video", "audio").filter(
    ({ element }) => !isLazy(document, element) || styles.isRendered(element),
  );
  const files = groupBy(
    players.filter(wantsFile).map((found) => fileRequests(document, found)),
    (requests) => requests.map(({ href, stage }) => `${href} ${stage}`).join("\n"),
  );
  enforce("requestsPerPage", files.size);
  return Promise.all([
    loadAll(
      document,
      players.flatMap((found) => [...posterRequests(document, found), ...trackRequests(document, found)]),
    ),
    ...Array.from(files.values(), ([first = []]) => loadFirst(document, first)),
  ]);
}
