// Speculation rules, as far as they fetch pages with no move of the visitor's: those that are `immediate`.
// https://html.spec.whatwg.org/#speculative-loading

import { type CheerioAPI, load as query } from "cheerio/slim";
import type { Element } from "domhandler";
import { isObject, parseJson } from "../../../common/json.js";
import { isHttp, mimeTypeOf, withoutFragment, withoutQuery } from "../../../model/http.js";
import { isTrustworthy } from "../../../net/headers.js";
import { placed } from "../outline.js";
import { childText } from "../parse/tree.js";
import { load, loadAll, type Request, urlOf } from "../request.js";
import { baseAt, type OpenDocument } from "../state.js";
import type { Styles } from "../style/index.js";
import { resolveUrl } from "../url.js";
import { FOR_LATER } from "./preloads.js";
import type { Script } from "./scripts.js";

const RULE_KEYS =
  /^(source|urls|where|requires|target_hint|referrer_policy|relative_to|eagerness|expects_no_vary_search|tag)$/;
/** How many pages Chromium fetches at once. */
const MOST = { prefetch: 50, prerender: 10 };

interface Link {
  element: Element;
  url: string;
}

const listOf = (value: unknown): unknown[] => [value ?? []].flat();
const textsOf = (value: unknown): string[] => listOf(value).filter((item) => typeof item === "string");

/** A URL pattern whose only wildcard is `*`. */
function fitsPattern(pattern: string, url: string, base: string): boolean {
  const [first = "", ...parts] = (resolveUrl(pattern, base) ?? "\0").split("*");
  const text = pattern.includes("?") ? url : withoutQuery(url);
  if (parts.length === 0 || !text.startsWith(first)) return text === first;
  const last = parts.pop() ?? "";
  let at = first.length;
  for (const part of parts) {
    at = text.indexOf(part, at) + part.length;
    if (at < part.length) return false;
  }
  return text.slice(at).endsWith(last);
}

function linksWhere($: CheerioAPI, links: Link[], where: unknown, base: string): Link[] {
  if (!isObject(where)) return links;
  const among = (some: Link[], inner: unknown): Link[] => linksWhere($, some, inner, base);
  if ("and" in where) return listOf(where.and).reduce(among, links);
  if ("href_matches" in where)
    return links.filter(({ url }) => textsOf(where.href_matches).some((pattern) => fitsPattern(pattern, url, base)));
  if ("selector_matches" in where) {
    const matched = new Set($.root().find(textsOf(where.selector_matches).join()).toArray());
    return links.filter(({ element }) => matched.has(element));
  }
  const named = new Set(listOf(where.or ?? where.not).flatMap((inner) => among(links, inner)));
  return links.filter((link) => named.has(link) !== "not" in where);
}

function urlsOf(document: OpenDocument, styles: Styles, rule: unknown, base: string): string[] {
  if (!isObject(rule) || !Object.keys(rule).every((key) => RULE_KEYS.test(key))) return [];
  if ((rule.eagerness ?? ("urls" in rule ? "immediate" : "conservative")) !== "immediate") return [];
  const from = rule.relative_to === "document" ? baseAt(document) : base;
  if ("urls" in rule) return textsOf(rule.urls).flatMap((href) => resolveUrl(href, from) ?? []);
  const $ = query(document.markup.root);
  const links = $("a[href], area[href]")
    .toArray()
    .filter((element) => styles.isRendered(element))
    .map((element) => ({ element, url: withoutFragment(urlOf(document, { href: element.attribs.href ?? "" }) ?? "") }));
  try {
    return linksWhere($, links, rule.where, from).map(({ url }) => url);
  } catch {
    // A rule with a broken selector is dropped.
    return [];
  }
}

export async function loadSpeculations(document: OpenDocument, scripts: Script[], styles: Styles): Promise<unknown> {
  if (document.embedding || !isTrustworthy(new URL(document.url))) return undefined;
  const sets: { text: string; base: string; place: Partial<Request> }[] = scripts.map((script) => ({
    text: childText(script.element),
    base: baseAt(document, script.element),
    place: placed(script, {}),
  }));
  for (const [, href = ""] of (document.response?.headers["speculation-rules"] ?? "").matchAll(/"([^"]*)"/g)) {
    const fields = { type: "other", cause: "header", via: "Speculation-Rules", priority: "low" } as const;
    const file = await load(document, { ...fields, href, base: document.url, anonymous: true });
    if (file && mimeTypeOf(file.response) === "application/speculationrules+json")
      sets.push({ text: new TextDecoder().decode(file.response.body), base: file.url, place: { initiator: file.url } });
  }
  const requests = Object.entries(MOST).flatMap(([action, most]) => {
    const wanted = new Map<string, Request>();
    for (const { text, base, place } of sets) {
      const json = parseJson(text);
      for (const rule of listOf(isObject(json) ? json[action] : []))
        for (const href of urlsOf(document, styles, rule, base).map(withoutFragment))
          if (isHttp(href) && href !== document.url && wanted.size < most && !wanted.has(href))
            wanted.set(href, { ...FOR_LATER, ...place, href, cause: "element", via: "speculation rules" });
    }
    return [...wanted.values()];
  });
  return loadAll(document, requests);
}
