import { groupBy } from "../common/collections.js";
import {
  type Budget,
  DEFAULT_TOLERANCES,
  type EngineChoice,
  type Rule,
  type Tolerance,
  type Tolerances,
} from "../model/config.js";
import type { MetricId } from "../model/metric.js";
import { canonicalPath, isGlob, pathMatcher } from "../site/paths.js";

/** All that the rules say of one page. */
export interface PageRules {
  budgets: Partial<Record<MetricId, Budget>>;
  tolerances: Partial<Record<MetricId, Tolerance>>;
  engine?: EngineChoice;
  expect: string[];
  /** A rule names it by its path, and not by a glob. */
  named: boolean;
  /** The names of its rules. */
  types: string[];
}

/** A later layer overrides an earlier one metric by metric, and `off` takes away. */
function overlay<T>(
  layers: (Partial<Record<MetricId, T | "off">> | "off" | undefined)[],
): Partial<Record<MetricId, T>> {
  const merged = Object.assign({}, ...layers.slice(layers.lastIndexOf("off") + 1));
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== "off"));
}

/** The same for a page and for every plain pattern that could match it. */
const shelfOf = (path: string): string => canonicalPath(path.replace(/^https?:\/\/[^/?#]*|[?#].*/gis, ""));

/** The rules that match a page, in the file's order. A file with a rule for each page costs a page no more than one. */
export function matchingRules(rules: readonly Rule[]): (path: string) => Rule[] {
  const entries = rules.flatMap((rule, index) => {
    const { pages = ["*"] } = rule;
    const matches = rule.pages ? pathMatcher(pages) : () => true;
    return [...new Set(pages.some(isGlob) ? [undefined] : pages.map(shelfOf))].map((shelf) => ({
      shelf,
      index,
      rule,
      matches,
    }));
  });
  const shelves = groupBy(entries, ({ shelf }) => shelf);
  return (path) =>
    [undefined, shelfOf(path)]
      .flatMap((shelf) => shelves.get(shelf) ?? [])
      .filter(({ matches }) => matches(path))
      .sort((a, b) => a.index - b.index)
      .map(({ rule }) => rule);
}

export function rulesFor(rules: readonly Rule[], regression: Tolerances | "off" = {}): (path: string) => PageRules {
  const rulesOf = matchingRules(rules);
  return (path) => {
    const matching = rulesOf(path);
    return {
      budgets: overlay<Budget>(matching.map(({ budgets }) => budgets)),
      tolerances: overlay<Tolerance>([DEFAULT_TOLERANCES, regression, ...matching.map((rule) => rule.regression)]),
      engine: matching.findLast(({ engine }) => engine)?.engine,
      expect: matching.flatMap(({ expect }) => expect ?? []),
      named: matching.some(({ pages }) =>
        pages?.some((pattern) => !isGlob(pattern) && shelfOf(pattern) === shelfOf(path)),
      ),
      types: matching.flatMap(({ name }) => name ?? []),
    };
  };
}
