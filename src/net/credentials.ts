// Credentials are added below both engines, hop by hop, so that no redirect, Referer or script can carry them off.

import { unescape as percentDecode } from "node:querystring";
import type { HttpConfig, StorageState } from "../model/config.js";
import { type HttpRequest, isRedirect, type Reply } from "../model/http.js";
import { STAND_IN } from "./secrets.js";
import { covers, MAYBE_SECRET_NAME, nameOfPair, SECRET_NAME, type UrlCredentials } from "./url-credentials.js";

const SHORTEST_BY_ANY_NAME = 12;
/** What keeps pages apart that differ only by their tokens. */
const NUMBERED = new RegExp(`=${STAND_IN}\\d+$`);
/** Headers that say who is asking, and for what. Their values are all over a report. */
const PLAIN_HEADER = /^(referer|origin|host|accept.*|user-agent|cache-control|x-forwarded-(host|proto))$/;

/** The values that no output may hold. Settings such as `lang=en` travel the same ways, and are told apart by name and length. */
export function secretValues({ headers, storage }: HttpConfig, { all: fromUrls }: UrlCredentials): string[] {
  const named = [
    ...Object.entries(headers)
      .filter(([name]) => !PLAIN_HEADER.test(name))
      .flatMap(([name, value]) =>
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
    ...named
      .filter(
        ({ name, value }) =>
          SECRET_NAME.test(name) || MAYBE_SECRET_NAME.test(name) || value.length >= SHORTEST_BY_ANY_NAME,
      )
      .map(({ value }) => value),
    ...logins,
  ];
}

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
  fromUrls: UrlCredentials;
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
  // A browser's jar knows hosts, not origins, and would give the stored cookies to other ports and subdomains.
  const fromJar = (jarCookie?.split("; ") ?? []).filter(
    (pair) => trusted || !http.storage.cookies.some(({ name, value }) => pair === `${name}=${value}`),
  );
  const stored = trusted ? [...cookiesFor(url, http.storage), ...(givenCookie?.split(/;\s*/) ?? [])] : [];
  const cookie = [
    ...stored.filter((pair) => !fromJar.some((other) => nameOfPair(other) === nameOfPair(pair))),
    ...fromJar,
  ].join("; ");
  return {
    ...(login && { authorization: `Basic ${Buffer.from(login).toString("base64")}` }),
    ...headers,
    ...given,
    ...(cookie && { cookie }),
  };
}

/** Takes tokens and their stand-ins out of a URL, such as where a redirect leads. They are put back on the next hop, if that may have them. */
function withoutTokens(location: string, tokens: readonly string[]): string {
  const secret = new Set(tokens.map((token) => percentDecode(token)));
  return location.replace(/\?([^#]*)/, (_, query: string) => {
    const rest = query.split("&").filter((pair) => !secret.has(percentDecode(pair)) && !NUMBERED.test(pair));
    return rest.length > 0 ? `?${rest.join("&")}` : "";
  });
}

/** For one page. A URL's token goes with documents, as a link would carry it, or with no page with everything, for sitemaps. */
export function withCredentials(
  credentials: Credentials,
  page: string | undefined,
  download: (request: HttpRequest) => Promise<Reply>,
): (request: HttpRequest) => Promise<Reply> {
  let tradedForCookie = false;
  return async (request) => {
    const url = new URL(request.url);
    const { login, tokens } = credentials.fromUrls.for(url, page);
    const sendsTokens = tokens.length > 0 && !tradedForCookie && (page === undefined || request.type === "document");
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
