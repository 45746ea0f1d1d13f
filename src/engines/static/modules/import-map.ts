// https://html.spec.whatwg.org/#import-maps
import { remember } from "../../../common/collections.js";
import { isObject, parseJson } from "../../../common/json.js";
import { resolveUrl } from "../url.js";

/** From specifiers to URLs. An entry that is invalid maps to nothing, and still hides others. */
type Specifiers = Map<string, string | undefined>;

export interface ImportMap {
  /** The scope of `imports` is "", which holds every URL. */
  scopes: Map<string, Specifiers>;
  /** By URL. */
  integrity: Map<string, string>;
  /** Specifiers that were resolved, and their beginnings. A later map cannot change them. */
  settled: Set<string>;
}

export const emptyImportMap = (): ImportMap => ({ scopes: new Map(), integrity: new Map(), settled: new Set() });

const asUrl = (specifier: string, base: string): string | undefined =>
  /^\.{0,2}\//.test(specifier) || URL.canParse(specifier) ? resolveUrl(specifier, base) : undefined;

/** Earlier entries win, and a map of the wrong shape adds nothing. */
export function addImportMap(map: ImportMap, text: string, base: string): void {
  const json = parseJson(text);
  if (!isObject(json)) return;
  const { imports = {}, scopes = {}, integrity = {} } = json;
  if (!isObject(imports) || !isObject(scopes) || !isObject(integrity) || !Object.values(scopes).every(isObject)) return;
  const add = (scope: string | undefined, entries: unknown): void => {
    if (scope === undefined) return;
    const specifiers = remember(map.scopes, scope, (): Specifiers => new Map());
    for (const [key, value] of Object.entries(entries as object)) {
      const name = asUrl(key, base) ?? key;
      const url = typeof value === "string" ? asUrl(value, base) : undefined;
      if (key && !specifiers.has(name) && !map.settled.has(name))
        specifiers.set(name, key.endsWith("/") && !url?.endsWith("/") ? undefined : url);
    }
  };
  add("", imports);
  for (const [scope, entries] of Object.entries(scopes)) add(resolveUrl(scope, base), entries);
  for (const [key, hashes] of Object.entries(integrity))
    if (typeof hashes === "string") remember(map.integrity, asUrl(key, base) ?? "", () => hashes);
}

/** The text itself, then each of its beginnings that ends in "/", longest first. */
function* prefixesOf(text: string): Iterable<string> {
  yield text;
  for (let end = text.length - 2; end >= 0; end--) if (text[end] === "/") yield text.slice(0, end + 1);
}

function lookUp(map: ImportMap, name: string, url: string | undefined, base: string): string | undefined {
  for (const scope of map.scopes.size > 0 ? [...prefixesOf(base), ""] : []) {
    const specifiers = map.scopes.get(scope);
    for (const key of specifiers ? prefixesOf(name) : []) {
      if (!specifiers?.has(key)) continue;
      const target = specifiers.get(key);
      if (target === undefined || key === name) return target;
      const resolved = resolveUrl(name.slice(key.length), target);
      return resolved?.startsWith(target) ? resolved : undefined;
    }
  }
  return url;
}

export function resolveSpecifier(map: ImportMap, specifier: string, base: string): string | undefined {
  const url = asUrl(specifier, base);
  const resolved = lookUp(map, url ?? specifier, url, base);
  if (resolved) for (const prefix of prefixesOf(url ?? specifier)) map.settled.add(prefix);
  return resolved;
}
