// Build tools put a hash of the content in a file's name or query. Without it, the name says which file this is.
import type { ResourceType } from "../model/http.js";

const CACHE_BUSTER = /^(v|ver|version|rev|dpl|h|hash|digest|cb|t|ts|_|timestamp|build|cachebust(er)?|id|m)$/i;
/** These also name things: `?id=7` and `?h=300` stay, unless the value is a hash. */
const ONLY_IF_HASH = /^(id|h|m|t)$/i;

const HEX = /(?<![a-z\d])(?:(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,}|\d{10,})(?![a-z\d])/gi;
/** Rollup's, Vite's and esbuild's: eight characters before the extension, which may include `-` and `_`. */
const SHORT = /(?<=^|[-._/])[\w-]{8}(?=(?:\.min|\.chunk)?\.\w{2,5}$)/;
/** Astro's, for a picture: the source's hash, then that of the size and format. */
const DOUBLE = /(?<=\.)(?=[\w-]{0,15}[A-Z])[\w-]{8}_\w{4,7}(?=\.\w{3,4}$)/;
/** A long run of mixed case and digits: a build id. */
const LONG = /(?<=^|[./])(?=[\w-]{0,64}\d)(?=[\w-]{0,64}[A-Z])[\w-]{20,64}(?=\/)/g;

function isShortHash(token: string, type: ResourceType): boolean {
  if (/^[A-Z]?[a-z]+([-_]?[A-Z]?[a-z]{3,})?$/.test(token)) return false;
  // Pictures are numbered and dated by people. Code is named by its bundler.
  return type === "script" || type === "stylesheet"
    ? /[A-Z\d]/.test(token)
    : /[A-Z]/.test(token) && /[a-z].*[A-Z\d]|[A-Z].*\d.*[A-Z]|\d.*[A-Za-z]/.test(token);
}

function pathWithoutHashes(path: string, type: ResourceType): string {
  return path
    .replace(LONG, "*")
    .replace(DOUBLE, "*")
    .replace(HEX, "*")
    .replace(SHORT, (token) => (isShortHash(token, type) ? "*" : token));
}

export function withoutHashes(url: string, type: ResourceType): string {
  const [path = "", ...query] = url.split("?");
  const kept = [...new URLSearchParams(query.join("?"))].flatMap(([name, value]) => {
    const plain = pathWithoutHashes(value, type);
    const busts = CACHE_BUSTER.test(name) && (!ONLY_IF_HASH.test(name) || plain === "*");
    const bare = value === "" && (/^[\d.]+$/.test(name) || pathWithoutHashes(name, type) === "*");
    return busts || bare ? [] : `${name}=${plain.replaceAll("/", "%2F")}`;
  });
  return pathWithoutHashes(path, type) + (kept.length > 0 ? `?${kept.join("&")}` : "");
}

/** A hash may by chance look like a word or a number. This takes out whatever stands where a hash would. */
export const withoutHashPlace = (url: string): string | undefined =>
  url.match(SHORT) ? url.replace(SHORT, "*") : undefined;
