// Content-Security-Policy, as far as it stops a request, a script or a style. https://www.w3.org/TR/CSP3/
import { createHash } from "node:crypto";
import { wordsOf } from "../attributes.js";

export interface Policy {
  text: string;
  /** What `'self'` stands for. */
  self: URL;
  directives: Map<string, string[]>;
}

export function parsePolicies(header: string, self: string): Policy[] {
  return header.split(",").map((text) => {
    const directives = new Map<string, string[]>();
    for (const [name, ...sources] of text.split(";").map((directive) => wordsOf(directive)))
      if (name && !directives.has(name.toLowerCase())) directives.set(name.toLowerCase(), sources);
    return { text, self: new URL(self), directives };
  });
}

/** The sources of the directive that governs, if the policy has one. */
function sourcesFor({ directives }: Policy, directive: string): string[] | undefined {
  const fallback = directive === "frame-src" ? "child-src" : directive.replace(/-(elem|attr)$/, "");
  const own = directives.get(directive) ?? directives.get(fallback);
  return own ?? (directive.includes("-src") ? directives.get("default-src") : undefined);
}

/** In place of a directive. A prefetch may be for anything, so it is enough that one directive allows it. */
export const PREFETCH = "prefetch";

const prefetchSources = ({ directives }: Policy): string[] | undefined =>
  directives.has("default-src")
    ? [...directives].flatMap(([name, list]) => (name.includes("-src") ? list : []))
    : undefined;

const HOST_SOURCE =
  /^(?:([a-z][a-z\d+.-]*):\/\/)?(\*|(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)*\.?)(?::(\d+|\*))?(\/[^?#]*)?(?:[?#].*)?$/i;
const portOf = ({ port, protocol }: URL): string => port || (protocol === "https:" ? "443" : "80");
const fitsScheme = (scheme: string, url: URL): boolean =>
  url.protocol === scheme || (scheme === "http:" && url.protocol === "https:");

function fitsSource(source: string, url: URL, self: URL, redirected: boolean): boolean {
  if (source === "*") return /^https?:$/.test(url.protocol);
  if (source.toLowerCase() === "'self'") return url.host === self.host && fitsScheme(self.protocol, url);
  if (/^[a-z][a-z\d+.-]*:$/i.test(source)) return fitsScheme(source.toLowerCase(), url);
  const [, scheme, host, port, path] = HOST_SOURCE.exec(source) ?? [];
  if (!host || !fitsScheme(scheme ? `${scheme.toLowerCase()}:` : self.protocol, url)) return false;
  const name = host.toLowerCase();
  if (name.startsWith("*") ? !url.hostname.endsWith(name.slice(1)) : url.hostname !== name) return false;
  if (port ? port !== "*" && port !== portOf(url) && `${port} ${portOf(url)}` !== "80 443" : url.port !== "")
    return false;
  if (!path || redirected) return true;
  const [wanted, actual] = [unescape(path), unescape(url.pathname)];
  return wanted.endsWith("/") ? actual.startsWith(wanted) : actual === wanted;
}

const has = (sources: string[], word: string): boolean => sources.some((source) => source.toLowerCase() === word);
const hasNonce = (sources: string[], nonce?: string): boolean => !!nonce && sources.includes(`'nonce-${nonce}'`);

const HASH = /^'?(sha(?:256|384|512))-([\w+/-]+)={0,2}(?:'|\?.*)?$/i;

/** The hashes of a source list or of an `integrity` attribute, each as `sha256 <base64url>`. */
export const hashesIn = (words: string[]): string[] =>
  words.flatMap((word) => {
    const [, algorithm, value = ""] = HASH.exec(word) ?? [];
    return algorithm ? `${algorithm.toLowerCase()} ${value.replaceAll("+", "-").replaceAll("/", "_")}` : [];
  });

export function fitsHash(hash: string, content: string | Uint8Array): boolean {
  const [algorithm = "", value] = hash.split(" ");
  return createHash(algorithm).update(content).digest("base64url") === value;
}

export interface Credentials {
  nonce?: string;
  integrity?: string;
  redirected?: boolean;
  isModulePreload?: boolean;
}

export function allowsUrl(policies: Policy[], directive: string, url: string, credentials: Credentials = {}): boolean {
  const { nonce, integrity, redirected = false } = credentials;
  return policies.every((policy) => {
    const sources = directive === PREFETCH ? prefetchSources(policy) : sourcesFor(policy, directive);
    if (!sources || (directive.endsWith("-elem") && hasNonce(sources, nonce))) return true;
    if (directive === "script-src-elem") {
      const [pinned, listed] = [hashesIn(wordsOf(integrity)), hashesIn(sources)];
      if (pinned.length > 0 && pinned.every((hash) => listed.includes(hash))) return true;
      // It trusts all but what the parser adds.
      if (has(sources, "'strict-dynamic'")) return credentials.isModulePreload === true;
    }
    return sources.some((source) => fitsSource(source, new URL(url), policy.self, redirected));
  });
}

export type InlineDirective = `${"script" | "style"}-src-${"elem" | "attr"}`;

export function allowsInline(policies: Policy[], directive: InlineDirective, text: string, nonce?: string): boolean {
  return policies.every((policy) => {
    const sources = sourcesFor(policy, directive);
    if (!sources) return true;
    const isElement = directive.endsWith("-elem");
    if (isElement && hasNonce(sources, nonce)) return true;
    const hashes = hashesIn(sources);
    if ((isElement || has(sources, "'unsafe-hashes'")) && hashes.some((hash) => fitsHash(hash, text))) return true;
    const isStrict =
      hashes.length > 0 ||
      sources.some((source) => /^'nonce-/i.test(source)) ||
      (directive.startsWith("script") && has(sources, "'strict-dynamic'"));
    return !isStrict && has(sources, "'unsafe-inline'");
  });
}
