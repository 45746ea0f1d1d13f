// What inline SVG refers to: images, and the files that <use> copies from, with what the copied part refers to.

import { type ChildNode, type Element, isTag } from "domhandler";
import { groupBy } from "../../../common/collections.js";
import { enforce } from "../../../common/enforce.js";
import { withoutFragment } from "../../../model/http.js";
import type { Loaded } from "../frame.js";
import { named, placed } from "../outline.js";
import { decodeDocument } from "../parse/decode.js";
import { following, isSvg, sourceOf } from "../parse/tree.js";
import { load, loadAll, type Request, urlOf } from "../request.js";
import type { OpenDocument } from "../state.js";

const REFERRING = ["image", "feImage", "use"];
const USE = "<use href>";

function requestsOf(document: OpenDocument, element: Element, place: Partial<Request>): Request[] {
  const { name } = element;
  const href = sourceOf(element) ?? "";
  const request: Request = { href, type: "image", priority: "low", cause: "element", via: `<${name} href>`, ...place };
  if (name === "image") return [request];
  const url = href.trim().startsWith("#") ? undefined : urlOf(document, request);
  if (!url || withoutFragment(url) === document.url) return [];
  return name !== "use" || url.startsWith(`${document.origin}/`) ? [request] : [];
}

/** Most sprites are only shapes, and need no parsing. */
const REFERS_ON = /href\s*=\s*["'](?!#|data:)/;

/** The requests of the parts of a sprite that have these ids. With no id, the whole of it is copied. */
async function requestsInSprite(document: OpenDocument, sprite: Loaded, ids: Set<string>): Promise<Request[]> {
  const { text } = decodeDocument(sprite.response);
  if (!REFERS_ON.test(text)) return [];
  const { root } = (await import("../parse/xml.js")).parseXml(text);
  const copied = new Set<unknown>(ids.has("") ? [root] : []);
  const requests: Request[] = [];
  for (let node: ChildNode | undefined = root.children[0]; node; node = following(node)) {
    if (!isTag(node) || !(copied.has(node.parent) || ids.has(node.attribs.id ?? "#"))) continue;
    copied.add(node);
    if (isSvg(node) && REFERRING.includes(node.name))
      requests.push(...requestsOf(document, node, { base: sprite.url, initiator: sprite.url }));
  }
  return requests;
}

export async function loadSvgReferences(document: OpenDocument): Promise<void> {
  let level = named(document.outline, ...REFERRING).flatMap((found) =>
    requestsOf(document, found.element, placed(found, {})),
  );
  const followed = new Set<string>();
  for (let depth = 0; level.length > 0; depth++) {
    enforce("importDepth", depth);
    await loadAll(document, level);
    const uses = level
      .filter(({ via }) => via === USE)
      .map((request) => ({ request, url: urlOf(document, request) ?? "" }))
      .filter(({ url }) => !followed.has(url) && followed.add(url));
    const next = [...groupBy(uses, ({ url }) => withoutFragment(url)).values()].map(async ([first, ...rest]) => {
      const sprite = first && (await load(document, first.request));
      if (!sprite) return [];
      return requestsInSprite(document, sprite, new Set([first, ...rest].map(({ url }) => new URL(url).hash.slice(1))));
    });
    level = (await Promise.all(next)).flat();
  }
}
