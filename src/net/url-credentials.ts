// The credentials that users put in their URLs: `user:pass@`, and tokens in the query.

import { unescape as percentDecode } from "node:querystring";
import { STAND_IN } from "./secrets.js";

export const SECRET_NAME =
  /token|secret|passw|bypass|credential|signature|api[-_]?key|^(authorization|cookie)$|(^|[-_])(jwt|pwd|pass|otp)$/i;
/** These also name ordinary things, as in `?session=keynote` and `?code=US`, so there the value's length decides. */
export const MAYBE_SECRET_NAME = /session|(^|[-_])(key|sig|auth|code|access|share)$/i;
const SHORTEST_BY_MAYBE_NAME = 10;

/** What one URL carried, for its own origin only. */
export interface Carried {
  origin: string;
  /** `user:password`. */
  login?: string;
  /** `name=value`, as written. */
  tokens: string[];
}

export interface UrlCredentials {
  /** Gives the address without its credentials, and keeps those. Anything but a URL stays as it is. */
  take(address: string, of: "site" | "page"): string;
  /** For a request that `page` makes. */
  for(url: URL, page: string | undefined): Omit<Carried, "origin">;
  all: Carried[];
}

export const nameOfPair = (pair: string): string => pair.split("=", 1).join("");

/** An origin's credentials also go to the same host over HTTPS, where sites send their visitors. */
export const covers = (origin: string, url: URL): boolean =>
  origin === url.origin || origin === url.origin.replace(/^https:/, "http:");

/** All of a site's query is taken as a token; of a page's, what is named like one or holds one of `secrets`. */
export function createUrlCredentials(secrets: readonly string[]): UrlCredentials {
  const all: Carried[] = [];
  const ofPage = new Map<string | undefined, Carried>();
  let ofSite: Carried | undefined;

  function isToken(pair: string): boolean {
    const name = nameOfPair(pair);
    if (SECRET_NAME.test(name) || secrets.some((secret) => percentDecode(pair).includes(secret))) return true;
    return MAYBE_SECRET_NAME.test(name) && pair.length - name.length > SHORTEST_BY_MAYBE_NAME;
  }

  return {
    all,
    take(address, of) {
      if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return address;
      const url = new URL(address);
      const pairs = url.search.slice(1).split("&").filter(Boolean);
      const tokens = of === "site" ? pairs : pairs.filter(isToken);
      const login = url.username || url.password ? percentDecode(`${url.username}:${url.password}`) : undefined;
      const carried = { origin: url.origin, login, tokens };
      if (!login && tokens.length === 0) {
        if (of === "page" && !ofPage.has(url.href)) ofPage.set(url.href, carried);
        return address;
      }
      all.push(carried);
      const rest = pairs.filter((pair) => !tokens.includes(pair));
      Object.assign(url, { username: "", password: "", search: rest.join("&") });
      if (of === "site") {
        ofSite = carried;
        return url.href;
      }
      // Pages that differ only by their tokens stay apart, under numbers.
      for (let number = 2; tokens[0] && `${ofPage.get(url.href)?.tokens ?? tokens}` !== `${tokens}`; number++)
        url.search = [...rest, `${nameOfPair(tokens[0])}=${STAND_IN}${number}`].join("&");
      ofPage.set(url.href, carried);
      return url.href;
    },
    for(url, page) {
      const fits = (carried: Carried | undefined): carried is Carried =>
        carried !== undefined && covers(carried.origin, url);
      const listed = [ofPage.get(url.href), ofPage.get(page)].filter(fits);
      const own = [...listed, ofSite].filter(fits);
      // A page that a crawl found has the token of the page that it started from. A listed one has its own, or none.
      const first = all.find(fits);
      return {
        login: [...own, first].find((carried) => carried?.login)?.login,
        tokens: own.find(({ tokens }) => tokens.length > 0)?.tokens ?? (listed.length > 0 ? [] : (first?.tokens ?? [])),
      };
    },
  };
}
