import { groupBy } from "../../common/collections.js";
import { byPath } from "../../model/report.js";
import type { Target } from "../../model/site.js";
import { canonicalPath, isFileSpelling } from "../paths.js";

/** What a spelling answers: a page with that digest, a redirect, or an error. */
export type Answer = { digest: string } | "redirect" | "error";

/** `/about/`, `/about/index.html`, `/about.html`, `/about`: the first keeps a page's relative links most surely. */
const rank = (path: string): number =>
  [/^[^?]*\/(\?|$)/, /^[^?]*\/index\.html?(\?|$)/, /^[^?]*\.html?(\?|$)/, /^/].findIndex((form) => form.test(path));

async function distinct(group: Target[], answerOf: (target: Target) => Promise<Answer>): Promise<Target[]> {
  group.sort((a, b) => rank(a.path) - rank(b.path) || byPath(a, b));
  const answers = await Promise.all(group.map(answerOf));
  const kept: { target: Target; digest?: string }[] = [];
  for (const [index, answer] of answers.entries()) {
    const target = group[index] as Target;
    if (answer === "redirect") continue;
    // Pages with a nonce differ each time. Only about.html beside about/ is likely to be a second page.
    const twin =
      answer === "error"
        ? undefined
        : kept.find(
            ({ target: { path }, digest }) =>
              digest !== undefined &&
              (digest === answer.digest || !isFileSpelling(target.path) || isFileSpelling(path)),
          );
    if (!twin) kept.push({ target, digest: answer === "error" ? undefined : answer.digest });
  }
  const named = group.some((target) => target.named);
  return (kept.length > 0 ? kept.map(({ target }) => target) : group.slice(0, 1)).map((target) => ({
    ...target,
    named,
  }));
}

/** One target for each page. The server is asked only where two paths could be spellings of one. */
export async function foldSpellings(
  targets: readonly Target[],
  answerOf: (target: Target) => Promise<Answer>,
): Promise<Target[]> {
  const groups = [...groupBy(targets, ({ path }) => canonicalPath(path)).values()];
  return (await Promise.all(groups.map((group) => (group.length > 1 ? distinct(group, answerOf) : group)))).flat();
}
