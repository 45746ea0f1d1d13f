import type { Secrets } from "../net/secrets.js";

/** The fields that hold text from pages, servers or the user. The others hold our own words and numbers. */
const FOREIGN = new Set([
  "url",
  "initiator",
  "finalUrl",
  "via",
  "title",
  "text",
  "element",
  "message",
  "reason",
  "notices",
  "block",
  "site",
  "expect",
]);

/** A copy in which no echo of a secret is left. */
export function masked<T>(value: T, secrets: Secrets, field = ""): T {
  if (secrets.values.length === 0) return value;
  if (typeof value === "string") {
    if (field === "path" || field === "pages") return secrets.maskPath(value) as T;
    return (FOREIGN.has(field) ? secrets.mask(value) : value) as T;
  }
  if (Array.isArray(value)) return value.map((item) => masked(item, secrets, field)) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, masked(item, secrets, name)])) as T;
}
