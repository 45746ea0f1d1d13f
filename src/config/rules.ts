import type { EngineChoice, Rule } from "../model/config.js";
import { readPaths } from "./addresses.js";
import { metricsIn, readBudget, readTolerances } from "./budgets.js";
import { type Entry, field, isOff, itemsOf, type Mistakes } from "./entry.js";

async function readExpect(entry: Entry, source: string, mistakes: Mistakes): Promise<string> {
  const { isSelector } = await import("./selector.js");
  const isQuoted = /["']/.test(source.charAt(entry.start));
  if (!isQuoted && /^ #[\w-]/.test(source.slice(entry.end, entry.end + 3)))
    mistakes.about(entry, 'YAML takes the " #" after it for a comment. Put the selector in quotes.');
  else if (!isSelector(entry.text)) mistakes.about(entry, 'Write a standard CSS selector, like "table.plans".');
  return entry.text;
}

async function readRule(entry: Entry, source: string, mistakes: Mistakes): Promise<Rule> {
  const [name, pages, regression, engine, expect] = ["name", "pages", "regression", "engine", "expect"].map((key) =>
    field(entry, key),
  );
  // A stray "- " cuts a rule in two, and the second half would then apply to every page.
  if (!name && !entry.incomplete && entry.fields?.size === (pages ? 1 : 0))
    mistakes.at(entry.start, 'This rule sets nothing. Add a budget to it, with no "- " before the metric.');
  const budgets = metricsIn(entry).map(([metric, value]) => [metric.id, readBudget(value, metric, mistakes)]);
  return {
    ...(name && { name: name.text }),
    ...(pages && { pages: readPaths(pages, mistakes) }),
    budgets: Object.fromEntries(budgets),
    ...(regression && { regression: readTolerances(regression, mistakes) }),
    ...(engine && { engine: engine.text as EngineChoice }),
    ...(expect && { expect: await readExpect(expect, source, mistakes) }),
    line: mistakes.positionOf(entry.start).line,
  };
}

/** Where rules choose engines for overlapping pages, only the run can tell, and it does. */
function refuseUnmeasurable(root: Entry, rules: Entry[], mistakes: Mistakes): void {
  const engineOf = (entry: Entry): string | undefined => field(entry, "engine")?.text;
  const lastWithScripts = rules.findLastIndex((rule) => (engineOf(rule) ?? "static") !== "static");
  const allStatic =
    lastWithScripts < 0 &&
    [root, ...rules].some((entry) => engineOf(entry) === "static" && (entry === root || !entry.fields?.has("pages")));
  const staticRules = rules.filter(
    (rule, index) => allStatic || (engineOf(rule) === "static" && index > lastWithScripts),
  );
  const blocks = staticRules.flatMap((rule) => [rule, field(rule, "regression")]);
  for (const [metric, entry] of [...blocks, allStatic ? field(root, "regression") : undefined].flatMap(metricsIn)) {
    if (metric.needsScripts && !isOff(entry))
      mistakes.at(
        entry.keyStart,
        `"${metric.id}" needs the page's scripts to run, and "engine: static" runs none. Set "engine: browser" for these pages, or remove it.`,
      );
  }
}

export async function readRules(root: Entry, source: string, mistakes: Mistakes): Promise<Rule[]> {
  const entries = itemsOf(field(root, "budgets"));
  refuseUnmeasurable(root, entries, mistakes);
  return Promise.all(entries.map((entry) => readRule(entry, source, mistakes)));
}
