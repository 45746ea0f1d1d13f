// Turns the addresses that sitemaps list into pages of the site that is being measured.
import { compareText, groupBy } from "../../common/collections.js";
import { plural } from "../../common/format.js";
import { isOk } from "../../model/http.js";
import type { Site } from "../../model/site.js";
import type { Finding } from "../finding.js";
import { hostOf, pathUnder, splitsOf, urlAt } from "../urls.js";
import { isGone, type Look } from "./look.js";

/** The address that stands for `site.base` in a sitemap that was written for another host. */
async function productionBase(site: Site, look: Look, pages: readonly URL[]): Promise<string> {
  const longest = pages.reduce((a, b) => (b.pathname.length > a.pathname.length ? b : a));
  const shared = splitsOf(longest.pathname).filter(({ prefix }) =>
    pages.every(({ pathname }) => `${pathname}/`.startsWith(prefix)),
  );
  const own = new URL(site.base).pathname;
  const likely = own === "/" || pages.some(({ pathname }) => pathname.startsWith(own)) ? own : "/";
  // Built for /repo/, a site may be served at the root. Only the server can tell.
  const others = shared.filter(({ prefix, rest }) => prefix !== likely && rest !== "/");
  const answerAt = async (path: string) => (await look(urlAt(site, path + longest.search))).reply;
  const expected = pathUnder(longest.origin + likely, longest.origin + longest.pathname);
  if (expected && others.length > 0 && isGone(await answerAt(expected)))
    for (const { prefix, rest } of others) if (isOk(await answerAt(rest))) return longest.origin + prefix;
  return longest.origin + likely;
}

export async function listedPages(site: Site, look: Look, pages: readonly URL[]): Promise<Finding> {
  const byHost = groupBy(pages, hostOf);
  const [[, commonest = []] = []] = [...byHost].sort(
    ([a, first], [b, second]) => second.length - first.length || compareText(a, b),
  );
  const base = byHost.has(hostOf(new URL(site.base))) ? site.base : await productionBase(site, look, commonest);
  const paths = new Set<string>();
  const outside: URL[] = [];
  for (const page of pages) {
    const path = pathUnder(base, page.href);
    if (path === undefined) outside.push(page);
    else paths.add(path);
  }
  return {
    targets: [...paths].map((path) => ({ site, url: urlAt(site, path), path, named: false })),
    leftOut: [],
    notices: outside
      .slice(0, 1)
      .map(
        ({ href }) =>
          `The sitemap lists ${plural(outside.length, "page")} outside the site, such as ${href}. Only those inside it are measured.`,
      ),
  };
}
