import { type ImportSpecifier, parse } from "es-module-lexer/minimal";
import { remember } from "../../../common/collections.js";
import { enforce } from "../../../common/enforce.js";
import { recent } from "../../../common/recent.js";
import type { HttpResponse } from "../../../model/http.js";

export interface Import {
  specifier: string;
  offset: number;
  /** From `with { type: "json" }`. */
  type?: string;
}

/** The lexer knows syntax that Chromium does not: phases, `assert`, and attributes other than `type`. */
function isRefused({ ss, se, e, a }: ImportSpecifier, source: string): boolean {
  if (/^import\s+(defer\s*\*|source\s+[\w$]+\s+from\b)/.test(source.slice(ss, e))) return true;
  if (/^["'][ \t]*assert\s*\{/.test(source.slice(e, e + 80))) return true;
  return a >= 0 && /[{,]\s*["']?(?!type\b)\w+["']?\s*:/.test(source.slice(a, se));
}

/** A module's static imports. One that cannot be parsed loads none. */
export function importsIn(source: string): Import[] {
  if (!/import|export/.test(source)) return [];
  try {
    const statements = parse(source)[0].filter(({ d }) => d === -1);
    return statements.some((statement) => isRefused(statement, source))
      ? []
      : statements.map(({ n = "", ss, se, a }) => ({
          // A copy: a slice would keep all of the source in memory.
          specifier: structuredClone(n),
          offset: ss,
          type: a < 0 ? undefined : structuredClone(/type["']?\s*:\s*["']([^"']*)/.exec(source.slice(a, se))?.[1]),
        }));
  } catch {
    return [];
  }
}

const lexed = recent<Import[]>(10_000);

export function importsOf({ digest, body }: HttpResponse): Import[] {
  enforce("parsedBytes", body.length);
  return remember<string, Import[]>(lexed, digest, () => importsIn(new TextDecoder().decode(body)));
}
