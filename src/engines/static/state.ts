// What the parts of the static engine share while they load one page.
import type { Element } from "domhandler";
import type { Device } from "../../model/device.js";
import type { Hop, HttpResponse } from "../../model/http.js";
import type { Discovery } from "../../model/page.js";
import type { Session } from "../../net/session.js";
import type { Viewport, Wanted } from "./frame.js";
import type { Asked } from "./graph.js";
import type { Outline } from "./outline.js";
import type { Markup } from "./parse/tree.js";
import type { Policy } from "./policy/csp.js";

export interface PageState {
  device: Device;
  session: Session;
  /** Every request that some element or rule called for, in no particular order. */
  asked: Asked[];
  fetches: Map<string, Promise<Hop[]>>;
  frames: number;
  elements: number;
  hasScripts: boolean;
  stopAtScripts: boolean;
  /** It went past a limit. */
  refused: boolean;
}

/** How a frame sits in its parent. */
export interface Embedding {
  parent: OpenDocument;
  /** The request for its document, or what that would be. */
  discovery: Discovery;
  viewport: Viewport;
  /** It has no box, so nothing in it is styled or laid out. */
  isHidden: boolean;
  /** The keywords of `sandbox`. */
  sandbox?: string[];
  /** The policy that `csp` lays on it. */
  policy?: string;
}

/** A value that applies to the elements from this offset on. */
export interface From<T> {
  offset: number;
  value: T;
}

export interface OpenDocument {
  page: PageState;
  embedding?: Embedding;
  /** What its requests name as their initiator. A document with no request of its own has its parent's. */
  url: string;
  response?: HttpResponse;
  /** "null" in a sandbox. */
  origin: string;
  encoding: string;
  markup: Markup;
  outline: Outline;
  viewport: Viewport;
  /** The offset of the `<meta>` that gave the top frame its viewport. */
  viewportFrom: number;
  /** No sandbox forbids scripts. */
  scripting: boolean;
  /** Where it sends its frame at once. */
  refresh?: Wanted;
  /** What the elements that the preload scanner sees have asked for, by their offset. */
  requested: Map<number, string[]>;
  bases: From<string>[];
  policies: From<Policy>[];
  referrerPolicies: From<string>[];
}

export const inForce = <T>(values: From<T>[], at = Number.POSITIVE_INFINITY): T[] =>
  values.filter(({ offset }) => offset <= at).map(({ value }) => value);

/** The base URL where an element stands, or else at the document's end. */
export const baseAt = ({ bases, url }: OpenDocument, element?: Element): string =>
  inForce(bases, element?.startIndex ?? undefined).at(-1) ?? url;

/** The document, then its parent, and so on up to the page's own. */
export function lineage(document: OpenDocument): OpenDocument[] {
  const all = [];
  for (let at: OpenDocument | undefined = document; at; at = at.embedding?.parent) all.push(at);
  return all;
}

export const hasStopped = (page: PageState): boolean => page.refused || (page.stopAtScripts && page.hasScripts);
