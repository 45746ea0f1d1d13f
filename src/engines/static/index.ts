// The static engine: what Chromium would load if scripts were downloaded but did nothing.

import { enforce } from "../../common/enforce.js";
import { countCss } from "../../css/counts.js";
import { type Hop, isOk } from "../../model/http.js";
import type { Discovery } from "../../model/page.js";
import type { DocumentFacts, Visit, VisitRequest } from "../../model/visit.js";
import { openSession } from "../../net/session.js";
import { isHtmlResponse, replacesDocument } from "../response.js";
import { keyword, wordsOf } from "./attributes.js";
import { measureContent } from "./content.js";
import { loadDocument } from "./document.js";
import { loadIcon } from "./elements/icon.js";
import { connectionHintsOf } from "./elements/preconnects.js";
import { loadsOf } from "./graph.js";
import { openDocument } from "./open.js";
import { named } from "./outline.js";
import { childText, isHtml } from "./parse/tree.js";
import { fetchAndNote } from "./request.js";
import { hasStopped, type OpenDocument, type PageState } from "./state.js";
import type { Styles } from "./style/index.js";

async function factsOf(document: OpenDocument, styles: Styles | undefined, expect: string[]): Promise<DocumentFacts> {
  const { outline, markup, page } = document;
  const title = named(outline, "title").find(({ element, scope }) => isHtml(element) && scope === markup.root);
  const passwords = named(outline, "input").filter(({ element }) => keyword(element, "type") === "password");
  return {
    // A copy: a slice would keep all of the source in memory.
    title: structuredClone(wordsOf(title && childText(title.element)).join(" ")),
    source: measureContent(markup),
    hasScripts: page.hasScripts,
    hasLoginForm: passwords.some(({ element }) => styles?.isRendered(element) ?? true),
    unmatched: expect.length > 0 ? (await import("./expect.js")).unmatchedIn(markup.root, expect) : [],
    hints: connectionHintsOf(document),
    css: countCss(styles?.sheets ?? []),
  };
}

async function navigate(page: PageState, start: string, expect: string[]): Promise<Pick<Visit, "final" | "document">> {
  let url = start;
  let discovery: Discovery = { type: "document", cause: "navigation", priority: "highest" };
  let stay: (() => Promise<Pick<Visit, "final" | "document">>) | undefined;
  for (let refreshes = 0; ; refreshes++) {
    enforce("redirects", refreshes);
    const hops = await fetchAndNote(page, discovery, { url, type: "document", referrer: discovery.initiator });
    const final = hops.at(-1) as Hop;
    if (stay && isOk(final.reply) && !replacesDocument(final.reply)) return stay();
    if (!isOk(final.reply) || !isHtmlResponse(final.reply)) return { final };
    const document = await openDocument(page, { url: final.url, response: final.reply });
    const { refresh } = document;
    const [styles] = await Promise.all([loadDocument(document), refresh ?? loadIcon(document)]);
    stay = async () => ({ final, document: await factsOf(document, styles, expect) });
    if (!refresh || hasStopped(page)) return stay();
    ({ href: url, ...discovery } = refresh);
  }
}

/** With `stopAtScripts` it requests nothing more once it knows that the page has scripts. */
export async function visitStatically(request: VisitRequest, { stopAtScripts = false } = {}): Promise<Visit> {
  const { url, device, send, expect } = request;
  const page: PageState = {
    device,
    session: openSession(send, device),
    asked: [],
    fetches: new Map(),
    frames: 0,
    elements: 0,
    hasScripts: false,
    stopAtScripts,
    refused: false,
  };
  try {
    return { engine: "static", ...(await navigate(page, url, expect)), loads: loadsOf(page.asked) };
  } catch (error) {
    page.refused = true;
    throw error;
  }
}
