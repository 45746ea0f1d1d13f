// One page has many spellings. These functions see through them.
import { unescape as percentDecode } from "node:querystring";
import picomatch from "picomatch";

export const isUrl = (text: string): boolean => /^https?:\/\//i.test(text);

/** A `?` starts a query, and brackets are part of file names such as `[slug].html`, so neither is a wildcard. */
export const isGlob = (pattern: string): boolean => /^!|\*|\{[^{},]*,[^{}]*\}/.test(pattern);

/** Escapes are undone, but for those that would read as a part of the URL's structure. */
const readable = (text: string): string =>
  text
    .replace(/(?:%[\da-f]{2})+|%/gi, (escapes) =>
      percentDecode(escapes).replace(/[%/?#\\\p{Cc}]/gu, encodeURIComponent),
    )
    .normalize();

interface Parts {
  origin: string;
  path: string;
  /** With its `?`. */
  query: string;
}

function partsOf(text: string): Parts {
  // A fragment names a page only where it is an app's route.
  const [, origin = "", path = "", query = ""] = /^(https?:\/\/[^/?#]*)?([^?#]*)(.*)$/is.exec(text) ?? [];
  return { origin: origin.toLowerCase(), path: readable(path), query: readable(query.replace(/#(?![/!]).*/s, "")) };
}

/** A path less its `.html`, `/index.html` or last slash. */
export const stemOf = (path: string): string => path.replace(/(?:\/index)?(?:\.html?)?$|$/i, "").replace(/\/$/, "");

/** Equal for /about, /about/, /about.html and /about/index.html. It is a key, not an address. */
export function canonicalPath(spelling: string): string {
  const { origin, path, query } = partsOf(spelling);
  return origin + (stemOf(path) || "/") + query;
}

/** `/about.html`, as opposed to `/about/`. A site may have both. */
export const isFileSpelling = (spelling: string): boolean => /(?<!\/index)\.html?$/i.test(partsOf(spelling).path);

function globTest(glob: string): (text: string) => boolean {
  // Only stars and braces are special. The rest is put out of picomatch's sight, on both sides.
  const hide = (text: string, special: RegExp): string =>
    text.replace(special, (character) => String.fromCharCode(0xe000 + character.charCodeAt(0)));
  const pattern = glob.replace(/\{[^{},]*,[^{}]*\}|[{},]/g, (found) => (found.length > 1 ? found : hide(found, /./g)));
  const regExp = picomatch.makeRe(`_${hide(pattern, /[^\w*/{},\x80-\uffff]/g)}`, { dot: true, windows: false });
  return (text) => regExp.test(`_${hide(text, /[^\w/\x80-\uffff]/g)}`);
}

function pathTest(pattern: string): (path: string) => boolean {
  if (!isGlob(pattern)) {
    const stem = stemOf(pattern);
    return (path) => stemOf(path) === stem;
  }
  const matches = globTest(pattern.replace(/^\*\*(?=\/|$)/, "/**").replace(/^(?!\/)/, "/**/"));
  // Only a glob that speaks of files sees file names, or `/docs/*/*` would match /docs/intro/ by its index.html.
  const namesFiles = /\.(htm|\*|\{)/i.test(pattern);
  return (path) => {
    const stem = stemOf(path);
    const spellings = stem ? [stem, `${stem}/`] : ["/", "/index.html"];
    if (namesFiles && stem) spellings.push(path, `${stem}.html`, isFileSpelling(path) ? path : `${stem}/index.html`);
    return spellings.some(matches);
  };
}

function patternTest(pattern: string): (page: Parts) => boolean {
  const { origin, path, query } = partsOf(pattern);
  const matchesPath = pathTest(path || "/");
  const flat = (text: string): string => text.replaceAll("/", "%2F");
  const matchesQuery = query ? globTest(flat(query)) : () => true;
  return (page) => (!origin || origin === page.origin) && matchesPath(page.path) && matchesQuery(flat(page.query));
}

/** Whether a page, however it is spelt, matches one of the patterns and none of those that start with `!`. */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const wanted = patterns.filter((pattern) => !pattern.startsWith("!"));
  const unwanted = patterns
    .filter((pattern) => pattern.startsWith("!"))
    .map((pattern) => patternTest(pattern.slice(1)));
  // Plain paths are looked up, so that a list of thousands costs no more for each page than a list of one.
  const isPlain = (pattern: string): boolean => pattern.startsWith("/") && !isGlob(pattern) && !/[?#]/.test(pattern);
  const stems = new Set(wanted.filter(isPlain).map((pattern) => stemOf(partsOf(pattern).path)));
  const tests = wanted.filter((pattern) => !isPlain(pattern)).map(patternTest);
  const wantsAll = wanted.length === 0 && unwanted.length > 0;
  return (path) => {
    const page = partsOf(path);
    const fits = (test: (page: Parts) => boolean): boolean => test(page);
    return (wantsAll || stems.has(stemOf(page.path)) || tests.some(fits)) && !unwanted.some(fits);
  };
}
