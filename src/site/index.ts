// Which pages a run measures: by the budget file, or by what was typed on the command line.

import { basename, dirname, join, relative, sep } from "node:path";
import { compareText, groupBy } from "../common/collections.js";
import { formatList } from "../common/format.js";
import type { Config } from "../model/config.js";
import { UserError } from "../model/errors.js";
import { byPath } from "../model/report.js";
import type { Site } from "../model/site.js";
import { type Connect, type Finding, joinFindings } from "./finding.js";
import { encodeName } from "./folder/files.js";
import { openFolder } from "./folder/pages.js";
import { isGlob, isUrl, pathMatcher } from "./paths.js";
import { eachOnce, patternFor, type Selection, selectPages } from "./select.js";
import { type Place, placeOf } from "./typed.js";
import { pathUnder, routeOf, siteAt } from "./urls.js";

export interface Plan extends Finding {
  /** If there is just one. */
  site?: Site;
}

type Part = Finding & { site: Site };

const originOf = (url: string): string => `${new URL(url).origin}/`;

const pathOfFile = (root: string, file: string): string =>
  `/${relative(root, file).split(sep).map(encodeName).join("/")}`;

/** The fewest last names that tell the folders apart, as a report holds no path of the machine. */
function labelsOf(roots: readonly string[]): string[] {
  for (let length = 1; ; length++) {
    const labels = roots.map((root) => `/${root.split(sep).slice(-length).map(encodeName).join("/")}`);
    if (new Set(labels).size === new Set(roots).size) return labels;
  }
}

/** Among several sites, a path says which it is on. The `main` one's paths stay short, so that its origin may change. */
function planOf(parts: readonly Part[], main?: Part): Plan {
  const folders = parts.flatMap(({ site }) => site.folder?.root ?? []);
  const labels = labelsOf(folders);
  const { targets, leftOut, notices } = joinFindings(
    parts.map((part) => {
      if (parts.length === 1 || part === main) return part;
      const { base, folder } = part.site;
      const prefix = folder ? labels[folders.indexOf(folder.root)] : base.slice(0, -1);
      const qualify = <T extends { path: string }>(item: T): T =>
        isUrl(item.path) ? item : { ...item, path: prefix + item.path };
      return { ...part, targets: part.targets.map(qualify), leftOut: part.leftOut.map(qualify) };
    }),
  );
  const site = parts.length === 1 ? parts[0]?.site : main?.site;
  return {
    targets: eachOnce(targets).sort(byPath),
    leftOut: leftOut.sort(byPath),
    notices: [...new Set(notices)],
    ...(site && { site }),
  };
}

function open(place: Place, config: Config): { site: Site; start: string; only?: string } {
  if (place.kind === "url") {
    const site = siteAt(place.url);
    return { site, start: pathUnder(site.base, place.url) ?? "/" };
  }
  if (place.kind === "folder") return { site: openFolder(place.location, config.serve), start: "/" };
  const only = `/${encodeName(basename(place.location))}`;
  return { site: openFolder(dirname(place.location), config.serve), start: only, only };
}

function requirePages(part: Part, name: string, { pages, exclude }: Pick<Selection, "pages" | "exclude">): void {
  if (part.targets.some(({ failure }) => failure)) return;
  const globs = pages.filter((page) => isGlob(page) && !page.startsWith("!"));
  const idle = globs.filter((glob) => !part.targets.map(({ path }) => path).some(pathMatcher([glob])));
  const causes = [...part.notices, ...part.leftOut.slice(0, 3).map(({ path, reason }) => `${path} ${reason}.`)];
  const explain = (message: string): UserError => new UserError([message, ...causes].join(" "));
  const excluded = exclude.length > 0 ? " that `exclude` leaves" : "";
  if (idle.length > 0)
    throw explain(`In \`pages\`, ${formatList(idle)} matches no page of ${name}${excluded}. Correct it, or remove it.`);
  if (part.targets.length > 0) return;
  const fix = part.site.folder ? "Give the folder that holds the built HTML files." : "Name the pages with `pages`.";
  throw explain(`No page was found in ${name}${excluded}, so nothing would be checked. ${fix}`);
}

/** For `check`. An `earlier` build may lack pages that the budget file names, as they are new. */
export async function findPages(config: Config, connect: Connect, { earlier = false } = {}): Promise<Plan> {
  const given = config.site === undefined ? undefined : open(placeOf(config.site), config);
  const patterns = config.pages.map((page) => (given ? patternFor(given.site, page) : page));
  const own = patterns.filter((page) => !isUrl(page));
  const shared = own.filter((page) => page.startsWith("!"));
  if (!given && (own.length > shared.length || patterns.length === shared.length))
    throw new UserError("There is no site. Set `site` to a folder or a URL, or give full URLs in `pages`.");

  const select = async (site: Site, name: string, pages: string[], start = "/"): Promise<Part> => {
    const part = await selectPages(site, connect, { ...config, pages, start });
    if (!earlier) requirePages(part, name, { pages, exclude: config.exclude });
    return part;
  };
  const others = [...groupBy(patterns.filter(isUrl), originOf)].map(
    ([base, urls]) =>
      () =>
        select(
          { base },
          base,
          [...urls, ...shared].map((url) => patternFor({ base }, url)),
        ),
  );
  const main =
    given && (own.length > 0 || others.length === 0)
      ? await select(given.site, config.site ?? "", own.length === 0 && given.only ? [given.only] : own, given.start)
      : undefined;
  return planOf([...(main ? [main] : []), ...(await Promise.all(others.map((other) => other())))], main);
}

/** For `measure`. A URL is one page, or with `crawl` its site. A file is one page of its folder. */
export async function planTargets(
  typed: readonly string[],
  config: Config,
  { crawl }: { crawl?: boolean },
  connect: Connect,
): Promise<Plan> {
  if (typed.length === 0) throw new UserError("There is nothing to measure. Give a URL, a folder or an HTML file.");
  const places = typed.map(placeOf);
  const urls = [...new Set(places.flatMap((place) => (place.kind === "url" ? place.url : [])))];
  const local = places.flatMap((place) => (place.kind === "url" ? [] : place));
  const parts: Part[] = [];
  const whole = async (site: Site, name: string, start: string): Promise<Part> => {
    const selection = { ...config, pages: [], start };
    const part = await selectPages(site, connect, selection);
    requirePages(part, name, selection);
    return part;
  };

  // A file belongs to the outermost folder that is given with it, so that its links to `../` hold.
  const roots = [...new Set(local.map(({ kind, location }) => (kind === "file" ? dirname(location) : location)))].sort(
    compareText,
  );
  const rootOf = ({ kind, location }: (typeof local)[number]): string =>
    kind === "folder" ? location : (roots.find((root) => location.startsWith(join(root, sep))) ?? location);
  for (const [root, members] of groupBy(local, rootOf)) {
    const site = openFolder(root, config.serve);
    const files = members.filter(({ kind }) => kind === "file").map(({ location }) => pathOfFile(root, location));
    const named =
      files.length > 0 ? await selectPages(site, connect, { pages: files, exclude: [], start: "/" }) : undefined;
    const found = files.length < members.length ? await whole(site, relative(".", root) || ".", "/") : undefined;
    parts.push({ site, ...joinFindings([named ?? {}, found ?? {}]) });
  }

  if (crawl) {
    for (const url of urls) {
      // Only an address that ends in a slash says where its site begins.
      const { origin, pathname } = new URL(url);
      const site = { base: origin + (pathname.endsWith("/") ? pathname : "/") };
      parts.push(await whole(site, site.base, pathUnder(site.base, url) ?? "/"));
    }
  } else {
    for (const [base, own] of groupBy(urls, originOf)) {
      const site = { base };
      const targets = own.map((url) => {
        const parsed = new URL(url);
        const path = parsed.pathname + parsed.search + routeOf(parsed);
        return { site, url: parsed.origin + path, path, named: true };
      });
      parts.push({ site, ...joinFindings([{ targets }]) });
    }
  }
  return planOf(parts);
}
