// Between URLs and a site's paths.
import type { Site } from "../model/site.js";

/** The same for the http, https and `www.` spellings of a host. */
export const hostOf = ({ host }: URL): string => host.replace(/^www\./, "");

export const withSlash = (text: string): string => text.replace(/\/?$/, "/");

/** A URL's path and query from `base` on, if it lies there under any spelling of the host. */
export function pathUnder(base: string, address: string): string | undefined {
  const [root, url] = [new URL(base), new URL(address)];
  if (hostOf(root) !== hostOf(url) || !`${url.pathname}/`.startsWith(root.pathname)) return undefined;
  return (url.pathname.slice(root.pathname.length - 1) || "/") + url.search + routeOf(url);
}

/** The fragment, where it is a single-page app's route and not a place in a page. */
export const routeOf = ({ hash }: URL): string => (/^#[/!]./.test(hash) ? hash : "");

/** Joined as text, so that a path that starts with `//` cannot name another host. */
export const urlAt = ({ base }: Site, path: string): string => new URL(base + path.replace(/^\//, "")).href;

/** The site at a URL: `/docs`, `/docs/` and `/docs/index.html` all mean `/docs/`. */
export function siteAt(address: string): Site {
  const { origin, pathname } = new URL(address);
  return { base: origin + withSlash(pathname.replace(/[^/]*\.(x?html?|php|aspx?|jsp)$/i, "")) };
}

const LOCAL_NAME = /^[^.:]+$|\.(localhost|local|internal|test)$/;
const LOCAL_ADDRESS = /^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[(::1?|f[cd][\da-f]{2}:.*)\]$/;

/** On this machine or its network, going by the name alone, so that the answer is the same everywhere. */
export const isLocal = ({ hostname }: URL): boolean => LOCAL_NAME.test(hostname) || LOCAL_ADDRESS.test(hostname);

const HOST_FIRST =
  /^(?:localhost|[^\s/:@?#]+(?=:\d)|\[[\da-f:]+\]|[\d.]{7,15}|(?:[\p{L}\d_-]+\.)+\p{L}[\p{L}\d-]+)(?::\d+)?(?:[/?#]|$)/iu;

/** The URL that was meant by `https://example.com`, `example.com/a` or `localhost:3000`, if it is one. */
export function typedUrl(text: string): string | undefined {
  if (/^https?:\/\/[^/]/i.test(text)) return URL.canParse(text) ? new URL(text).href : undefined;
  if (!HOST_FIRST.test(text) || !URL.canParse(`http://${text}`)) return undefined;
  const url = new URL(`http://${text}`);
  const plain = url.port !== "443" && (isLocal(url) || /^[^/]*:\d/.test(text));
  return plain ? url.href : new URL(`https://${text}`).href;
}

/** How many folders deep a site may stand on its host. */
const DEEPEST_BASE = 8;

/** Each way to read a path as a site's base and a path from there on, the shortest base first. */
export function splitsOf(pathname: string): { prefix: string; rest: string }[] {
  const slashes = [...pathname.matchAll(/\//g)].slice(0, DEEPEST_BASE + 1);
  return slashes.map(({ index }) => ({ prefix: pathname.slice(0, index + 1), rest: pathname.slice(index) }));
}
