// Loads a site's sitemaps. They name production's addresses, also when the site is a preview or a local build.

import { formatNumber } from "../../common/format.js";
import { LimitError, UserError } from "../../model/errors.js";
import { type Hop, isOk } from "../../model/http.js";
import { LIMITS } from "../../model/limits.js";
import type { Site } from "../../model/site.js";
import { isUrl } from "../paths.js";
import { hostOf, splitsOf, urlAt } from "../urls.js";
import { describeReply, type Look } from "./look.js";
import { obeysRobots } from "./robots.js";
import { parseSitemap, type Sitemap } from "./sitemap-format.js";

const AT_ONCE = 4;
const FIX = "Mend it, name another with `sitemap`, or set `sitemap: false` to crawl.";

export interface Listing {
  /** The sitemaps that were asked for. */
  sources: string[];
  pages: URL[];
}

export interface SitemapSource {
  url: string;
  /** `named` by the user, so loaded from that very address. A `guess` need not exist. */
  kind: "named" | "listed" | "guess";
}

/** The site's own copy of a sitemap comes first, so that a preview is not judged by production's pages. */
function placesOf(site: Site, { url, kind }: SitemapSource): string[] {
  const parsed = new URL(url);
  const own = new URL(site.base);
  if (kind !== "listed" || parsed.origin === own.origin) return [url];
  const copies = splitsOf(parsed.pathname).map(({ rest }) => urlAt(site, rest + parsed.search));
  // A public site may keep its sitemaps on another host.
  const elsewhere = obeysRobots(site) && hostOf(parsed) !== hostOf(own) ? [url] : [];
  return [...new Set([own.origin + parsed.pathname + parsed.search, ...copies, ...elsewhere])];
}

async function load(site: Site, look: Look, source: SitemapSource): Promise<(Sitemap & { url: string }) | undefined> {
  let first: Hop | undefined;
  for (const place of placesOf(site, source)) {
    const follows = source.kind === "named" || obeysRobots(site) ? () => true : undefined;
    const hop = await look(place, "other", follows);
    const { reply } = hop;
    const sitemap = isOk(reply) ? parseSitemap(reply.body, place) : undefined;
    if (sitemap) return { ...sitemap, url: hop.url };
    if (reply.kind === "failure") throw new UserError(`The sitemap ${place} ${describeReply(reply)}. ${FIX}`);
    first ??= { url: place, reply };
  }
  if (source.kind === "guess" || !first) return undefined;
  const problem = isOk(first.reply)
    ? "is no sitemap: it holds neither a <urlset> nor a list of URLs"
    : describeReply(first.reply);
  throw new UserError(`The sitemap ${first.url} ${problem}. ${FIX}`);
}

function resolved(entry: string, sitemap: string): URL {
  const url =
    (isUrl(entry) || /^[./]/.test(entry)) && URL.canParse(entry, sitemap) ? new URL(entry, sitemap) : undefined;
  if (url) return Object.assign(url, { username: "", password: "" });
  throw new UserError(`The sitemap ${sitemap} lists "${entry.slice(0, 80)}", which is no http or https URL. ${FIX}`);
}

/** Undefined if the sources were guesses, and none of them exists. */
export async function readSitemaps(
  site: Site,
  look: Look,
  sources: readonly SitemapSource[],
): Promise<Listing | undefined> {
  const queue = [...new Map(sources.map((source) => [source.url, source])).values()];
  const seen = new Set(queue.map(({ url }) => url));
  const listing: Listing = { sources: [], pages: [] };
  const tooMany = (limit: number, what: string): LimitError =>
    new LimitError(
      `The sitemaps list more than the limit of ${formatNumber(limit)} ${what}. Name some with \`sitemap\`.`,
    );

  while (queue.length > 0) {
    if (seen.size > LIMITS.sitemapFiles) throw tooMany(LIMITS.sitemapFiles, "sitemaps");
    const batch = queue.splice(0, AT_ONCE);
    // All are waited for, so that of two failures the same one is reported each time.
    const results = await Promise.allSettled(batch.map((source) => load(site, look, source)));
    for (const [index, result] of results.entries()) {
      if (result.status === "rejected") throw result.reason;
      if (!result.value) continue;
      const { url, pages, sitemaps } = result.value;
      listing.sources.push(url);
      if (listing.pages.length + pages.length > LIMITS.sitemapPages) throw tooMany(LIMITS.sitemapPages, "pages");
      for (const page of pages) listing.pages.push(resolved(page, url));
      for (const { href, origin } of sitemaps.map((sitemap) => resolved(sitemap, url))) {
        const isNamed = batch[index]?.kind === "named" && origin === new URL(url).origin;
        if (!seen.has(href)) queue.push({ url: href, kind: isNamed ? "named" : "listed" });
        seen.add(href);
      }
    }
  }
  if (listing.sources.length === 0) return undefined;
  if (listing.pages.length === 0)
    throw new UserError(`The sitemap ${listing.sources[0]} is empty: it lists no page. ${FIX}`);
  return listing;
}
