// Lighthouse's `path` is a prefix as in robots.txt: its `*` crosses slashes, and `$` ends it. Ours are globs.
import { asPattern } from "../draft.js";

export const EVERY_PAGE = "/**";

/** A prefix that starts above the site's base, seen from the base. Undefined if it lies beside the site. */
function fromBase(path: string, base: string): string | undefined {
  const [head = "", tail] = path.split("*");
  if (head.startsWith(base)) return path.slice(base.length - 1);
  if (`${head}/` === base.replace(/\/$/, "$/")) return "/$";
  if (!base.startsWith(head)) return undefined;
  if (tail === undefined || base.slice(head.length).includes(tail)) return "/";
  return `/*${tail}`;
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

/** `base` is the path of the site's address. Empty if no page of that site can match. */
export function globsFor(lighthousePath: string, base = "/"): string[] {
  const [, pathname, query = "", end] = /^([^?$]*)(\?[^$]*)?(\$)?$/.exec(fromBase(lighthousePath, base) ?? "") ?? [];
  if (!pathname) return [];
  const [head = "", tail] = pathname.split("*").map((part) => asPattern(part).replace(/[ {}]/g, encodeURIComponent));
  const globs = tail ? around(head, tail) : tail === undefined ? [head] : andBelow(head);
  if (query) return globs.map((glob) => `${glob}${query}${end || query.endsWith("*") ? "" : "*"}`);
  return end || tail === "" ? globs : globs.flatMap(andBelow);
}

/** False only if no URL can match both. */
export function mayOverlap(a: string, b: string): boolean {
  const [first = "", second = ""] = [a, b].map((path) =>
    path.replace(/[*$].*/s, "").replace(/(\/index)?\.html?$|\/$/, ""),
  );
  return first.startsWith(second) || second.startsWith(first);
}
