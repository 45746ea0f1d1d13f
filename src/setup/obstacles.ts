// What would stop the first `check`, and the fewest `block` and `exclude` entries that get it out of the way.

import { localNames } from "../budget/diff.js";
import { compareText, groupBy } from "../common/collections.js";
import { plural } from "../common/format.js";
import { withoutQuery } from "../model/http.js";
import { failuresOf, faultOf, type Page } from "../model/page.js";
import type { Check, Report } from "../model/report.js";
import { FOLDER_ORIGIN } from "../model/site.js";
import { blockTest } from "../net/block.js";
import { splitReason } from "../reports/wording.js";
import { asPattern, type Commented } from "./draft.js";
import { foldersOf } from "./kinds.js";

/** From this many on, entries that have a host, a name or a folder in common become one. */
const WORTH_A_WILDCARD = 4;

/** Errors, and also a third party that did not answer: budgets set without it would break on the day that it does. */
export const obstaclesIn = ({ checks }: Report): Check[] =>
  checks.filter(({ kind, status }) => kind === "load" && (status === "error" || status === "skip"));

interface Missing {
  /** A path on the site's own origin, or else a URL. */
  name: string;
  why: string;
}

function missingIn(report: Report): Missing[] {
  const stoppers = new Set(obstaclesIn(report).map(({ resource }) => resource));
  const all = report.pages.flatMap(({ resources, uncounted }) => {
    const nameOf = localNames(resources);
    return [
      ...resources.map((resource) => ({ url: resource.url, why: faultOf(resource) ?? "" })).filter(({ why }) => why),
      ...failuresOf({ uncounted }).map(({ url, message = "" }) => ({ url, why: message })),
    ]
      .filter(({ url }) => stoppers.has(url))
      .map(({ url, why }) => ({ name: nameOf(url), why }));
  });
  return [...new Map(all.map((each) => [each.name, each])).values()].sort((a, b) => compareText(a.name, b.name));
}

const familyOf = (name: string): string => /^\w+:\/\/[^/]+\//.exec(name)?.[0] ?? name.replace(/.*\//, "*/");

/** Blocks nothing that loads on one of `pages`, since that would make a page look lighter than it is. */
export function blocksFor(report: Report, pages: Page[]): Commented[] {
  const loaded = new Set(
    pages.flatMap(({ resources }) => resources.flatMap((resource) => (faultOf(resource) ? [] : resource.url))),
  );
  const urls = [...loaded].map((url) => (url.startsWith("/") ? FOLDER_ORIGIN + url : url));
  const isSafe = (pattern: string): boolean => !urls.some(blockTest([pattern], report.settings.site ?? FOLDER_ORIGIN));

  // A query often changes from build to build, or from visit to visit.
  const files = groupBy(missingIn(report), ({ name }) => withoutQuery(name));
  return [...groupBy(files, ([file]) => familyOf(file))].flatMap(([family, members]): Commented[] => {
    if (members.length >= WORTH_A_WILDCARD && isSafe(family))
      return [{ value: family, comment: `${members[0]?.[1][0]?.why} (${plural(members.length, "file")})` }];
    return members.flatMap(([file, missing]) =>
      isSafe(file)
        ? { value: file, comment: missing[0]?.why }
        : missing.filter(({ name }) => isSafe(name)).map(({ name, why }) => ({ value: name, comment: why })),
    );
  });
}

/** What is wrong with each page that has an obstacle, without the advice. */
export const brokenPagesIn = (report: Report): Map<string, string> =>
  new Map(obstaclesIn(report).map(({ path, reason = "" }) => [path, splitReason(reason).fault]));

export function exclusionsFor(report: Report): Commented[] {
  const broken = brokenPagesIn(report);
  const inUse = new Set(report.pages.flatMap(({ path }) => (broken.has(path) ? [] : foldersOf(path))));
  return [...groupBy(broken, ([path]) => foldersOf(path).find((folder) => !inUse.has(folder)))].flatMap(
    ([folder, pages]) =>
      folder && pages.length >= WORTH_A_WILDCARD
        ? { value: `${asPattern(folder)}**`, comment: `${plural(pages.length, "page")}. ${pages[0]?.[1]}` }
        : pages.map(([path, comment]) => ({ value: asPattern(path), comment })),
  );
}
