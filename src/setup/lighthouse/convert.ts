// Lighthouse's budgets as rules. There the last entry that matches wins whole, and here metric by metric.

import { formatList } from "../../common/format.js";
import type { MetricId } from "../../model/metric.js";
import { pathMatcher } from "../../site/paths.js";
import type { DraftRule } from "../draft.js";
import { EVERY_PAGE, globsFor, mayOverlap } from "./paths.js";
import type { LighthouseBudget } from "./read.js";

export interface Conversion {
  rules: DraftRule[];
  /** What was left out, for the user and for the file. */
  omissions: string[];
}

/** Without a `site`, entries that match no page cannot be told. */
export function convert(entries: LighthouseBudget[], site?: { base: string; paths: string[] }): Conversion {
  const kept: LighthouseBudget[] = [];
  const idle: string[] = [];
  const rules: DraftRule[] = [];
  for (const entry of entries) {
    const globs = globsFor(entry.path, site?.base);
    if (site && !site.paths.some(pathMatcher(globs))) {
      idle.push(entry.path);
      continue;
    }
    const overridden = kept
      .filter(({ path }) => mayOverlap(path, entry.path))
      .flatMap(({ limits }) => [...limits.keys()]);
    const off = overridden.filter((id) => !entry.limits.has(id)).map((id): [MetricId, string] => [id, "off"]);
    kept.push(entry);
    if (entry.limits.size + off.length === 0) continue;
    rules.push({
      pages: globs.includes(EVERY_PAGE) ? undefined : globs,
      budgets: Object.fromEntries([...entry.limits, ...off]),
      comment: `Was "${entry.path}".${off.length > 0 ? " An entry inherits nothing in Lighthouse, hence `off`." : ""}`,
    });
  }
  const omissions = [
    ...entries
      .filter(({ timings }) => timings.length > 0)
      .map(
        ({ path, timings }) =>
          `Left out the timings of "${path}", which have no counterpart: ${formatList(timings, timings.length)}.`,
      ),
    ...idle.map((path) => `Left out the entry for "${path}", which matches no page.`),
  ];
  return { rules, omissions };
}
