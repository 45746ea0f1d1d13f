// Loads a document's stylesheets with their imports, and says which of them apply.

import { type Element, isTag, type ParentNode } from "domhandler";
import { remember } from "../../../common/collections.js";
import { enforce } from "../../../common/enforce.js";
import { matchesMedia, matchesMediaWords } from "../../../css/media.js";
import type { Rule, Stylesheet } from "../../../css/parse.js";
import { type Import, preambleOf } from "../../../css/preamble.js";
import { encodingOf, stylesheetFromBytes, stylesheetFromText } from "../../../css/read.js";
import { mimeTypeOf, withoutFragment } from "../../../model/http.js";
import { maySniff } from "../../response.js";
import { essenceOf, keyword, keywords } from "../attributes.js";
import { priorityOf } from "../elements/hints.js";
import type { Frame, Loaded, Wanted } from "../frame.js";
import { childText } from "../parse/tree.js";
import { isSameOrigin, resolveUrl } from "../url.js";

/** Where a piece of CSS comes from. With no `url`, it is written in the document. */
export interface Origin {
  url?: string;
  owner?: Element;
}

export interface PlacedSheet extends Origin {
  sheet: Stylesheet;
  /** Those whose conditions hold. One that did not load still declares its layer. */
  imports: Map<Rule, { layer: Import["layer"]; placed: PlacedSheet | undefined }>;
}

export interface Sheets {
  /** In tree order, by the document or shadow root that they style. */
  applied: Map<ParentNode, PlacedSheet[]>;
  all: Stylesheet[];
}

type Owner = Frame["sheetOwners"][number];

interface Loader {
  frame: Frame;
  all: Stylesheet[];
  count: number;
}

/** Quirks mode takes any type from the page's own origin. */
function isCss({ quirks, url: page }: Frame, { url, response }: Loaded): boolean {
  const type = mimeTypeOf(response);
  if (type === "text/css") return true;
  if (!maySniff(response)) return false;
  return type === "" || type === "application/x-unknown-content-type" || (quirks && isSameOrigin(url, page));
}

/** `chain` holds the addresses of the sheets that lead here: a sheet that imports one of them is ignored. */
async function withImports(
  loader: Loader,
  placed: PlacedSheet,
  encoding: string,
  chain: string[],
  common: Pick<Wanted, "priority" | "blocks" | "inBody" | "offset">,
): Promise<PlacedSheet> {
  const { frame } = loader;
  const { sheet, url, owner } = placed;
  loader.all.push(sheet);
  const loadImport = async ({ rule, href, layer, media, isSupported }: Import): Promise<void> => {
    const base = url?.startsWith("data:") ? frame.baseUrl : (url ?? frame.baseUrl);
    const address = withoutFragment(resolveUrl(href, base) ?? "");
    const place = url
      ? { initiator: url, offset: rule.offset, cause: "import" as const }
      : { cause: "markup" as const };
    const wanted = { ...common, ...place, href, base, type: "stylesheet", via: "@import" } as const;
    const child = chain.includes(address)
      ? undefined
      : await loadSheet(loader, wanted, encoding, [...chain, address], owner);
    if (isSupported && matchesMediaWords(media, frame.viewport)) placed.imports.set(rule, { layer, placed: child });
  };
  await Promise.all(preambleOf(sheet).imports.map(loadImport));
  return placed;
}

async function loadSheet(
  loader: Loader,
  wanted: Wanted,
  inherited: string,
  chain: string[],
  owner: Element | undefined,
): Promise<PlacedSheet | undefined> {
  enforce("stylesheetsPerDocument", ++loader.count);
  enforce("importDepth", chain.length - 1);
  const loaded = await loader.frame.load(wanted);
  if (!loaded || !isCss(loader.frame, loaded)) return undefined;
  const encoding = encodingOf(loaded.response, inherited);
  const sheet = stylesheetFromBytes(loaded.response, encoding);
  const { priority, blocks } = wanted;
  return withImports(loader, { sheet, url: loaded.url, owner, imports: new Map() }, encoding, chain, {
    priority,
    blocks,
  });
}

/** What `rel` or `media` is once the `onload` of a link has run, as in `this.media='all'`. */
function afterLoad({ attribs }: Element, name: "rel" | "media"): string {
  const assignment = new RegExp(`(?:^|this\\.|[\\s;,{)])${name}\\s*=\\s*(["'])(.*?)\\1`);
  return (attribs.onload && assignment.exec(attribs.onload)?.[2]) ?? attribs[name] ?? "";
}

interface Candidate extends Owner {
  isAlternate: boolean;
  /** It is a stylesheet only once a preload has ended. */
  isLate: boolean;
  title: string;
}

function candidateOf(frame: Frame, owner: Owner): Candidate | undefined {
  const { element, scope } = owner;
  const { type = "", as = "", media = "" } = element.attribs;
  const title = scope === frame.root ? (element.attribs.title ?? "") : "";
  if (element.name === "style") {
    const isStyle = /^(text\/css)?$/i.test(type) && frame.allowsInlineStyle(element, "element");
    return isStyle ? { ...owner, title, isAlternate: false, isLate: false } : undefined;
  }
  const rel = keywords(element.attribs.rel);
  const isLate =
    !rel.includes("stylesheet") &&
    rel.includes("preload") &&
    as.toLowerCase() === "style" &&
    matchesMedia(media, frame.viewport) &&
    keywords(afterLoad(element, "rel")).includes("stylesheet");
  if (!rel.includes("stylesheet") && !isLate) return undefined;
  if ("disabled" in element.attribs || !/^(text\/css)?$/.test(essenceOf(type))) return undefined;
  return { ...owner, title, isLate, isAlternate: rel.includes("alternate") };
}

async function loadCandidate(loader: Loader, candidate: Candidate): Promise<PlacedSheet | undefined> {
  const { frame } = loader;
  const { element, inBody, isAlternate, isLate } = candidate;
  const { href = "", media = "" } = element.attribs;
  const isUrgent = !isAlternate && matchesMedia(media, frame.viewport);
  const common = {
    offset: frame.offsetOf(element),
    priority: priorityOf(element.attribs, !isUrgent ? "lowest" : inBody ? "medium" : "highest"),
    blocks: isUrgent && !isLate ? "render" : undefined,
    inBody: inBody || undefined,
  } as const;
  if (element.name === "style") {
    enforce("stylesheetsPerDocument", ++loader.count);
    const sheet = stylesheetFromText(childText(element));
    return withImports(loader, { sheet, owner: element, imports: new Map() }, frame.encoding, [], common);
  }
  const cause = isLate ? "element" : "markup";
  const wanted = { ...common, href, element, type: "stylesheet", cause, via: "<link rel=stylesheet>" } as const;
  const address = withoutFragment(resolveUrl(href, frame.baseUrl) ?? "");
  return loadSheet(loader, wanted, element.attribs.charset ?? frame.encoding, [address], element);
}

/** Of the sheets with a title, only those with this one apply. */
function preferredTitle(candidates: Candidate[]): string | undefined {
  const titled = candidates.filter(({ title }) => title !== "");
  const meta = titled[0]?.element.parent?.children
    .filter(isTag)
    .find((other) => keyword(other, "http-equiv") === "default-style");
  return meta?.attribs.content ?? titled.find(({ isAlternate }) => !isAlternate)?.title;
}

export async function loadSheets(frame: Frame): Promise<Sheets> {
  const loader: Loader = { frame, all: [], count: 0 };
  const candidates = frame.sheetOwners.flatMap((owner) => candidateOf(frame, owner) ?? []);
  const loaded = await Promise.all(candidates.map((candidate) => loadCandidate(loader, candidate)));
  const preferred = preferredTitle(candidates);
  const applied: Sheets["applied"] = new Map();
  for (const [index, { element, scope, title, isAlternate }] of candidates.entries()) {
    const placed = loaded[index];
    const isChosen = title === "" ? !isAlternate : title === preferred;
    if (placed && isChosen && matchesMedia(afterLoad(element, "media"), frame.viewport))
      remember(applied, scope, () => []).push(placed);
  }
  return { applied, all: loader.all };
}
