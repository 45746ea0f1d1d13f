// Credentials are added below both engines, hop by hop, so that no redirect, Referer or script can carry them off.
import { unescape as percentDecode } from "node:querystring";
import type { HttpConfig, StorageState } from "../model/config.js";
import { type HttpRequest, isRedirect, type Reply } from "../model/http.js";

/** What a URL that the user gave carried, for its own origin only. */
export interface UrlCredentials {
  /** The URL without them. */
  address: string;
  origin: string;
  /** `user:password`. */
  login?: string;
  /** `name=value`, as written. */
  tokens: string[];
}

export const SECRET_NAME =
  /token|secret|passw|bypass|credential|session|signature|api[-_]?key|^(key|sig|auth|authorization|cookie)$|[-_](key|auth|jwt)\b/i;

/** Splits a URL from its credentials. All of a site's query is taken as a token; of a page's, what is named like one. */
export function takeCredentials(
  address: string,
  of: "site" | "page",
  secrets: readonly string[],
): { address: string; taken?: UrlCredentials } {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return { address };
  const url = new URL(address);
  const pairs = url.search.slice(1).split("&").filter(Boolean);
  const isToken = (pair: string): boolean =>
    of === "site" ||
    SECRET_NAME.test(pair.split("=", 1).join("")) ||
    secrets.some((secret) => percentDecode(pair).includes(secret));
  const tokens = pairs.filter(isToken);
  const login = url.username || url.password ? percentDecode(`${url.username}:${url.password}`) : undefined;
  if (!login && tokens.length === 0) return { address };
  Object.assign(url, { username: "", password: "", search: pairs.filter((pair) => !isToken(pair)).join("&") });
  return { address: url.href, taken: { address: url.href, origin: url.origin, login, tokens } };
}

/** The values that no output may hold. Settings such as `lang=en` travel the same ways, and are told apart by name and length. */
export function secretValues({ headers, storage }: HttpConfig, fromUrls: readonly UrlCredentials[]): string[] {
  const named = [
    ...Object.entries(headers).flatMap(([name, value]) =>
      value.split(/;\s*/).map((part) => ({ name, value: part.replace(/^(\w+ +|[\w-]+=(?=[^=]))/, "") })),
    ),
    ...storage.cookies,
    ...storage.origins.flatMap(({ localStorage }) => localStorage),
    ...fromUrls.flatMap(({ tokens }) =>
      [...new URLSearchParams(tokens.join("&"))].map(([name, value]) => ({ name, value: value || name })),
    ),
  ];
  const logins = fromUrls.flatMap(({ login }) =>
    login ? [login, login.slice(login.indexOf(":") + 1) || login.slice(0, -1)] : [],
  );
  return [
    ...named.filter(({ name, value }) => SECRET_NAME.test(name) || value.length >= 12).map(({ value }) => value),
    ...logins,
  ];
}

/** An origin's credentials also go to the same host over HTTPS, where sites send their visitors. */
const covers = (origin: string, url: URL): boolean =>
  origin === url.origin || origin === url.origin.replace(/^https:/, "http:");

function cookiesFor(url: URL, { cookies }: StorageState): string[] {
  const fits = ({ domain, path }: StorageState["cookies"][number]): boolean =>
    (domain === "" || domain === url.hostname || (domain.startsWith(".") && `.${url.hostname}`.endsWith(domain))) &&
    `${url.pathname}/`.startsWith(path.replace(/\/?$/, "/"));
  return cookies.filter(fits).map(({ name, value }) => `${name}=${value}`);
}

export interface Credentials {
  http: HttpConfig;
  /** The origins that get `http.headers` and the cookies. */
  origins: readonly string[];
  fromUrls: readonly UrlCredentials[];
}

function headersFor(
  url: URL,
  request: HttpRequest,
  { http, origins }: Credentials,
  login?: string,
): Record<string, string> {
  const trusted = origins.some((origin) => covers(origin, url));
  const { cookie: givenCookie, ...given } = trusted ? http.headers : {};
  const { cookie: jarCookie, ...headers } = request.headers;
  const nameOf = (pair: string): string => pair.slice(0, pair.indexOf("="));
  // A browser's jar knows hosts, not origins, and would give the stored cookies to other ports and subdomains.
  const fromJar = (jarCookie?.split("; ") ?? []).filter(
    (pair) => trusted || !http.storage.cookies.some(({ name, value }) => pair === `${name}=${value}`),
  );
  const stored = trusted ? [...cookiesFor(url, http.storage), ...(givenCookie?.split(/;\s*/) ?? [])] : [];
  const cookie = [
    ...stored.filter((pair) => !fromJar.some((other) => nameOf(other) === nameOf(pair))),
    ...fromJar,
  ].join("; ");
  return {
    ...(login && { authorization: `Basic ${Buffer.from(login).toString("base64")}` }),
    ...headers,
    ...given,
    ...(cookie && { cookie }),
  };
}

/** Takes tokens out of where a redirect leads. They are put back on the next hop, if that may have them. */
function withoutTokens(location: string, tokens: readonly string[]): string {
  const secret = new Set(tokens.map((token) => percentDecode(token)));
  return location.replace(/\?([^#]*)/, (_, query: string) => {
    const rest = query.split("&").filter((pair) => !secret.has(percentDecode(pair)));
    return rest.length > 0 ? `?${rest.join("&")}` : "";
  });
}

/** For one page. A URL's token goes with documents, as a link would carry it, or with `everything`, for sitemaps. */
export function withCredentials(
  credentials: Credentials,
  tokensFor: "documents" | "everything",
  download: (request: HttpRequest) => Promise<Reply>,
): (request: HttpRequest) => Promise<Reply> {
  let tradedForCookie = false;
  return async (request) => {
    const url = new URL(request.url);
    const own = credentials.fromUrls.filter(({ origin }) => covers(origin, url));
    // In a list of URLs, each may have a token of its own.
    const { login, tokens = [] } = own.find(({ address }) => address === request.url) ?? own[0] ?? {};
    const sendsTokens =
      tokens.length > 0 && !tradedForCookie && (tokensFor === "everything" || request.type === "document");
    if (sendsTokens) url.search = [withoutTokens(url.search, tokens).slice(1), ...tokens].filter(Boolean).join("&");
    const reply = await download({
      ...request,
      url: sendsTokens ? url.href : request.url,
      headers: headersFor(url, request, credentials, login),
    });
    if (!sendsTokens || reply.kind !== "response" || !isRedirect(reply)) return reply;

    const location = withoutTokens(reply.headers.location ?? "", tokens);
    tradedForCookie = reply.setCookie.length > 0 && location === reply.headers.location;
    return { ...reply, headers: { ...reply.headers, location: location || url.pathname } };
  };
}
