// The pages of a site that has to be asked for them: by its sitemaps, or else by its links.
import type { Config } from "../../model/config.js";
import { isOk, redirectTarget } from "../../model/http.js";
import type { Site, Target } from "../../model/site.js";
import { type Connect, type Finding, joinFindings } from "../finding.js";
import { canonicalPath, isUrl } from "../paths.js";
import { hostOf, pathUnder, urlAt } from "../urls.js";
import { listedPages } from "./listed.js";
import { describeReply, type Look, lookerFor } from "./look.js";
import { obeysRobots, type Robots, readRobots } from "./robots.js";
import { readSitemaps, type SitemapSource } from "./sitemaps.js";
import { foldSpellings } from "./spellings.js";

export interface Search extends Pick<Config, "sitemap" | "crawl"> {
  /** The path that a crawl starts from. */
  start: string;
  isExcluded(path: string): boolean;
}

function sourcesOf(site: Site, named: readonly string[] | undefined, robots: Robots | undefined): SitemapSource[] {
  if (named) return named.map((entry) => ({ url: isUrl(entry) ? entry : urlAt(site, entry), kind: "named" }));
  const listed = robots?.sitemaps.filter((url) => URL.canParse(url, site.base)) ?? [];
  if (listed.length > 0) return listed.map((url) => ({ url: new URL(url, site.base).href, kind: "listed" }));
  const guesses = [urlAt(site, "/sitemap.xml"), ...(site.folder ? [] : [new URL("/sitemap.xml", site.base).href])];
  return guesses.map((url) => ({ url, kind: "guess" }));
}

async function search(site: Site, look: Look, { sitemap, crawl, start, isExcluded }: Search): Promise<Finding> {
  let robots = sitemap === undefined ? await readRobots(site, look) : undefined;
  const listing = sitemap === false ? undefined : await readSitemaps(site, look, sourcesOf(site, sitemap, robots));
  const listed = listing ? await listedPages(site, look, listing.pages) : joinFindings([]);
  const found = listed.targets.length > 0;
  if (crawl === false && !found && !site.folder)
    return { ...listed, notices: [...listed.notices, "No sitemap lists a page of the site, and `crawl` is false."] };
  if (!(crawl ?? !found)) return listed;

  robots ??= obeysRobots(site) ? await readRobots(site, look) : { sitemaps: [], allows: () => true };
  const { crawl: follow } = await import("./crawl.js");
  const crawled = await follow({
    site,
    look,
    robots,
    isExcluded,
    starts: [start, ...listed.targets.map(({ path }) => path)],
  });
  // What a sitemap lists is a page, even where a link to it would be passed over.
  const isListed = new Set(listed.targets.map(({ path }) => path));
  return joinFindings([{ ...crawled, leftOut: crawled.leftOut.filter(({ path }) => !isListed.has(path)) }, listed]);
}

/** The site is where its first page is, if that moved to https or to `www.`. Else each page would only redirect. */
export async function findOnSite(given: Site, connect: Connect, wanted: Search): Promise<Finding & { site: Site }> {
  const url = urlAt(given, wanted.start);
  const sameName = (next: string): boolean => hostOf(new URL(next)) === hostOf(new URL(url));
  const { url: end, reply } = await lookerFor(connect, given)(url, "document", sameName);
  if (reply.kind === "failure" && !reply.response) {
    const target = { site: given, url, path: wanted.start, named: true, failure: describeReply(reply) };
    return { site: given, ...joinFindings([{ targets: [target] }]) };
  }
  const site = given.folder ? given : { base: new URL(end).origin + new URL(given.base).pathname };
  return { site, ...(await search(site, lookerFor(connect, site), wanted)) };
}

/** Measures a page once, however many of its spellings were named or found. */
export function withoutTwins(site: Site, connect: Connect, targets: readonly Target[]): Promise<Target[]> {
  const look = lookerFor(connect, site);
  return foldSpellings(targets, async ({ url, path, failure }) => {
    if (failure) return "error";
    const hop = await look(url, "document", () => false);
    const next = redirectTarget(hop);
    const moved = next && pathUnder(site.base, next);
    if (moved && canonicalPath(moved) === canonicalPath(path)) return "redirect";
    return isOk(hop.reply) ? { digest: hop.reply.digest } : "error";
  });
}
