// Folders, files, paths, URLs and domains in the budget file. A URL may hold a secret, so no message repeats one.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { BLOCK_THIRD_PARTY } from "../net/block.js";
import { type Entry, itemsOf, type Mistakes } from "./entry.js";

const hasScheme = (text: string): boolean => /^[a-z][a-z\d+.-]+:\//i.test(text);

export function readUrl(entry: Entry, mistakes: Mistakes): string | undefined {
  if (/^https?:\/\/[^/]/i.test(entry.text) && URL.canParse(entry.text))
    return entry.text.replace(/^https?/i, (scheme) => scheme.toLowerCase());
  return mistakes.at(entry.start, `"${entry.key}" has no valid URL here. Write one like https://example.com/.`);
}

/** Relative to the budget file's folder. Backslashes separate on every system, as the file travels between them. */
export const readFileName = ({ text }: Entry, folder: string): string => resolve(folder, text.replaceAll("\\", "/"));

export function readSite(entry: Entry, folder: string, mistakes: Mistakes): string | undefined {
  if (hasScheme(entry.text)) return readUrl(entry, mistakes);
  const site = readFileName(entry, folder);
  const looksLikeHost = /^(localhost|www\.[^/]+|[^/]+:\d+|[^/]+\.(com|org|net|io|dev|app))(\/|$)/i.test(entry.text);
  if (looksLikeHost && !existsSync(site))
    return mistakes.at(entry.start, 'There is no such folder. If "site" is a URL, start it with https:// or http://.');
  return site;
}

/** Paths, globs and full URLs. */
export function readPaths(list: Entry | undefined, mistakes: Mistakes): string[] {
  return itemsOf(list).flatMap((entry) => {
    const { text } = entry;
    if (/[,\s]\s*(\/|https?:)/.test(text.replace(/\{[^{}]*\}|\?.*/gs, "").replace(/\s+/g, " ")))
      return mistakes.at(entry.start, "Several pages need brackets and commas, like [/, /about/].") ?? [];
    if (hasScheme(text)) return readUrl(entry, mistakes) ?? [];
    return /^[/*!]/.test(text) ? text : `/${text.replace(/^\.(\/|$)/, "")}`;
  });
}

export function readDomains(list: Entry | undefined, mistakes: Mistakes): string[] {
  return itemsOf(list).flatMap((entry) => {
    const url = `http://${entry.text.replace(/^(https?:)?\/\//i, "").replace(/^\*?\./, "")}`;
    const host = URL.canParse(url) ? new URL(url).hostname : "";
    if (/^[\w.:[\]-]+$/.test(host)) return host;
    return mistakes.at(entry.start, `"${entry.key}" takes domains, like [example-cdn.com, example.net].`) ?? [];
  });
}

export function readUrlPatterns(list: Entry | undefined, mistakes: Mistakes): string[] {
  return itemsOf(list).map(({ text, start }) => {
    if (text.includes(", ")) mistakes.at(start, "Several patterns need brackets, like [ads.example, /live/*].");
    return /^third[-_ ]?party$/i.test(text) ? BLOCK_THIRD_PARTY : text;
  });
}
