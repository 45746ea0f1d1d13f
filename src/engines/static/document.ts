// Loads all that one document needs, and does the same for its frames.

import { enforce } from "../../common/enforce.js";
import { type Hop, isOk, withoutFragment } from "../../model/http.js";
import { isHtmlResponse, isXml, replacesDocument } from "../response.js";
import { type ChildFrame, framesOf } from "./elements/frames.js";
import { buttonRequests, imageRequests } from "./elements/images.js";
import { loadMedia } from "./elements/media.js";
import { loadObjects } from "./elements/objects.js";
import { preloadRequests } from "./elements/preloads.js";
import { loadScripts, runsScripts, type Script, scriptsOf } from "./elements/scripts.js";
import { loadSvgReferences } from "./elements/svg.js";
import type { Frame } from "./frame.js";
import { openDocument, type Source } from "./open.js";
import { named } from "./outline.js";
import { childText } from "./parse/tree.js";
import { allowsFraming } from "./policy/access.js";
import { allowsInline } from "./policy/csp.js";
import { discoveryOf, load, loadAll, requestHop, urlOf } from "./request.js";
import { scannerOnlyRequests } from "./scanned.js";
import { baseAt, hasStopped, inForce, lineage, type OpenDocument } from "./state.js";
import { applyStyles, type Styles } from "./style/index.js";

function frameOf(document: OpenDocument): Frame {
  const { url, encoding, viewport, markup, outline } = document;
  return {
    url,
    baseUrl: baseAt(document),
    encoding,
    quirks: markup.quirks,
    scripting: document.scripting,
    viewport,
    root: markup.root,
    shadowRoots: outline.shadowRoots,
    sheetOwners: named(outline, "style", "link"),
    offsetOf: (element) => element.startIndex ?? 0,
    allowsInlineStyle(element, kind) {
      if (document.policies.length === 0) return true;
      const policies = inForce(document.policies, element.startIndex ?? 0);
      return kind === "element"
        ? allowsInline(policies, "style-src-elem", childText(element), element.attribs.nonce)
        : allowsInline(policies, "style-src-attr", element.attribs.style ?? "");
    },
    load: async (wanted) =>
      wanted.cause === "style" && document.embedding?.isHidden ? undefined : load(document, wanted),
  };
}

/** What a frame shows of an answer, if that can load more. Error pages do. */
function shownIn(parent: OpenDocument, hop: Hop | undefined): Source | undefined {
  if (hop?.reply.kind !== "response") return undefined;
  const { url, reply: response } = hop;
  const isMarkup = isHtmlResponse(response) || isXml(response);
  const ancestors = lineage(parent).map((ancestor) => ancestor.url);
  return isMarkup && replacesDocument(response) && allowsFraming(url, response, ancestors)
    ? { url, response }
    : undefined;
}

/** Says whether its first document came. */
async function loadFrame(parent: OpenDocument, { request, srcdoc, ...frame }: ChildFrame): Promise<boolean> {
  const { page } = parent;
  const ancestors = lineage(parent);
  const url = srcdoc === undefined ? urlOf(parent, request) : "about:srcdoc";
  // Chromium lets a document hold itself once.
  if (!url || ancestors.filter((ancestor) => ancestor.response && ancestor.url === withoutFragment(url)).length > 1)
    return false;
  enforce("framesPerPage", ++page.frames);
  enforce("frameDepth", ancestors.length);

  const embedding = { ...frame, parent, discovery: discoveryOf(parent, request) };
  const first = srcdoc === undefined ? await requestHop(parent, request) : undefined;
  const hasCome = first !== undefined && isOk(first.reply);
  // An <object> shows its own content in place of an error page.
  if (!hasCome && request.destination === "object") return false;
  let source = srcdoc === undefined ? shownIn(parent, first) : { srcdoc };
  const seen = new Set<string>();
  while (source && !hasStopped(page)) {
    const document = await openDocument(page, source, embedding);
    const { refresh } = document;
    await loadDocument(document);
    // A frame that goes round in circles has nothing more to load.
    if (!refresh || seen.add(document.url).has(refresh.href)) break;
    enforce("redirects", seen.size);
    const { destination, stage } = request;
    source = shownIn(parent, await requestHop(parent, { ...refresh, destination, stage }));
  }
  return hasCome;
}

/** The elements whose loading depends on whether, and how large, they are shown. */
async function loadStyled(document: OpenDocument, scripts: Script[]): Promise<Styles> {
  const applied = await applyStyles(frameOf(document));
  const styles = document.embedding?.isHidden ? { ...applied, isRendered: () => false } : applied;
  const rules = scripts.filter(({ kind }) => kind === "speculationrules");
  await inParallel(
    () => loadAll(document, imageRequests(document, styles)),
    () => loadMedia(document, styles),
    () => loadObjects(document, styles, (frame) => loadFrame(document, frame)),
    () => Promise.all(framesOf(document, styles).map((frame) => loadFrame(document, frame))),
    async () =>
      (rules.length > 0 || document.response?.headers["speculation-rules"]) &&
      (await import("./elements/speculation.js")).loadSpeculations(document, rules, styles),
  );
  return styles;
}

/** A task that throws at once must not leave the failures of the others unhandled. */
const inParallel = (...tasks: (() => unknown)[]): Promise<unknown> => Promise.all(tasks.map(async (task) => task()));

/** Undefined if the page stopped at its scripts. */
export async function loadDocument(document: OpenDocument): Promise<Styles | undefined> {
  const { page, outline } = document;
  const scripts = scriptsOf(document);
  page.hasScripts ||= runsScripts(document, scripts);
  if (hasStopped(page)) return undefined;
  const styling = loadStyled(document, scripts);
  await inParallel(
    () => styling,
    () => loadAll(document, [...preloadRequests(document), ...named(outline, "input").flatMap(buttonRequests)]),
    () => loadScripts(document, scripts),
    () => loadSvgReferences(document),
  );
  await loadAll(document, scannerOnlyRequests(document));
  return styling;
}
