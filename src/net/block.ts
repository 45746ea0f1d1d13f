export const BLOCK_THIRD_PARTY = "third-party";

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * `*` stands for anything. A pattern starts and ends where a part of the URL does, so that `ads` leaves
 * `/uploads/` alone and `/app.js` leaves `/app.json`: what is blocked by accident makes a page look lighter.
 */
function toRegExp(pattern: string, basePath: string): RegExp {
  const encoded = pattern.replace(/[^!-~]+/g, encodeURIComponent);
  const body = encoded.split(/\*+/).map(escapeRegExp).join(".*");
  const end = /[/*?=&]$/.test(pattern) ? "" : "(?=$|[/?:&])";
  if (/^(\*|\w+:\/\/)/.test(pattern)) return new RegExp(`^${body}${end}`);
  if (pattern.startsWith("/"))
    return new RegExp(`^\\w+://[^/]+(?:${escapeRegExp(basePath.slice(0, -1))})?${body}${end}`);
  return new RegExp(`^(?:\\w+://[^/]*\\.|[^?]*/)${body}${end}`);
}

/** Whether a URL matches one of the patterns. Those that start with `/` may count from the site's base or from the root. */
export function blockTest(patterns: readonly string[], base: string): (url: string) => boolean {
  const tests = patterns
    .filter((pattern) => pattern !== BLOCK_THIRD_PARTY)
    .map((pattern) => toRegExp(pattern, new URL(base).pathname));
  return (url) => tests.some((test) => test.test(url));
}
