// Works out the address that a folder was built for, from a sample of its own files.

import { compareText, groupBy } from "../../common/collections.js";
import { outlineOf } from "../../engines/static/outline.js";
import { parseHtml } from "../../engines/static/parse/html.js";
import { withoutQuery } from "../../model/http.js";
import { FOLDER_ORIGIN, type Folder } from "../../model/site.js";
import { canonicalPath, isUrl } from "../paths.js";
import { pathUnder, splitsOf, withSlash } from "../urls.js";
import { listingOf, locate } from "./files.js";
import { readStart } from "./read.js";
import { isPage, isTooling, walk } from "./walk.js";

const SAMPLED_PAGES = 12;
const SAMPLED_FOLDERS = 200;
const SAMPLED_BYTES = 256_000;
const SAMPLED_TAGS = 100;
const TAGS = /<!--.*?(?:-->|$)|<(?:base|link|script|img|meta)\s[^<>]*>/gis;
/** A relative address says nothing of where the site stands. */
const TELLING = /^<\w.*?(?:(?:href|src)\s*=[\s"']*(?:\/|http)|og:url)/is;

interface Sample {
  path: string;
  canonical?: string;
  base?: string;
  /** Of stylesheets, scripts and images. */
  references: string[];
}

function textOf(location: string): string {
  try {
    return readStart(location, () => SAMPLED_BYTES).start.toString();
  } catch {
    // Measuring the page reports it.
    return "";
  }
}

function sampleOf(path: string, html: string): Sample {
  const sample: Sample = { path, references: [] };
  const tags = (html.match(TAGS) ?? []).filter((tag) => TELLING.test(tag)).slice(0, SAMPLED_TAGS);
  if (tags.length === 0) return sample;
  let shared: string | undefined;
  for (const { element } of outlineOf(parseHtml(tags.join("</script>"))).found) {
    const { rel = "", href, src, property, content } = element.attribs;
    if (element.name === "base") sample.base ??= href;
    else if (property === "og:url") shared ??= content?.trim();
    else if (/\bcanonical\b/i.test(rel)) sample.canonical ??= href?.trim();
    else if (src || /stylesheet|preload|icon|manifest/i.test(rel)) sample.references.push(src ?? href ?? "");
  }
  return { canonical: shared, ...sample };
}

function samplesOf(folder: Folder): Sample[] {
  const samples: Sample[] = [];
  let folders = 0;
  try {
    for (const step of walk(folder, (entry) => !isTooling(entry) && ++folders <= SAMPLED_FOLDERS)) {
      if (isPage(step) && step.kind === "file") samples.push(sampleOf(step.path, textOf(step.location)));
      if (samples.length === SAMPLED_PAGES) break;
    }
  } catch (error) {
    // One file's neighbours may be closed to us.
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
  }
  return samples;
}

const isAbsolute = (text: string | undefined): text is string =>
  text !== undefined && isUrl(text) && URL.canParse(text);

/** The value that more than half of the votes are for. */
function majority(votes: readonly string[], voters = votes.length): string | undefined {
  return [...groupBy(votes, (vote) => vote)].find(([, group]) => group.length * 2 > voters)?.[0];
}

/** What stands before the page's own path in its canonical link. A link to another page says nothing. */
function baseByCanonical(folder: Folder, { path, canonical }: Sample): string[] {
  if (!isAbsolute(canonical)) return [];
  const { origin, pathname } = new URL(canonical);
  const splits = splitsOf(path === "/" && !/\.html?$/.test(pathname) ? withSlash(pathname) : pathname);
  const own = splits.find(({ rest }) => canonicalPath(rest) === canonicalPath(path));
  // A home page that points at /en/ or at /home.html is not published there.
  const isAnotherPage = own?.prefix !== "/" && locate(folder, pathname) !== undefined;
  return own && !isAnotherPage ? [origin + own.prefix] : [];
}

function basesBySitemap(folder: Folder): string[] {
  const sitemaps = [...listingOf(folder, folder.root).values()].filter(
    ({ name, kind }) => kind === "file" && /^sitemap.*\.(xml|txt)$/.test(name),
  );
  const urls = sitemaps
    .slice(0, SAMPLED_PAGES)
    .flatMap(
      ({ location }) =>
        textOf(location)
          .match(/(?<=^|loc>\s?(?:<!\[CDATA\[)?|^[ \t]{1,16})https?:\/\/[^\s<\]]+/gm)
          ?.slice(0, SAMPLED_PAGES) ?? [],
    )
    .filter(isAbsolute)
    .map((url) => new URL(url));
  return urls.flatMap(({ origin, pathname }) => {
    // Whatever ends in a slash could be the home page, so that tells least.
    const split = splitsOf(pathname).find(
      ({ rest }) => (rest !== "/" || pathname === "/" || urls.length === 1) && locate(folder, rest),
    );
    return split ? [origin + split.prefix] : [];
  });
}

/** `/repo/`, if most references from the root start with that and then name a file of the folder. */
function prefixByReferences(folder: Folder, samples: readonly Sample[]): string | undefined {
  const fromRoot = (text: string | undefined): text is string => /^\/(?![/\\])/.test(text ?? "");
  const pathOf = (reference: string): string => new URL(FOLDER_ORIGIN + reference).pathname;
  const references = [...new Set(samples.flatMap(({ references }) => references.filter(fromRoot).map(pathOf)))].sort(
    compareText,
  );
  const bases = [
    ...new Set(
      samples
        .map(({ base }) => base)
        .filter(fromRoot)
        .map(pathOf),
    ),
  ];
  const votes = [...references, ...bases].flatMap((path, index) => {
    const isBase = index >= references.length;
    const split = splitsOf(path).find(({ rest }) => (isBase || !rest.endsWith("/")) && locate(folder, rest));
    // A file that is missing from /js/ is a broken build, whatever stands at the top.
    const isOwnFolder = listingOf(folder, folder.root).has(split?.prefix.split("/")[1] ?? "");
    return split && !(isOwnFolder && references.length < 2) ? [split.prefix] : [];
  });
  return majority(votes, Math.max(votes.length, (references.length + bases.length) / 2));
}

/** Ends in "/". */
export function addressOf(folder: Folder): string {
  const samples = samplesOf(folder);
  const votes = [...samples.flatMap((sample) => baseByCanonical(folder, sample)), ...basesBySitemap(folder)];
  const isOwnFile = (base: string, reference: string): boolean => {
    const path = isAbsolute(reference) ? pathUnder(base, reference) : undefined;
    return path !== undefined && locate(folder, withoutQuery(path)) !== undefined;
  };
  const servesOwnFiles = (base: string): boolean =>
    samples.some(({ references }) => references.some((reference) => isOwnFile(base, reference)));
  // Any other page may be a copy of an article elsewhere, and so may several.
  const [byHome] = samples.filter(({ path }) => path === "/").flatMap((home) => baseByCanonical(folder, home));
  const byMost = majority(votes);
  const stated =
    (byHome && (new URL(byHome).pathname === "/" || servesOwnFiles(byHome)) && byHome) ||
    (byMost && (votes.length > 1 || servesOwnFiles(byMost)) && byMost);
  const { origin, pathname } = new URL(stated || FOLDER_ORIGIN);
  return origin + (prefixByReferences(folder, samples) ?? pathname);
}
