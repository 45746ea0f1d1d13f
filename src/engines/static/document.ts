// Loads all that one document needs, and does the same for its frames.
import { type Hop, type HttpResponse, mimeTypeOf } from "../../model/http.js";
import { type ChildFrame, framesOf } from "./elements/frames.js";
import { loadImages, loadOtherImages } from "./elements/images.js";
import { loadMedia } from "./elements/media.js";
import { loadPreloads } from "./elements/preloads.js";
import { loadScripts, runsScripts } from "./elements/scripts.js";
import type { Frame } from "./frame.js";
import { enforce } from "./limits.js";
import { openDocument, type Source } from "./open.js";
import { metas, named } from "./outline.js";
import { childText } from "./parse/tree.js";
import { allowsFraming } from "./policy/access.js";
import { allowsInline } from "./policy/csp.js";
import { parseRefresh } from "./refresh.js";
import { discoveryOf, load, type Request, requestHop, urlOf } from "./request.js";
import { hasStopped, inForce, lineage, type OpenDocument } from "./state.js";
import { applyStyles, type Styles } from "./style/index.js";
import { isHttp, withoutFragment } from "./url.js";

function frameOf(document: OpenDocument): Frame {
  const { url, encoding, viewport, markup, outline } = document;
  return {
    url,
    baseUrl: inForce(document.bases).at(-1) ?? url,
    encoding,
    quirks: markup.quirks,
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
    load: (wanted) => load(document, wanted),
  };
}

/** A page that waits longer than this before it moves on is there to be read. */
const LONGEST_REFRESH = 1;

/** Where the document sends its frame at once, if anywhere. */
export function refreshOf(document: OpenDocument): Request | undefined {
  const { response, outline, markup, scripting } = document;
  const [first] = [
    { text: response?.headers.refresh, via: "Refresh", base: document.url },
    ...metas(outline, markup.root, "http-equiv", "refresh").map((element) => ({
      text: element.attribs.content,
      via: "<meta http-equiv=refresh>",
      element,
    })),
  ]
    .flatMap(({ text, ...place }) => [parseRefresh(text) ?? []].flat().map((refresh) => ({ ...place, ...refresh })))
    .reverse()
    .sort((a, b) => a.seconds - b.seconds);
  if (!first || !scripting || first.seconds > LONGEST_REFRESH) return undefined;
  const url = urlOf(document, { ...first, href: first.href ?? document.url });
  if (!url || !isHttp(url)) return undefined;
  const href = withoutFragment(url);
  if (href === document.url && (href !== url || first.seconds > 0)) return undefined;
  return { href, type: "document", cause: "navigation", via: first.via, priority: "highest", initiator: document.url };
}

const isDownload = ({ headers }: HttpResponse): boolean => /^\s*attachment/i.test(headers["content-disposition"] ?? "");

export function isHtmlResponse(response: HttpResponse): boolean {
  const type = mimeTypeOf(response);
  if (type !== "") return type === "text/html" || type === "application/xhtml+xml";
  // https://mimesniff.spec.whatwg.org/#identifying-a-resource-with-an-unknown-mime-type
  const start = Buffer.from(response.body.subarray(0, 512)).toString("latin1");
  return /^\s*<(!--|(!doctype html|html|head|script|iframe|h1|div|font|table|a|style|title|b|body|br|p)[ >])/i.test(
    start,
  );
}

/** What a frame shows of an answer, if that can load more. Error pages do. */
function shownIn(parent: OpenDocument, hop: Hop | undefined): Source | undefined {
  if (hop?.reply.kind !== "response") return undefined;
  const { url, reply: response } = hop;
  const isMarkup = isHtmlResponse(response) || /^(image\/svg\+xml|(text|application)\/xml)$/.test(mimeTypeOf(response));
  const ancestors = lineage(parent).map((ancestor) => ancestor.url);
  return isMarkup && !isDownload(response) && allowsFraming(url, response, ancestors) ? { url, response } : undefined;
}

async function loadFrame(parent: OpenDocument, { request, srcdoc, viewport, sandbox }: ChildFrame): Promise<void> {
  const { page } = parent;
  const ancestors = lineage(parent);
  const url = srcdoc === undefined ? urlOf(parent, request) : "about:srcdoc";
  // Chromium lets a document hold itself once.
  if (!url || ancestors.filter((ancestor) => ancestor.response && ancestor.url === withoutFragment(url)).length > 1)
    return;
  if (request.type === "image") return void (await load(parent, request));
  enforce("framesPerPage", ++page.frames);
  enforce("frameDepth", ancestors.length);

  const embedding = { parent, discovery: discoveryOf(parent, request), viewport, sandbox };
  let source = srcdoc === undefined ? shownIn(parent, await requestHop(parent, request)) : { srcdoc };
  const seen = new Set<string>();
  while (source && !hasStopped(page)) {
    const document = await openDocument(page, source, embedding);
    await loadDocument(document);
    const refresh = refreshOf(document);
    // A frame that goes round in circles has nothing more to load.
    if (!refresh || seen.add(document.url).has(refresh.href)) return;
    enforce("redirects", seen.size);
    source = shownIn(
      parent,
      await requestHop(parent, { ...refresh, destination: request.destination, stage: request.stage }),
    );
  }
}

/** Undefined if the page stopped at its scripts. */
export async function loadDocument(document: OpenDocument): Promise<Styles | undefined> {
  document.page.hasScripts ||= runsScripts(document);
  if (hasStopped(document.page)) return undefined;
  const styling = applyStyles(frameOf(document));
  const [styles] = await Promise.all([
    styling,
    loadPreloads(document),
    loadScripts(document),
    loadImages(document, styling),
    loadOtherImages(document),
    loadMedia(document),
    styling.then((styles) => Promise.all(framesOf(document, styles).map((frame) => loadFrame(document, frame)))),
  ]);
  return styles;
}
