// The rules that `init` writes: limits for each kind of page, and the few pages that have another engine.

import { groupBy } from "../common/collections.js";
import { plural } from "../common/format.js";
import { METRIC_BY_ID } from "../metrics/index.js";
import type { MetricId } from "../model/metric.js";
import type { EngineName, Page } from "../model/page.js";
import { pathsOf } from "../model/report.js";
import { pathMatcher } from "../site/paths.js";
import { asPattern, type DraftRule } from "./draft.js";
import { isTighter, loosest, withHeadroom, writeLimit } from "./headroom.js";
import { type Kind, kindsOf } from "./kinds.js";

const WEIGHTS: MetricId[] = ["bytes", "bytes.script", "seconds"];
/** Below this, a page is an app or a picture, and its share of text says nothing. */
const LEAST_DENSITY = 0.01;
/** Limits that differ by less are not worth a line of their own. */
const WORTH_A_LINE = 0.2;

type Limits = Map<MetricId, number>;

function limitsFor(pages: Page[], headroom: number): Limits {
  const hasText = pages.every(({ appShell, metrics }) => !appShell && (metrics["density.text"] ?? 0) >= LEAST_DENSITY);
  const ids: MetricId[] = hasText ? [...WEIGHTS, "density.text"] : WEIGHTS;
  return new Map(
    ids.map((id) => {
      const values = pages.map(({ metrics }) => metrics[id] ?? 0);
      return [id, withHeadroom(METRIC_BY_ID[id], loosest(METRIC_BY_ID[id], values), headroom)];
    }),
  );
}

/** Density only warns, because cutting prose lowers it. */
function written(id: MetricId, limit: number): string {
  const text = writeLimit(METRIC_BY_ID[id], limit);
  return id === "density.text" ? `{ warn: ${text} }` : text;
}

/** A page to which scripts add much gets limits of its own, so as not to loosen those of its whole kind. */
function withoutOutliers(kinds: Kind[], engine: EngineName): Kind[] {
  const outliers: Kind[] = [];
  const rest = kinds.map((kind) => {
    const usual = kind.pages.filter((page) => page.engine === engine);
    if (engine === "browser" || usual.length === 0) return kind;
    const limits = limitsFor(usual, WORTH_A_LINE);
    const isHeavier = ({ metrics }: Page): boolean => WEIGHTS.some((id) => (metrics[id] ?? 0) > (limits.get(id) ?? 0));
    const heavy = new Set(pathsOf(kind.pages.filter(isHeavier)));
    for (const [path, pages] of groupBy(kind.pages, (page) => page.path))
      if (heavy.has(path)) outliers.push({ patterns: [asPattern(path)], pages, engine: "browser" });
    return { ...kind, pages: kind.pages.filter(({ path }) => !heavy.has(path)) };
  });
  return [...rest, ...outliers];
}

/** The rule for the pages that `engine` is not for, if there are any. */
export function exceptionsTo(engine: EngineName, pages: Page[]): DraftRule[] {
  const paths = pathsOf(pages.filter((page) => page.engine !== engine)).sort();
  if (paths.length === 0) return [];
  const [other, comment]: [EngineName, string] =
    engine === "static"
      ? ["browser", "Their scripts are run, which needs Chrome, Chromium or Edge."]
      : ["static", "The browser could not measure these."];
  return [{ pages: paths.map(asPattern), engine: other, budgets: {}, comment }];
}

function commentOn({ name, patterns, pages, engine }: Kind, isAlone: boolean): string {
  const count = plural(pathsOf(pages).length, "page");
  if (engine) return "Its scripts are run, and make it heavier than the rest of its kind.";
  if (patterns) return name ? `${count}.` : "Heavier than the rest.";
  return isAlone ? "Every page." : `Every page, unless a later rule says otherwise. Set by ${count}.`;
}

export function rulesFrom(pages: Page[], engine: EngineName, headroom: number): DraftRule[] {
  const usual = pages.filter((page) => page.engine === engine);
  const kinds = withoutOutliers(kindsOf(pages, usual), engine);
  /** What the rules so far say of each page. */
  const inherited = new Map(pages.map((page): [Page, Limits] => [page, new Map()]));
  const rules = kinds.map((kind): DraftRule => {
    const own = limitsFor(kind.pages, headroom);
    const changes = new Map<MetricId, number | undefined>();
    for (const id of [...WEIGHTS, "density.text" as const]) {
      const limit = own.get(id);
      const serves = (other: number | undefined): boolean =>
        limit === undefined || other === undefined
          ? limit === other
          : !isTighter(METRIC_BY_ID[id], other, limit) && Math.abs(other - limit) <= other * WORTH_A_LINE;
      if (id === "bytes" || !kind.pages.every((page) => serves(inherited.get(page)?.get(id)))) changes.set(id, limit);
    }
    const matches = kind.patterns ? pathMatcher(kind.patterns) : () => true;
    for (const [page, limits] of inherited) {
      if (!matches(page.path)) continue;
      for (const [id, limit] of changes) limit === undefined ? limits.delete(id) : limits.set(id, limit);
    }
    const budgets = [...changes].map(([id, limit]) => [id, limit === undefined ? "off" : written(id, limit)]);
    const comment = commentOn(kind, kinds.length === 1);
    return {
      name: kind.name,
      pages: kind.patterns,
      engine: kind.engine,
      budgets: Object.fromEntries(budgets),
      comment,
    };
  });
  const others = kinds.flatMap((kind) => (kind.engine ? [] : kind.pages));
  return [...rules, ...exceptionsTo(engine, others)];
}
