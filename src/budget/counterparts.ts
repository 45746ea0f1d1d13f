import { compareText } from "../common/collections.js";
import { byPath, type Located, pageKey } from "../model/report.js";
import { canonicalPath } from "../site/paths.js";

/** Finds the same page in another run: by its path, or else by another spelling of it. */
export function counterpartIn<T extends Located>(pages: readonly T[]): (page: Located) => T | undefined {
  const looseKey = ({ path, device }: Located): string => pageKey({ path: canonicalPath(path), device });
  const exact = new Map(pages.map((page) => [pageKey(page), page]));
  const loose = new Map(pages.map((page) => [looseKey(page), page]));
  return (page) => exact.get(pageKey(page)) ?? loose.get(looseKey(page));
}

/** Sorting is stable, so each page's checks keep their order: load, budgets, regressions. */
export const byPage = (a: Located, b: Located): number => byPath(a, b) || compareText(a.device, b.device);
