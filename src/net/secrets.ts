// Servers and scripts repeat what they were sent. This keeps such echoes out of everything that we write.
import { escapeRegExp } from "./block.js";

export interface Secrets {
  values: readonly string[];
  /** For people to read. */
  mask(text: string): string;
  /** For what rules and baselines match on, where the stand-in must not read as a glob. */
  maskPath(path: string): string;
  /** For the cache: `restore` undoes it, in a run that has the same secrets. */
  conceal(text: string): string;
  restore(text: string): string;
}

/** Stands for a secret in a page's path or query. */
export const STAND_IN = "_secret_";
/** Shorter values would match ordinary words, and guard nothing. */
const SHORTEST = 6;
const PLACEHOLDER = /\{pagebudget-secret-(\d+)\}/g;

/** As it stands in a URL, a form, JSON, HTML and base64. */
const spellingsOf = (secret: string): string[] => [
  secret,
  encodeURIComponent(Buffer.from(secret).toString()),
  encodeURI(Buffer.from(secret).toString()),
  new URLSearchParams({ "": secret }).toString().slice(1),
  JSON.stringify(secret).slice(1, -1),
  secret.replaceAll("&", "&amp;"),
  Buffer.from(secret).toString("latin1"),
  Buffer.from(secret).toString("base64").replace(/=+$/, ""),
];

export function createSecrets(given: readonly string[]): Secrets {
  const values = [...new Set(given)].filter((secret) => secret.length >= SHORTEST);
  const spellings = values.flatMap(spellingsOf);
  const longestFirst = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  const pattern = values.length > 0 ? new RegExp(longestFirst.map(escapeRegExp).join("|"), "g") : undefined;
  return {
    values,
    mask: (text) => (pattern ? text.replace(pattern, "***") : text),
    maskPath: (path) => (pattern ? path.replace(pattern, STAND_IN) : path),
    conceal: (text) =>
      pattern ? text.replace(pattern, (found) => `{pagebudget-secret-${spellings.indexOf(found)}}`) : text,
    restore: (text) => text.replace(PLACEHOLDER, (placeholder, index) => spellings[Number(index)] ?? placeholder),
  };
}
