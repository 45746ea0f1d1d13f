import {
  type Budget,
  DEFAULT_TOLERANCES,
  type EngineChoice,
  type Rule,
  type Tolerance,
  type Tolerances,
} from "../model/config.js";
import type { MetricId } from "../model/metric.js";
import { pathMatcher } from "../site/paths.js";

/** All that the rules say of one page. */
export interface PageRules {
  budgets: Partial<Record<MetricId, Budget>>;
  tolerances: Partial<Record<MetricId, Tolerance>>;
  engine?: EngineChoice;
  expect: string[];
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

export const ruleMatcher = ({ pages }: Rule): ((path: string) => boolean) => (pages ? pathMatcher(pages) : () => true);

export function rulesFor(rules: readonly Rule[], regression: Tolerances | "off" = {}): (path: string) => PageRules {
  const matchers = rules.map(ruleMatcher);
  return (path) => {
    const matching = rules.filter((_, index) => matchers[index]?.(path));
    return {
      budgets: overlay<Budget>(matching.map(({ budgets }) => budgets)),
      tolerances: overlay<Tolerance>([DEFAULT_TOLERANCES, regression, ...matching.map((rule) => rule.regression)]),
      engine: matching.findLast(({ engine }) => engine)?.engine,
      expect: matching.flatMap(({ expect }) => expect ?? []),
      types: matching.flatMap(({ name }) => name ?? []),
    };
  };
}
