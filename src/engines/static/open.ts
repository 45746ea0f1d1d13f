// From a response to a parsed document, with the settings that its headers and <meta> elements give it.

import type { Element } from "domhandler";
import { enforce } from "../../common/enforce.js";
import { type HttpResponse, isHttp } from "../../model/http.js";
import { isXml } from "../response.js";
import { keywords, REFERRER_POLICY } from "./attributes.js";
import { allMetas, metas, named, outlineOf } from "./outline.js";
import { decodeDocument } from "./parse/decode.js";
import { parseHtml } from "./parse/html.js";
import { allowsUrl, parsePolicies } from "./policy/csp.js";
import { refreshOf } from "./refresh.js";
import { type Embedding, type From, inForce, type OpenDocument, type PageState } from "./state.js";
import { resolveUrl } from "./url.js";
import { viewportContent, viewportOf } from "./viewport.js";

/** An answer, or the text of `srcdoc`. */
export type Source = { url: string; response: HttpResponse } | { srcdoc: string };

const OLD_REFERRER_POLICIES = new Map([
  ["never", "no-referrer"],
  ["always", "unsafe-url"],
  ["default", "strict-origin-when-cross-origin"],
  ["origin-when-crossorigin", "origin-when-cross-origin"],
]);

const fromStart = <T>(values: T[]): From<T>[] => values.map((value) => ({ offset: -1, value }));
const from = <T>(element: Element, value: T): From<T> => ({ offset: element.startIndex ?? 0, value });

/** What `<meta>` and `<base>` say applies to the elements after them. */
function applyMetadata(document: OpenDocument): void {
  const { outline, markup, url, policies, referrerPolicies, bases } = document;
  for (const meta of metas(outline, markup.root, "http-equiv", "content-security-policy"))
    if ((meta.parent as Element).name === "head")
      for (const policy of parsePolicies(meta.attribs.content ?? "", url)) policies.push(from(meta, policy));
  for (const meta of metas(outline, markup.root, "name", "referrer")) {
    const value = (meta.attribs.content ?? "").toLowerCase();
    const policy = OLD_REFERRER_POLICIES.get(value) ?? value;
    if (REFERRER_POLICY.test(policy) && policy !== referrerPolicies.at(-1)?.value)
      referrerPolicies.push(from(meta, policy));
  }
  enforce("policiesPerDocument", Math.max(policies.length, referrerPolicies.length));
  const base = named(outline, "base").find(
    ({ element, scope }) => scope === markup.root && "href" in element.attribs,
  )?.element;
  const href = base && resolveUrl(base.attribs.href ?? "", bases[0]?.value ?? url, document.encoding);
  if (
    base &&
    href &&
    !/^(data|javascript):/.test(href) &&
    allowsUrl(inForce(policies, base.startIndex ?? 0), "base-uri", href)
  )
    bases.push(from(base, href));
}

export async function openDocument(page: PageState, source: Source, embedding?: Embedding): Promise<OpenDocument> {
  const parent = embedding?.parent;
  const [address, response] = "srcdoc" in source ? ["about:srcdoc"] : [source.url, source.response];
  // `srcdoc` and `data:` documents take their parent's address and policies.
  const lender = isHttp(address) ? undefined : parent;
  const url = lender?.url ?? address;
  const policies = lender
    ? inForce(lender.policies)
    : parsePolicies(response?.headers["content-security-policy"] ?? "", url);
  if (embedding?.policy) policies.push(...parsePolicies(embedding.policy, url));
  const sandboxes = [embedding?.sandbox, ...policies.map(({ directives }) => directives.get("sandbox"))];
  const allows = (right: string): boolean =>
    sandboxes.every((rights) => !rights || keywords(rights.join(" ")).includes(right));
  const scripting = (parent?.scripting ?? true) && allows("allow-scripts");
  const isOpaque = parent?.origin === "null" || address.startsWith("data:") || !allows("allow-same-origin");
  const origin = isOpaque ? "null" : new URL(url).origin;

  const { text, encoding } =
    "srcdoc" in source
      ? { text: source.srcdoc, encoding: "UTF-8" }
      : decodeDocument(source.response, parent?.origin === origin ? parent.encoding : undefined);
  const markup =
    response && isXml(response) ? (await import("./parse/xml.js")).parseXml(text) : parseHtml(text, scripting);
  markup.quirks &&= !("srcdoc" in source);
  page.elements += markup.elementCount;
  enforce("elementsPerPage", page.elements);

  const outline = outlineOf(markup);
  enforce("loadingTags", outline.found.length);
  const referrerHeader = (response?.headers["referrer-policy"] ?? "").toLowerCase().split(/\s*,\s*/);
  const document: OpenDocument = {
    page,
    embedding,
    url,
    response: lender ? undefined : response,
    origin,
    encoding,
    markup,
    outline,
    viewport:
      embedding?.viewport ?? viewportOf(page.device, viewportContent(markup.doctype, allMetas(outline, markup.root))),
    viewportFrom: embedding ? 0 : (metas(outline, markup.root, "name", "viewport")[0]?.startIndex ?? 0),
    scripting,
    requested: new Map(),
    bases: fromStart(lender && "srcdoc" in source ? inForce(lender.bases).slice(-1) : [address]),
    policies: fromStart(policies.filter(({ directives }) => directives.size > 0)),
    referrerPolicies: fromStart(
      lender ? inForce(lender.referrerPolicies) : referrerHeader.filter((word) => REFERRER_POLICY.test(word)),
    ),
  };
  applyMetadata(document);
  document.refresh = refreshOf(document);
  return document;
}
