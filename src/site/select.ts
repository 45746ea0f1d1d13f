// The pages of one site: those that are named, and of those that are found, the ones that are wanted.
import { groupBy } from "../common/collections.js";
import type { Config } from "../model/config.js";
import type { Site, Target } from "../model/site.js";
import { type Connect, type Finding, joinFindings } from "./finding.js";
import { type FolderSite, namedInFolder, pagesOfFolder } from "./folder/pages.js";
import { canonicalPath, isGlob, isUrl, pathMatcher } from "./paths.js";
import { pathUnder, urlAt } from "./urls.js";

export interface Selection extends Pick<Config, "pages" | "exclude" | "sitemap" | "crawl"> {
  /** The path that a crawl starts from. */
  start: string;
}

const isFolder = (site: Site): site is FolderSite => site.folder !== undefined;

/** A full URL under the site is one of its paths. Any other pattern stays as it is. */
export function patternFor(site: Site, pattern: string): string {
  const [, not = "", rest = ""] = /^(!?)(.*)$/s.exec(pattern) ?? [];
  const path = isUrl(rest) && URL.canParse(rest) ? pathUnder(site.base, rest) : undefined;
  return path === undefined ? pattern : not + path.replace(/%7[BD]/g, decodeURIComponent);
}

function namedPage(site: Site, written: string): Target {
  if (isFolder(site)) return namedInFolder(site, written);
  const url = urlAt(site, written);
  return { site, url, path: pathUnder(site.base, url) ?? url, named: true };
}

/** A folder may hold about.html beside about/index.html, and to exclude one is not to exclude the other. */
function exclusionOf(site: Site, patterns: readonly string[]): (path: string) => boolean {
  const matches = pathMatcher(patterns);
  if (!isFolder(site)) return matches;
  const literals = patterns.filter((pattern) => !isGlob(pattern) && !isUrl(pattern));
  const files = new Set(literals.map((literal) => namedInFolder(site, literal).path));
  const matchesGlob = pathMatcher(patterns.filter(isGlob));
  const stems = new Set([...files].map(canonicalPath));
  return (path) => matches(path) && (matchesGlob(path) || files.has(path) || !stems.has(canonicalPath(path)));
}

async function discover(
  site: Site,
  connect: Connect,
  selection: Selection,
  isExcluded: (path: string) => boolean,
): Promise<Finding & { site: Site }> {
  const { pages, sitemap, crawl, start } = selection;
  if (!isFolder(site))
    return (await import("./web/pages.js")).findOnSite(site, connect, { sitemap, crawl, start, isExcluded });
  const files = pagesOfFolder(site, pages, isExcluded);
  if (!sitemap && !crawl) return { site, ...files };
  // An app's routes have no files.
  const { findOnSite } = await import("./web/pages.js");
  const routes = await findOnSite(site, connect, {
    sitemap: sitemap ?? false,
    crawl: crawl ?? false,
    start,
    isExcluded,
  });
  const targets = routes.targets.map((route) => ({ ...route, ...namedInFolder(site, route.path), named: false }));
  return { site, ...joinFindings([files, { ...routes, targets }]) };
}

/** Of equal paths, one that is named or that failed tells most. */
export function eachOnce(targets: readonly Target[]): Target[] {
  return [...groupBy(targets, ({ path }) => path).values()].map((same) => ({
    ...(same.find(({ failure }) => failure) ?? (same[0] as Target)),
    named: same.some(({ named }) => named),
  }));
}

/** `site` may come back with the address that it redirects to. Nothing is searched if only plain paths are named. */
export async function selectPages(
  given: Site,
  connect: Connect,
  selection: Selection,
): Promise<Finding & { site: Site }> {
  const { pages } = selection;
  const [globs, literals] = [pages.filter(isGlob), pages.filter((page) => !isGlob(page))];
  const negations = globs.filter((glob) => glob.startsWith("!"));
  const isExcluded = exclusionOf(given, [
    ...selection.exclude.map((pattern) => patternFor(given, pattern)),
    ...negations.map((glob) => glob.slice(1)),
  ]);
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const searches = wanted.length > 0 || literals.length === 0;
  const { site, ...found } = searches
    ? await discover(given, connect, selection, isExcluded)
    : { site: given, ...joinFindings([]) };

  const matches = wanted.length > 0 ? pathMatcher(wanted) : () => true;
  const isWanted = ({ path }: { path: string }): boolean => matches(path) && !isExcluded(path);
  const named = literals.map((literal) => namedPage(site, literal));
  // Behind a page that did not load, there may be wanted ones.
  let targets = eachOnce([
    ...named.filter(({ path }) => !isExcluded(path)),
    ...found.targets.filter((target) => isWanted(target) || target.failure),
  ]);
  if (!isFolder(site) && new Set(targets.map(({ path }) => canonicalPath(path))).size < targets.length)
    targets = await (await import("./web/pages.js")).withoutTwins(site, connect, targets);
  const overruled = named
    .filter(({ path }) => isExcluded(path))
    .map(({ path }) => ({ path, reason: "is named in `pages`, and also excluded" }));
  return { site, targets, leftOut: [...found.leftOut.filter(isWanted), ...overruled], notices: found.notices };
}
