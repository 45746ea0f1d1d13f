// A translated site has each page once for each language. Its kinds of page run across them.
import { groupBy } from "../common/collections.js";
import type { Page } from "../model/page.js";

/** Stands for any language's folder while kinds are chosen. */
export const ANY_LANGUAGE = "/_language_/";

const IN_LANGUAGE = /^(\/[a-z]{2}(?:[-_][a-z]{2,4})?(?:\.[\w-]+)?\/)([^?#].*)$/is;

/** Copies whose paths name no language. A folder is a language's if it is named like one, and shares a page with another. */
export function withoutLanguages(pages: Page[]): Page[] {
  const parts = pages.map(({ path }) => IN_LANGUAGE.exec(path)?.slice(1) ?? []);
  const languages = new Set(
    [...groupBy(parts, ([, rest]) => rest).values()]
      .map((versions) => new Set(versions.map(([folder]) => folder)))
      .flatMap((folders) => (folders.size > 1 ? [...folders] : [])),
  );
  return pages.map((page, index) => {
    const [folder, rest] = parts[index] ?? [];
    return languages.has(folder) ? { ...page, path: ANY_LANGUAGE + rest } : page;
  });
}
