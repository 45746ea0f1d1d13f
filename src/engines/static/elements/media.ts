// <video> and <audio>: the poster, the default track, and the file itself when the page asks for all of it.
import { type Element, isTag } from "domhandler";
import { matchesMedia } from "../../../css/media.js";
import { essenceOf, keyword } from "../attributes.js";
import { type Found, named, placeOf } from "../outline.js";
import { load } from "../request.js";
import type { OpenDocument } from "../state.js";

const MEDIA_TYPE =
  /^(video\/(mp4|webm|ogg|x-m4v|3gpp|(x-)?matroska)|audio\/(mp4|webm|ogg|mpeg|(x-)?mp3|(x-)?wav|x-m4a|aac|flac|(x-)?matroska)|application\/(ogg|(x-|vnd\.apple\.)mpegurl))$/;

const childrenNamed = ({ children }: Element, name: string): Element[] =>
  children.filter(isTag).filter((child) => child.name === name);

async function loadFile(document: OpenDocument, found: Found): Promise<void> {
  const { element } = found;
  const preload = keyword(element, "preload");
  if (!("autoplay" in element.attribs) && preload !== "auto" && preload !== "") return;
  const isPlayable = ({ attribs: { type, media = "" } }: Element): boolean =>
    (!type || MEDIA_TYPE.test(essenceOf(type))) && matchesMedia(media, document.viewport);
  const sources = "src" in element.attribs ? [element] : childrenNamed(element, "source").filter(isPlayable);
  const common = {
    ...placeOf(found),
    type: "media",
    cause: "element",
    priority: "low",
    destination: element.name,
  } as const;
  for (const { name, attribs } of sources)
    if (await load(document, { ...common, href: attribs.src ?? "", via: `<${name} src>` })) return;
}

function loadOne(document: OpenDocument, found: Found): Promise<unknown> {
  const { element } = found;
  const common = { ...placeOf(found), priority: "low" } as const;
  const poster = element.name === "video" ? element.attribs.poster : undefined;
  const track = childrenNamed(element, "track").find(({ attribs }) => "default" in attribs)?.attribs.src;
  return Promise.all([
    poster &&
      load(document, {
        ...common,
        href: poster,
        type: "image",
        cause: "markup",
        via: "<video poster>",
        attributes: {},
      }),
    track &&
      load(document, {
        ...common,
        href: track,
        type: "other",
        cause: "element",
        via: "<track src>",
        destination: "track",
        directive: "media-src",
      }),
    loadFile(document, found),
  ]);
}

export const loadMedia = (document: OpenDocument): Promise<unknown> =>
  Promise.all(named(document.outline, "video", "audio").map((found) => loadOne(document, found)));
