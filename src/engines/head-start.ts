import type { Resource } from "../model/page.js";
import type { Load, Visit } from "../model/visit.js";

/** Returns the function that says what the page's `preconnect` and `dns-prefetch` hints have done for a request. */
export function headStartsOf({ document, final }: Visit): (load: Load) => Resource["headStart"] {
  const hints = document?.hints ?? [];
  if (hints.length === 0) return () => undefined;
  const own = new URL(final.url).origin;
  const hosts = new Set(hints.map(({ origin }) => new URL(origin).hostname));
  const pools = new Set(hints.flatMap(({ origin, connects, anonymous }) => (connects ? `${origin} ${anonymous}` : [])));
  return ({ url, anonymous = false }) => {
    const { origin, hostname } = new URL(url);
    if (origin === own || !hosts.has(hostname)) return undefined;
    return pools.has(`${origin} ${anonymous}`) ? "connection" : "lookup";
  };
}
