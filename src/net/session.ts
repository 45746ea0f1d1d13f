// What a browser adds on top of single hops: headers, cookies and redirects. The static engine and the crawler use it.

import type { CookieJar } from "tough-cookie";
import type { Device } from "../model/device.js";
import { type Hop, redirectTarget, type Send, withoutFragment } from "../model/http.js";
import { LIMITS } from "../model/limits.js";
import { browserHeaders, destinationOf, type Fetch } from "./headers.js";
import { siteOf } from "./party.js";

export type { Fetch };

export interface Session {
  /** Every hop, in order. The last is the answer. */
  fetch(fetch: Fetch): Promise<Hop[]>;
}

export const TOO_MANY = `redirects in a loop, or more than the limit of ${LIMITS.redirects} times`;

/** A new jar: the old one may be in use for other requests. */
async function withCookies(jar: CookieJar | undefined, url: string, setCookie: readonly string[]): Promise<CookieJar> {
  const { CookieJar } = await import("tough-cookie");
  const next = jar?.cloneSync() ?? new CookieJar(undefined, { looseMode: true });
  for (const header of setCookie) next.setCookieSync(header, url, { ignoreError: true });
  return next;
}

/** For one page. */
export function openSession(send: Send, device: Device): Session {
  // A request carries the cookies set on the way to it, and not those of a sibling that happened to arrive first.
  const jarAfter = new Map<string | undefined, CookieJar | undefined>();
  let page: { url: URL; jar?: CookieJar } | undefined;

  return {
    async fetch(fetch) {
      const isTop = destinationOf(fetch) === "document";
      const hops: Hop[] = [];
      let jar = jarAfter.get(fetch.referrer) ?? page?.jar;
      let url: string | undefined = withoutFragment(fetch.url);
      while (url !== undefined) {
        if (hops.length > LIMITS.redirects) return [...hops, { url, reply: { kind: "failure", message: TOO_MANY } }];
        const parsed: URL = new URL(url);
        const headers = browserHeaders(parsed, fetch, device, page?.url);
        const credentialed = !fetch.anonymous || parsed.origin === page?.url.origin;
        if (jar && credentialed && parsed.protocol.startsWith("http")) {
          const sameSite = isTop || !page || siteOf(url) === siteOf(page.url.href);
          const cookies = jar
            .getCookiesSync(url, { sort: true })
            .filter((cookie) => sameSite || cookie.sameSite === "none");
          if (cookies.length > 0) headers.cookie = cookies.map((cookie) => cookie.cookieString()).join("; ");
        }
        const hop: Hop = { url, reply: await send({ url, method: "GET", headers, type: fetch.type }) };
        hops.push(hop);
        if (credentialed && hop.reply.kind === "response" && hop.reply.setCookie.length > 0)
          jar = await withCookies(jar, url, hop.reply.setCookie);
        if (jar) jarAfter.set(url, jar);
        if (isTop) page = { url: parsed, jar };
        url = redirectTarget(hop);
        if (url !== undefined && fetch.allows?.(url, hop) === false) break;
      }
      return hops;
    },
  };
}
