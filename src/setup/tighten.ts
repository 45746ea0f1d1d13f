// Which limits of a budget file can be tightened, and to what.

import { type Bound, directionOf } from "../budget/limit.js";
import { rulesFor } from "../budget/rules.js";
import { groupBy, remember } from "../common/collections.js";
import { boundsIn, metricsIn } from "../config/budgets.js";
import { type Entry, field, itemsOf } from "../config/entry.js";
import { splitAmount, withUnit } from "../config/units.js";
import type { Budget, Rule } from "../model/config.js";
import type { Metric } from "../model/metric.js";
import type { Page } from "../model/page.js";
import type { Edit } from "./edit.js";
import { isTighter, loosest, roundLimit, unitFor, withHeadroom } from "./headroom.js";

/** One limit of one budget. Through an anchor, several may be the same text in the file. */
interface Use {
  entry: Entry;
  metric: Metric;
  bound: Bound;
  budget: Budget;
}

export interface Tightening {
  metric: Metric;
  bound: Bound;
  from: string;
  to: string;
  /** What `to` stands for. */
  value: number;
  edit: Edit;
}

/** Under this much of its unit, a number reads better in a smaller one. */
const LEAST_NUMBER = 0.1;

function usesIn(root: Entry, rules: Rule[]): Use[] {
  return itemsOf(field(root, "budgets")).flatMap((rule, index) =>
    metricsIn(rule).flatMap(([metric, value]) => {
      const budget = rules[index]?.budgets[metric.id];
      if (!budget || budget === "off") return [];
      return boundsIn(value, metric).map(([bound, entry]) => ({ entry, metric, bound, budget }));
    }),
  );
}

/** For each budget, the values of the pages that it governs. A page that a later rule takes over is not among them. */
function valuesByBudget(rules: Rule[], pages: Page[]): Map<Budget, number[]> {
  const settingsFor = rulesFor(rules);
  const values = new Map<Budget, number[]>();
  for (const { path, metrics } of pages) {
    for (const [id, budget] of Object.entries(settingsFor(path).budgets)) {
      const value = metrics[id as Metric["id"]];
      if (value !== undefined) remember(values, budget as Budget, () => []).push(value);
    }
  }
  return values;
}

function scalarsIn(entry: Entry): Entry[] {
  const children = entry.items ?? (entry.fields && [...entry.fields.values()]);
  return children ? children.flatMap(scalarsIn) : [entry];
}

/** Where a value's text stands, inside any quotes. -1 if a variable, an escape or a line break has a part in it. */
function offsetOf({ start, end, text, typed }: Entry, source: string): number {
  const at = source
    .slice(start, end)
    .replace(/[^\S\r\n\t]/g, " ")
    .lastIndexOf(typed);
  return at < 0 || text !== typed || /[^\t -~]/.test(typed) ? -1 : start + at;
}

/** Only the number changes where that reads well, so the unit, the spacing and a decimal comma stay. */
function respell(typed: string, at: number, metric: Metric, wanted: number): Pick<Tightening, "to" | "value" | "edit"> {
  const old = splitAmount(typed) ?? { number: "", unit: "" };
  const kept = roundLimit(metric, wanted, old.unit);
  const better = /^[kmg]i/i.test(old.unit) ? "KiB" : unitFor(metric, wanted);
  if (old.unit ? Number(kept.number) < LEAST_NUMBER && metric.unit === "bytes" : metric.unit === "ratio") {
    const { number, value } = roundLimit(metric, wanted, better);
    const to = withUnit(number, better);
    return { to, value, edit: { start: at, end: at + typed.length, text: to } };
  }
  const text = /^\d*,\d+$/.test(old.number) ? kept.number.replace(".", ",") : kept.number;
  const rest = typed.replace(/^.*\d\.?/, "");
  return { to: text + rest, value: kept.value, edit: { start: at, end: at + typed.length - rest.length, text } };
}

/** In the order of the file, whose text is `source`. */
export function tighten(source: string, root: Entry, rules: Rule[], pages: Page[], headroom: number): Tightening[] {
  const values = valuesByBudget(rules, pages);
  const everywhere = groupBy(scalarsIn(root), ({ start }) => start);
  const uses = usesIn(root, rules);
  const byBudget = groupBy(uses, ({ budget }) => budget);
  const byPlace = groupBy(uses, ({ entry }) => entry.start);
  const tightened = new Map<number, Tightening>();
  const limitOf = ({ entry, budget, bound }: Use): number =>
    tightened.get(entry.start)?.value ?? (budget[bound] as number);

  /** A bound against the metric's own direction, such as a least size, guards against a broken page and stays. */
  const isMovable = ({ entry, metric, bound, budget }: Use): boolean =>
    offsetOf(entry, source) >= 0 && directionOf(bound, budget, metric) === metric.direction;

  /** A warning gets half of the room, so that it still comes first. No limit passes the others of its budget. */
  function needs(use: Use): number[] {
    const { metric, bound, budget } = use;
    const room = bound === "warn" && budget[metric.direction] !== undefined ? headroom / 2 : headroom;
    const today = values.get(budget);
    const inner = byBudget.get(budget)?.filter((other) => other !== use && other.bound !== metric.direction) ?? [];
    return [...(today ? [withHeadroom(metric, loosest(metric, today), room)] : []), ...inner.map(limitOf)];
  }

  // A value that is also a tolerance, or a limit of another sort, stays.
  const places = [...byPlace.values()].filter(
    (shared) =>
      shared.length === everywhere.get(shared[0]?.entry.start ?? -1)?.length &&
      shared.every(isMovable) &&
      new Set(shared.map(({ metric }) => metric.unit + metric.direction)).size === 1 &&
      shared.some(({ budget }) => values.has(budget)),
  );
  // Every step leaves a valid file. A warning that moves makes way for the limit beside it, in the next round.
  for (let moved = true; moved; ) {
    moved = false;
    for (const shared of places) {
      const [use] = shared as [Use];
      const { entry, metric, bound } = use;
      const wanted = loosest(metric, shared.flatMap(needs));
      const limit = respell(entry.typed, offsetOf(entry, source), metric, wanted);
      // The file's reader makes whole bytes of a limit.
      if (metric.unit === "bytes") limit.value = Math.floor(limit.value);
      if (!isTighter(metric, limit.value, limitOf(use))) continue;
      tightened.set(entry.start, { metric, bound, from: entry.typed, ...limit });
      moved = true;
    }
  }
  return [...tightened.values()].sort((a, b) => a.edit.start - b.edit.start);
}
