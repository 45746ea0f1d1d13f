// The rules, beside Content-Security-Policy, by which a browser leaves a request unmade or an answer unread.
import { isIP } from "node:net";
import type { HttpResponse, ResourceType } from "../../../model/http.js";
import { FOLDER_ORIGIN } from "../../../model/site.js";
import { isTrustworthy } from "../../../net/headers.js";
import { wordsOf } from "../attributes.js";
import { allowsUrl, fitsHash, hashesIn, type Policy, parsePolicies } from "./csp.js";

const upgrade = (url: string): string => new URL(url.replace(/^http:/, "https:")).href;

/** On a secure page, images and media are asked for over HTTPS instead, and all else over HTTP is refused. */
export function securedUrl(url: string, type: ResourceType, isSecure: boolean, policies: Policy[]): string | undefined {
  if (!url.startsWith("http:") || (!isSecure && policies.length === 0)) return url;
  const parsed = new URL(url);
  if (isTrustworthy(parsed)) return url;
  if (policies.some(({ directives }) => directives.has("upgrade-insecure-requests"))) return upgrade(url);
  if (!isSecure) return url;
  const isAddress = isIP(parsed.hostname.replace(/^\[|\]$/g, "")) !== 0;
  return (type === "image" || type === "media") && !isAddress ? upgrade(url) : undefined;
}

export function passesCors({ headers }: HttpResponse, origin: string, withCredentials: boolean): boolean {
  // A folder's address is unknown, so a server cannot be held to naming it.
  if (origin === FOLDER_ORIGIN) return true;
  const allowed = headers["access-control-allow-origin"];
  if (!withCredentials) return allowed === "*" || allowed === origin;
  return allowed === origin && headers["access-control-allow-credentials"] === "true";
}

/** Only the strongest algorithm counts. `isReadable` is false for another origin's answer without CORS. */
export function passesIntegrity(integrity: string | undefined, { body }: HttpResponse, isReadable: boolean): boolean {
  const hashes = hashesIn(wordsOf(integrity)).sort();
  const strongest = hashes.at(-1)?.slice(0, "sha256".length);
  return !strongest || (isReadable && hashes.some((hash) => hash.startsWith(strongest) && fitsHash(hash, body)));
}

/** Whether a document lets itself be shown inside these others. */
export function allowsFraming(url: string, { headers }: HttpResponse, ancestors: string[]): boolean {
  const policies = parsePolicies(headers["content-security-policy"] ?? "", url);
  const origins = ancestors.map((ancestor) => new URL(ancestor).origin);
  if (policies.some(({ directives }) => directives.has("frame-ancestors")))
    return origins.every((origin) => origin === FOLDER_ORIGIN || allowsUrl(policies, "frame-ancestors", origin));
  const options = (headers["x-frame-options"] ?? "").toLowerCase().split(/\s*,\s*/);
  if (options.includes("deny")) return false;
  return !options.includes("sameorigin") || origins.every((origin) => origin === new URL(url).origin);
}
