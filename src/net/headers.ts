// The request headers that Chromium sends. Servers choose formats, and turn robots away, by them.
import { CHROME_VERSION, type Device } from "../model/device.js";
import type { Hop, ResourceType } from "../model/http.js";
import { siteOf } from "./party.js";

export interface Fetch {
  url: string;
  type: ResourceType;
  /** The URL of the document, stylesheet or module that asks. */
  referrer?: string;
  referrerPolicy?: string;
  /** Sec-Fetch-Dest, where the type does not tell it: `iframe`, `video`, `json`. Or `prefetch`. */
  destination?: string;
  /** A CORS request that gives cookies to its own origin only. */
  anonymous?: boolean;
  /** Asked before each redirect is followed. */
  allows?(url: string, redirect: Hop): boolean;
}

const DOCUMENT =
  "text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,image/apng,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7";
/** By destination, or else by type. */
const ACCEPT: Record<string, string | undefined> = {
  document: DOCUMENT,
  prefetch: DOCUMENT,
  json: "application/json,*/*;q=0.5",
  stylesheet: "text/css,*/*;q=0.1",
  image: "image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8",
};
const DESTINATIONS: Partial<Record<ResourceType, string>> = { stylesheet: "style", media: "video", other: "empty" };
const LONGEST_REFERER = 4096;

export const destinationOf = ({ destination, type }: Fetch): string => destination ?? DESTINATIONS[type] ?? type;

export const isTrustworthy = ({ protocol, hostname }: URL): boolean =>
  protocol === "https:" || /(^|\.)localhost$|^127\.[\d.]+$|^\[::1\]$/.test(hostname);

function refererFor(url: URL, from: URL, policy: string | undefined): string | undefined {
  const origin = `${from.origin}/`;
  const full = from.href.length > LONGEST_REFERER ? origin : from.origin + from.pathname + from.search;
  const [same, downgrade] = [from.origin === url.origin, from.protocol === "https:" && !isTrustworthy(url)];
  switch (policy) {
    case "no-referrer":
      return undefined;
    case "unsafe-url":
      return full;
    case "origin":
      return origin;
    case "same-origin":
      return same ? full : undefined;
    case "origin-when-cross-origin":
      return same ? full : origin;
    case "strict-origin":
      return downgrade ? undefined : origin;
    case "no-referrer-when-downgrade":
      return downgrade ? undefined : full;
    default:
      return same ? full : downgrade ? undefined : origin;
  }
}

function relation(url: URL, from: URL | undefined): string {
  if (!from) return "none";
  if (from.origin === url.origin) return "same-origin";
  return siteOf(from.href) === siteOf(url.href) ? "same-site" : "cross-site";
}

/** `page` is the top frame's URL, once there is one. */
export function browserHeaders(url: URL, fetch: Fetch, device: Device, page: URL | undefined): Record<string, string> {
  const from = fetch.referrer?.startsWith("http") ? new URL(fetch.referrer) : undefined;
  const referer = from && refererFor(url, from, fetch.referrerPolicy);
  const navigates = fetch.type === "document";
  const prefetches = fetch.destination === "prefetch";
  const cors = fetch.anonymous || fetch.type === "font";
  return {
    "user-agent": device.userAgent,
    accept: ACCEPT[fetch.destination ?? ""] ?? ACCEPT[fetch.type] ?? "*/*",
    "accept-language": "en-US,en;q=0.9",
    ...(referer && { referer }),
    ...(cors && page && { origin: page.origin }),
    ...(navigates && { "upgrade-insecure-requests": "1" }),
    ...(prefetches && { "sec-purpose": "prefetch" }),
    ...(isTrustworthy(url) && {
      "sec-ch-ua": `"Chromium";v="${CHROME_VERSION}", "Not_A Brand";v="24"`,
      "sec-ch-ua-mobile": device.mobile ? "?1" : "?0",
      "sec-ch-ua-platform": device.mobile ? '"Android"' : '"Windows"',
      "sec-fetch-dest": prefetches ? "empty" : destinationOf(fetch),
      "sec-fetch-mode": navigates ? "navigate" : cors ? "cors" : "no-cors",
      "sec-fetch-site": relation(url, from),
    }),
  };
}
