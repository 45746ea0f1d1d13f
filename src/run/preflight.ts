// Mistakes that would make a run check less than its author thinks, caught before any page is loaded.
import { relative } from "node:path";
import { matchingRules } from "../budget/rules.js";
import { formatList } from "../common/format.js";
import type { Config } from "../model/config.js";
import { UserError } from "../model/errors.js";
import type { Target } from "../model/site.js";

export function requireSomethingToCheck({ rules, regression }: Config, hasBaseline: boolean): void {
  const sets = (entries: object | "off" | undefined): boolean =>
    typeof entries === "object" && Object.values(entries).some((value) => value !== "off");
  if (hasBaseline || sets(regression) || rules.some((rule) => sets(rule.budgets) || sets(rule.regression))) return;
  throw new UserError(
    "Nothing would be checked: there is no budget, baseline or regression rule. Add a budget, such as\n\nbudgets:\n  - bytes: 500 kB\n\nor compare with an earlier report: --baseline FILE.",
  );
}

/** Judged over the whole site, also in a shard. */
export function requireRulesToMatch({ rules, file }: Config, targets: readonly Target[]): void {
  const paths = targets.map(({ path }) => path);
  const used = new Set(paths.flatMap(matchingRules(rules)));
  const places = rules
    .filter((rule) => !used.has(rule))
    .map(({ name, pages = [], line }) => ({
      file: file ?? "",
      line,
      column: 1,
      message: `The rule ${name ? `"${name}" ` : ""}for ${formatList(pages)} matches no page. Mend its \`pages\`, or remove it. The site has ${formatList(paths, 5)}.`,
    }));
  if (places.length === 0) return;
  throw new UserError(
    places.map(({ line, message }) => (file ? `${relative("", file)}:${line}: ${message}` : message)).join("\n"),
    file ? places : [],
  );
}

/** A mistyped entry beside one that matches leaves its pages to a looser rule. It may also be a page that is gone. */
export function idlePatternNotices({ rules }: Config, targets: readonly Target[]): string[] {
  const singles = rules.flatMap((rule) => {
    const patterns = rule.pages?.filter((pattern) => !pattern.startsWith("!")) ?? [];
    return patterns.length > 1 ? patterns.map((pattern) => ({ ...rule, pages: [pattern], pattern })) : [];
  });
  const used = new Set(singles.length > 0 ? targets.map(({ path }) => path).flatMap(matchingRules(singles)) : []);
  // `/blog*` and `/blog*/**` are two spellings of one prefix.
  const stemOf = ({ line, pattern }: (typeof singles)[number]): string => `${line} ${pattern.split("*", 1)}`;
  const stems = new Set(singles.filter((single) => used.has(single)).map(stemOf));
  return singles
    .filter((single) => !stems.has(stemOf(single)))
    .map(({ line, pattern }) => `In the rule on line ${line}, ${pattern} matches no page. Mend it, or remove it.`);
}
