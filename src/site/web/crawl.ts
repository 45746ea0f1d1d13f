// Follows a site's own links, breadth first. Answers are taken in the order of the queue, whenever they arrive.

import { formatNumber, plural, shorten } from "../../common/format.js";
import { linksOf } from "../../engines/static/links.js";
import { LimitError, UserError } from "../../model/errors.js";
import { type Hop, type HttpResponse, isOk, redirectTarget, withoutQuery } from "../../model/http.js";
import { LIMITS } from "../../model/limits.js";
import type { Site } from "../../model/site.js";
import type { Finding } from "../finding.js";
import { typeOfName } from "../folder/types.js";
import { canonicalPath } from "../paths.js";
import { hostOf, pathUnder, splitsOf, urlAt } from "../urls.js";
import { describeReply, isGone, isPage, type Look } from "./look.js";
import { ROBOT_NAME, type Robots } from "./robots.js";

/** How far ahead of the queue requests are started. The client holds each host to its own concurrency. */
const AHEAD = 12;
/** Not worth a download to learn that it is no page. A name like /node.js may be one. */
const DOWNLOADS = /^(image|audio|video|font)\/|^application\/(pdf|zip|gzip|epub|wasm|octet-stream|msword|java-archive)/;
const ARCHIVES = /\.(7z|bz2|xz|zst|tgz|tar|rar|deb|rpm|apk|whl|docx|xlsx|pptx|od[tsp])$/i;

export interface Crawl {
  site: Site;
  look: Look;
  robots: Robots;
  /** Paths. The first is where the user said that the site starts. */
  starts: readonly string[];
  isExcluded(path: string): boolean;
}

interface Link {
  path: string;
  depth: number;
  from?: string;
}

function tooMuch(limit: string, { path }: Link): LimitError {
  return new LimitError(
    `The crawl went past the limit of ${limit}, at ${shorten(path, 120)}. If the links there never end, leave them out with \`exclude\`. Else give the site a sitemap.`,
  );
}

/** A local build often links its pages by production's address, which its canonical link gives away. */
function aliasOf(path: string, canonical: string | undefined): string | undefined {
  const url = canonical === undefined ? undefined : new URL(canonical);
  const own = url && splitsOf(url.pathname).find(({ rest }) => canonicalPath(rest) === canonicalPath(path));
  return own && url.origin + own.prefix;
}

/** A page that is too large to parse is its own error when it is measured. */
function linksIn(response: HttpResponse, url: string): ReturnType<typeof linksOf> {
  try {
    return linksOf(response, url);
  } catch (error) {
    if (error instanceof LimitError) return { links: [] };
    throw error;
  }
}

export async function crawl({ site, look, robots, starts, isExcluded }: Crawl): Promise<Finding> {
  const finding: Finding = { targets: [], leftOut: [], notices: [] };
  const queue: Link[] = [];
  const [seen, followed] = [new Set<string>(), new Set<string>()];
  const [forbidden, outside] = [new Set<string>(), new Set<string>()];
  const canonicals = new Map<string, string>();
  const host = hostOf(new URL(site.base));
  let alias: string | undefined;

  const leaveOut = (path: string, reason: string): void => void finding.leftOut.push({ path, reason });
  const pathOf = (url: string): string | undefined => pathUnder(site.base, url) ?? (alias && pathUnder(alias, url));
  const mayEnter = (url: string): boolean => {
    const path = pathUnder(site.base, url);
    return path !== undefined && !isExcluded(path) && robots.allows(urlAt(site, path));
  };

  function add(link: Link): void {
    const { path, depth } = link;
    if (seen.has(path)) return;
    seen.add(path);
    const name = withoutQuery(path);
    if (depth > 0 && isExcluded(path)) return;
    if (!robots.allows(urlAt(site, path))) forbidden.add(path);
    else if (depth > 0 && !name.endsWith("/") && (DOWNLOADS.test(typeOfName(name) ?? "") || ARCHIVES.test(name)))
      leaveOut(path, "is not HTML, by its name");
    else queue.push(link);
    if (queue.length > LIMITS.crawledPages) throw tooMuch(`${formatNumber(LIMITS.crawledPages)} pages`, link);
    if (depth > LIMITS.crawlDepth) throw tooMuch(`${formatNumber(LIMITS.crawlDepth)} links from the first page`, link);
  }

  function take(link: Link, hop: Hop): void {
    const { path, depth, from } = link;
    const target = { site, url: urlAt(site, path), path, named: path === starts[0] };
    const { reply } = hop;
    const end = redirectTarget(hop) ?? hop.url;
    const moved = pathOf(end);
    if (moved !== undefined && moved !== path) {
      if (canonicalPath(moved) !== canonicalPath(path)) leaveOut(path, `only redirects to ${moved}`);
      // The start stays the start, for production's address and for `exclude`.
      add({ path: moved, depth: depth && depth + 1, from });
    } else if (isPage(reply)) {
      finding.targets.push(target);
      const { links, canonical } = linksIn(reply, hop.url);
      if (depth === 0) alias ??= aliasOf(path, canonical);
      const preferred = canonical && pathOf(canonical);
      if (preferred && preferred !== path && path.startsWith(`${withoutQuery(preferred)}?`))
        canonicals.set(path, preferred);
      for (const url of links) {
        if (followed.has(url)) continue;
        followed.add(url);
        const next = pathOf(url);
        if (next !== undefined) add({ path: next, depth: depth + 1, from: path });
        else if (hostOf(new URL(url)) === host) outside.add(url);
      }
    } else if (target.named && hop.reply.kind === "response") finding.targets.push(target);
    else if (end !== hop.url) leaveOut(path, `only redirects to ${withoutQuery(end)}`);
    else if (isOk(reply)) leaveOut(path, "is not HTML");
    else if (isGone(reply)) leaveOut(path, `${describeReply(reply)}${from ? `, and ${from} links to it` : ""}`);
    else finding.targets.push({ ...target, failure: describeReply(reply) });
  }

  for (const [index, path] of starts.entries()) add({ path, depth: Math.min(index, 1) });
  const started: Promise<Hop>[] = [];
  for (const [index, link] of queue.entries()) {
    for (const { path } of queue.slice(index + started.length, index + AHEAD)) {
      const looking = look(urlAt(site, path), "document", mayEnter);
      // If the crawl is refused first, nobody waits for this one.
      looking.catch(() => {});
      started.push(looking);
    }
    take(link, await (started.shift() as Promise<Hop>));
  }

  if (finding.targets.length === 0 && forbidden.size > 0) {
    throw new UserError(
      `robots.txt forbids a crawl of ${site.base}. Name the pages with \`pages\` or \`sitemap\`, or add "User-agent: ${ROBOT_NAME}" and "Allow: /" to it.`,
    );
  }
  const pages = new Set(finding.targets.map(({ path }) => path));
  for (const [path, preferred] of canonicals) {
    if (!pages.has(preferred) || canonicals.has(preferred) || path === starts[0]) continue;
    pages.delete(path);
    leaveOut(path, `names ${preferred} as its canonical address`);
  }
  for (const path of forbidden) leaveOut(path, "is closed to crawlers by robots.txt");
  if (forbidden.size > 0) finding.notices.push(`robots.txt kept the crawl from ${plural(forbidden.size, "link")}.`);
  if (outside.size > 0)
    finding.notices.push(
      `The crawl stayed under ${new URL(site.base).pathname}, and left ${plural(outside.size, "link")} to other parts of the host.`,
    );
  return { ...finding, targets: finding.targets.filter(({ path }) => pages.has(path)) };
}
