// <iframe>, <frame>, <object> and <embed>: which of them load, and in what viewport.
import { type Element, isTag } from "domhandler";
import { dimension, essenceOf, keywords } from "../attributes.js";
import type { Viewport } from "../frame.js";
import { type Found, named, placeOf } from "../outline.js";
import type { Request } from "../request.js";
import type { OpenDocument } from "../state.js";
import type { Styles } from "../style/index.js";
import { isLazy } from "./hints.js";
import { isImageType } from "./images.js";

export interface ChildFrame {
  request: Request;
  srcdoc?: string;
  viewport: Viewport;
  sandbox?: string[];
}

/** The sizes that `rows` or `cols` divide a length into: pixels first, then percentages, then shares of the rest. */
function tracksOf(list: string | undefined, whole: number): number[] {
  const tracks = (list?.replace(/,\s*$/, "") || "*").split(",").map((text) => {
    const size = dimension(text, whole);
    return text.includes("*") || size === undefined ? { share: size || 1, size: 0 } : { share: 0, size };
  });
  const [shares, fixed] = [tracks.reduce((n, { share }) => n + share, 0), tracks.reduce((n, { size }) => n + size, 0)];
  const scale = fixed > 0 && (shares === 0 || fixed > whole) ? whole / fixed : 1;
  return tracks.map(({ share, size }) => (share ? (Math.max(0, whole - fixed) * share) / shares : size * scale));
}

function frameBox(frame: Element, { width, height }: Viewport): { width: number; height: number } {
  const path: Element[] = [];
  for (let at = frame; (at.parent as Element).name === "frameset"; at = at.parent as Element) path.unshift(at);
  for (const part of path) {
    const { attribs, children } = part.parent as Element;
    const index = children.filter((child) => isTag(child) && child.name.startsWith("frame")).indexOf(part);
    const [columns, rows] = [tracksOf(attribs.cols, width), tracksOf(attribs.rows, height)];
    [width, height] = [columns[index % columns.length] ?? 0, rows[Math.floor(index / columns.length)] ?? 0];
  }
  return { width, height };
}

function viewportIn(parent: Viewport, element: Element, styles: Styles): Viewport {
  const { attribs } = element;
  const size =
    element.name === "frame"
      ? frameBox(element, parent)
      : styles.isRendered(element)
        ? styles.sizeOf(element)
        : { width: 0, height: 0 };
  return {
    width: Math.round(size.width ?? dimension(attribs.width, parent.width) ?? 300),
    height: Math.round(size.height ?? dimension(attribs.height, parent.height) ?? 150),
    device: parent.device,
  };
}

function requestOf(document: OpenDocument, found: Found, styles: Styles): Request | undefined {
  const { element } = found;
  const { name, attribs } = element;
  const attribute = name === "object" ? "data" : "src";
  const href = attribs[attribute] ?? "";
  const common = {
    ...placeOf(found),
    href,
    cause: "element",
    via: `<${name} ${attribute}>`,
    destination: name,
  } as const;
  if (name === "object" || name === "embed") {
    if (!styles.isRendered(element)) return undefined;
    const type = essenceOf(attribs.type);
    const isImage = type
      ? isImageType(type) && !type.includes("svg")
      : /\.(a?png|jpe?g|gif|webp|avif|bmp|ico)($|[?#])/i.test(href);
    return {
      ...common,
      type: isImage ? "image" : "document",
      priority: isImage ? "low" : "highest",
      directive: "object-src",
    };
  }
  const lazy = name === "iframe" && isLazy(document, element) && !("srcdoc" in attribs);
  if (lazy && !styles.isRendered(element)) return undefined;
  return { ...common, type: "document", priority: "highest", stage: lazy ? "lazy" : undefined };
}

export function framesOf(document: OpenDocument, styles: Styles): ChildFrame[] {
  return named(document.outline, "iframe", "frame", "object", "embed").flatMap((found) => {
    const { element } = found;
    const request = requestOf(document, found, styles);
    const { srcdoc, sandbox } = element.name === "iframe" ? element.attribs : ({} as Element["attribs"]);
    if (!request) return [];
    return {
      request,
      srcdoc,
      viewport: viewportIn(document.viewport, element, styles),
      sandbox: sandbox === undefined ? undefined : keywords(sandbox),
    };
  });
}
