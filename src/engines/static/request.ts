// One request of a document: its URL, what the document's policies say to it, and whether the answer may be read.

import { remember } from "../../common/collections.js";
import { enforce } from "../../common/enforce.js";
import { type Hop, type HttpResponse, isHttp, isOk, type ResourceType, withoutFragment } from "../../model/http.js";
import type { Discovery } from "../../model/page.js";
import type { Fetch } from "../../net/session.js";
import { isBlank, REFERRER_POLICY } from "./attributes.js";
import { dataResponse } from "./data-url.js";
import type { Loaded, Wanted } from "./frame.js";
import { mergeShown } from "./graph.js";
import { passesCors, passesIntegrity, securedUrl } from "./policy/access.js";
import { allowsUrl } from "./policy/csp.js";
import { baseAt, type From, hasStopped, inForce, lineage, type OpenDocument, type PageState } from "./state.js";
import { resolveUrl } from "./url.js";

export interface Request extends Wanted {
  /** Sec-Fetch-Dest, where the type does not tell it. */
  destination?: string;
  /** The directive of Content-Security-Policy that governs, where the type does not tell it. */
  directive?: string;
  /** In place of the element's: `nonce`, `crossorigin`, `integrity` and `referrerpolicy`. */
  attributes?: Record<string, string | undefined>;
}

const DIRECTIVES: Record<ResourceType, string> = {
  document: "frame-src",
  script: "script-src-elem",
  stylesheet: "style-src-elem",
  image: "img-src",
  font: "font-src",
  media: "media-src",
  other: "default-src",
};

/** A line break and a `<` give away an attribute whose quote was never closed. */
const isDangling = (href: string): boolean => href.includes("<") && /[\n\r\t]/.test(href) && !/^\s*data:/i.test(href);

/** The absolute URL that a request is for. */
export function urlOf(
  document: OpenDocument,
  { href, base, element }: Pick<Wanted, "href" | "base" | "element">,
): string | undefined {
  if (isBlank(href) || isDangling(href)) return undefined;
  return resolveUrl(href, base ?? baseAt(document, element), document.encoding);
}

/** The request's edge in the graph. A document with no request of its own asks from its place in its parent. */
export function discoveryOf(document: OpenDocument, request: Request): Discovery {
  const { href, base, element, destination, directive, attributes, ...fields } = request;
  const initiator = fields.initiator && isHttp(fields.initiator) ? fields.initiator : document.url;
  const host = document.embedding?.discovery;
  const discovery = Object.assign(fields, { initiator, stage: host?.stage ?? fields.stage });
  if (host && !document.response && initiator === document.url) {
    const cause = discovery.cause === "style" ? "style" : "element";
    Object.assign(discovery, { cause, offset: host.offset, inBody: host.inBody, blocks: undefined });
  }
  return discovery;
}

export async function fetchAndNote(page: PageState, discovery: Discovery, fetch: Fetch, key?: string): Promise<Hop[]> {
  const send = (): Promise<Hop[]> => page.session.fetch(fetch);
  const hops = await (key === undefined ? send() : remember(page.fetches, key, send));
  page.asked.push({ discovery, hops });
  return hops;
}

function noteRequested({ requested }: OpenDocument, { element, href, cause }: Request): void {
  if (!element || cause !== "markup") return;
  const offset = element.startIndex ?? 0;
  requested.set(offset, requested.get(offset)?.concat(href) ?? [href]);
}

/** The last hop, whatever its status. Undefined if the request was not made, or the page may not read the answer. */
export async function requestHop(document: OpenDocument, request: Request): Promise<Hop | undefined> {
  const { page, origin } = document;
  const { type, element } = request;
  noteRequested(document, request);
  const written = urlOf(document, request);
  if (written === undefined || hasStopped(page)) return undefined;

  const at =
    request.cause === "header" ? -1 : request.cause === "style" ? undefined : (element?.startIndex ?? undefined);
  const policies = inForce(document.policies, at);
  const attributes = request.attributes ?? (request.cause === "style" ? undefined : element?.attribs) ?? {};
  const { nonce, crossorigin, referrerpolicy = "" } = attributes;
  const integrity = type === "script" || type === "stylesheet" ? attributes.integrity : undefined;
  const credentials = { nonce, integrity, isModulePreload: request.via?.includes("rel=modulepreload") };
  const directive = request.directive ?? DIRECTIVES[type];
  const isSecure = lineage(document).some(({ url }) => url.startsWith("https:"));
  const url = securedUrl(withoutFragment(written), type, isSecure, policies);
  if (url === undefined || !allowsUrl(policies, directive, url, credentials)) return undefined;
  if (url.startsWith("data:")) {
    const reply = dataResponse(url);
    return reply && { url, reply };
  }
  // `file:` goes on, to be listed as refused. An address with a password in it, Chromium refuses itself.
  if (isHttp(url) ? /^https?:\/\/[^/]*@/.test(url) : !url.startsWith("file:")) return undefined;

  const isOwn = (address: string): boolean => address.startsWith(`${origin}/`);
  const usesCors = type !== "document" && (type === "font" || request.anonymous === true || crossorigin !== undefined);
  const withCredentials = crossorigin?.toLowerCase() === "use-credentials";
  const anonymous = usesCors && !withCredentials;
  const isReadable = (reply: HttpResponse): boolean => !usesCors || passesCors(reply, origin, withCredentials);
  const discovery = discoveryOf(document, request);
  discovery.anonymous = anonymous && !isOwn(url) ? true : undefined;
  // A stylesheet does not take on its document's referrer policy, as a module does.
  const isFromSheet = discovery.initiator !== document.url && !request.anonymous;
  const fetch: Fetch = {
    url,
    type,
    destination: request.destination,
    anonymous,
    referrer: discovery.initiator,
    referrerPolicy: REFERRER_POLICY.test(referrerpolicy)
      ? referrerpolicy.toLowerCase()
      : inForce(isFromSheet ? [] : document.referrerPolicies, at).at(-1),
    allows: (next, redirect) =>
      (redirect.reply.kind !== "response" || isOwn(redirect.url) || isReadable(redirect.reply)) &&
      securedUrl(next, type, isSecure, policies) !== undefined &&
      allowsUrl(policies, directive, next, { ...credentials, redirected: true }),
  };
  const key = [
    url,
    type,
    usesCors,
    anonymous,
    isSecure,
    fetch.referrerPolicy,
    ...policies.map(({ text }) => text),
  ].join("\n");
  const hops = await fetchAndNote(page, discovery, fetch, key);

  const last = hops.at(-1);
  if (last?.reply.kind !== "response") return last;
  const isForeign = hops.some((hop) => !isOwn(hop.url));
  if (isForeign && !isReadable(last.reply)) return undefined;
  return passesIntegrity(integrity, last.reply, usesCors || !isForeign) ? last : undefined;
}

/** Undefined unless the answer is 2xx and the page may read it. */
export async function load(document: OpenDocument, request: Request): Promise<Loaded | undefined> {
  const hop = await requestHop(document, request);
  return hop && isOk(hop.reply) ? { url: hop.url, response: hop.reply } : undefined;
}

/** Of the requests that say the same under the same settings, the first stands for all: a page may have a million. */
export function distinct(document: OpenDocument, requests: Iterable<Request>): Request[] {
  const settings: From<unknown>[] = [...document.bases, ...document.policies, ...document.referrerPolicies];
  const firsts = new Map<string, Request>();
  for (const request of requests) {
    const { href, via, stage, blocks, offset = 0, element, attributes = element?.attribs } = request;
    // An image in a `data:` URL weighs nothing, and leads to nothing.
    if (request.type === "image" && href.startsWith("data:")) continue;
    const { as, crossorigin, nonce, integrity, referrerpolicy } = attributes ?? {};
    const how = `${via} ${stage} ${blocks} ${as} ${crossorigin} ${nonce} ${integrity} ${referrerpolicy}`;
    const key = `${href.replace(/#.+/s, "#")} ${inForce(settings, offset).length} ${how}`;
    const first = firsts.get(key);
    if (first) {
      noteRequested(document, request);
      first.shown &&= mergeShown([first, request]);
    } else enforce("requestsPerPage", firsts.set(key, request).size);
  }
  return [...firsts.values()];
}

export const loadAll = (document: OpenDocument, requests: Iterable<Request>): Promise<unknown> =>
  Promise.all(distinct(document, requests).map((request) => load(document, request)));
