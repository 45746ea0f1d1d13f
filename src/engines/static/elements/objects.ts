// <object> and <embed>: an image, a frame, or nothing, as their type says. What cannot be shown gives way to its content.
import { type Element, isTag } from "domhandler";
import { groupBy } from "../../../common/collections.js";
import { enforce } from "../../../common/enforce.js";
import { isImageType } from "../../../css/images.js";
import { essenceOf, isBlank } from "../attributes.js";
import { type Found, named } from "../outline.js";
import { load } from "../request.js";
import type { OpenDocument } from "../state.js";
import type { Styles } from "../style/index.js";
import { type ChildFrame, childFrame } from "./frames.js";
import { isMediaType } from "./media.js";
import { isJavaScriptType } from "./scripts.js";

const IMAGE_FILE = /^(a?png|jpe?g|jpe|jfif|gif|webp|avif|jxl|bmp|ico|xbm)$/;
/** Those that Chromium knows and cannot show. It tries all that it does not know. */
const FOREIGN_FILE =
  /^(sw[fl]|bin|exe|com|zip|t?gz|tar|apk|crx|epub|do[ct]|docx|xlsx?|pptx?|rtf|e?ps|tiff?|wasm|woff|ics|csv)$/;
const SHOWN_TYPE = /^text\/(?!csv|calendar|rtf|x-vcard)|[/+](xml|json|pdf)$/;

function kindOf({ name, attribs }: Element, href: string): "image" | "frame" | undefined {
  if (isBlank(href) || (name === "object" && attribs.classid)) return undefined;
  const type = essenceOf(attribs.type);
  if (SHOWN_TYPE.test(type) || isJavaScriptType(type) || isMediaType(type)) return "frame";
  if (type) return isImageType(type) ? "image" : undefined;
  const extension = /^[^?#]*\.(\w+)\s*(?:$|[?#])/.exec(href)?.[1]?.toLowerCase() ?? "";
  return IMAGE_FILE.test(extension) ? "image" : FOREIGN_FILE.test(extension) ? undefined : "frame";
}

/** The nearest element that this one is the fallback content of. */
function holderOf({ element }: Found): Element | undefined {
  for (let at = element.parent; at && isTag(at); at = at.parent)
    if (at.name === "object" || at.name === "video" || at.name === "audio") return at;
  return undefined;
}

/** `loadFrame` says whether the frame's document came. */
export function loadObjects(
  document: OpenDocument,
  styles: Styles,
  loadFrame: (frame: ChildFrame) => Promise<boolean>,
): Promise<unknown> {
  const objects = named(document.outline, "object", "embed");
  enforce("framesPerPage", objects.length);
  const byHolder = groupBy(objects, holderOf);
  const loadObject = async (found: Found): Promise<unknown> => {
    const frame = childFrame(document, found, styles);
    const request = { ...frame.request, directive: "object-src" };
    const kind = kindOf(found.element, request.href);
    const isShown =
      kind === "image"
        ? await load(document, { ...request, type: "image", priority: "low" })
        : kind && (await loadFrame({ ...frame, request }));
    return isShown || Promise.all((byHolder.get(found.element) ?? []).map(loadObject));
  };
  return Promise.all(
    (byHolder.get(undefined) ?? []).filter(({ element }) => styles.isRendered(element)).map(loadObject),
  );
}
