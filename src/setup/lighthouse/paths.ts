// Lighthouse's `path` is a prefix as in robots.txt: its `*` crosses slashes, and `$` ends it. Ours are globs.
import { asPattern } from "../draft.js";

export const EVERY_PAGE = "/**";

/** The same prefix, seen from the site's base. None if it lies beside the site. */
function fromBase(path: string, base: string): string[] {
  const [head = "", tail] = path.split("*");
  if (head.startsWith(base)) return [path.slice(base.length - 1)];
  if (head === base.replace(/\/$/, "$")) return ["/$"];
  if (!base.startsWith(head)) return [];
  const rest = base.slice(head.length);
  if (tail === undefined || rest.includes(tail)) return ["/"];
  // What follows the star may begin in the base.
  const slashes = [...tail.matchAll(/\//g)].filter(({ index }) => rest.endsWith(tail.slice(0, index + 1)));
  return [`/*${tail}`, ...slashes.map(({ index }) => tail.slice(index))];
}

/** The globs for `head`, then anything, then `tail`. */
function around(head: string, tail: string): string[] {
  if (head.endsWith("/")) return [`${head}**/*${tail}`];
  return tail.startsWith("/") ? [`${head}*/**${tail}`] : [`${head}*${tail}`, `${head}*/**/*${tail}`];
}

/** The globs for what starts like `glob`. */
function andBelow(glob: string): string[] {
  if (glob.endsWith("/")) return [`${glob}**`];
  return /\.html$/.test(glob) ? [glob] : [`${glob}*`, `${glob}*/**`];
}

function globsOf(prefix: string): string[] {
  const [, pathname = "", query = "", end] = /^([^?$]*)(\?[^$]*)?(\$)?$/.exec(prefix) ?? [];
  // A glob has no way to say a brace.
  const [head = "", tail] = pathname
    .split("*")
    .map((part) => asPattern(part.replaceAll(" ", "%20")).replace(/[{}]+/g, "*"));
  const globs = tail ? around(head, tail) : tail === undefined ? [head] : andBelow(head);
  if (query) return globs.map((glob) => `${glob}${query}${end || query.endsWith("*") ? "" : "*"}`);
  return end || tail === "" ? globs : globs.flatMap(andBelow);
}

/** `base` is the path of the site's address. Empty if no page of that site can match. */
export const globsFor = (path: string, base = "/"): string[] => fromBase(path, base).flatMap(globsOf);

/** False only if no URL can match both. */
export function mayOverlap(a: string, b: string): boolean {
  const [first = "", second = ""] = [a, b].map((path) =>
    path.replace(/[*$].*/s, "").replace(/(\/index)?\.html?$|\/$/, ""),
  );
  return first.startsWith(second) || second.startsWith(first);
}
