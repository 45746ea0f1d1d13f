// <iframe> and <frame>: which of them load, and in what viewport.
import { type Element, isTag } from "domhandler";
import { enforce } from "../../../common/enforce.js";
import { dimension, keywords } from "../attributes.js";
import type { Viewport } from "../frame.js";
import { type Found, named, placed } from "../outline.js";
import type { Request } from "../request.js";
import type { Embedding, OpenDocument } from "../state.js";
import type { Styles } from "../style/index.js";
import { isLazy } from "./hints.js";

export interface ChildFrame extends Omit<Embedding, "parent" | "discovery"> {
  request: Request;
  srcdoc?: string;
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

export function childFrame(document: OpenDocument, found: Found, styles: Styles): ChildFrame {
  const { element } = found;
  const { name, attribs } = element;
  const attribute = name === "object" ? "data" : "src";
  const { srcdoc, sandbox, csp } = name === "iframe" ? attribs : ({} as Element["attribs"]);
  return {
    request: placed(found, {
      href: attribs[attribute] ?? "",
      type: "document",
      cause: "element",
      via: `<${name} ${attribute}>`,
      destination: name,
      priority: "highest",
      stage: name === "iframe" && isLazy(document, element) && srcdoc === undefined ? "lazy" : undefined,
    }),
    srcdoc,
    viewport: viewportIn(document.viewport, element, styles),
    sandbox: sandbox === undefined ? undefined : keywords(sandbox),
    policy: csp,
    isHidden: !styles.isRendered(element),
  };
}

export function framesOf(document: OpenDocument, styles: Styles): ChildFrame[] {
  const frames = named(document.outline, "iframe", "frame");
  enforce("framesPerPage", frames.length);
  return frames
    .map((found) => childFrame(document, found, styles))
    .filter(({ request, isHidden }) => !(request.stage && isHidden));
}
