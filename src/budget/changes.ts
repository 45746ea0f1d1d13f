// What moved since the baseline, over the whole site.
import { compareText, remember } from "../common/collections.js";
import type { MetricId } from "../model/metric.js";
import type { Page } from "../model/page.js";
import type { Report } from "../model/report.js";
import { counterpartIn } from "./counterparts.js";
import type { ResourceChange } from "./diff.js";
import { likenessOf } from "./likeness.js";
import { changesOf } from "./page-changes.js";

export interface PageChange {
  page: Page;
  before: Page;
  changes: ResourceChange[];
}

export interface SiteChanges {
  /** The pages that moved, most grown first. */
  pages: PageChange[];
  /** One entry for a resource, however many pages load it. The largest change over all its pages comes first. */
  resources: { change: ResourceChange; pages: Page[] }[];
  added: Page[];
  gone: string[];
}

const WATCHED: MetricId[] = ["bytes", "seconds", "requests", "trackers", "ads", "popovers"];

export function siteChanges({
  pages,
  baseline,
  settings,
}: Pick<Report, "pages" | "baseline" | "settings">): SiteChanges {
  if (!baseline) return { pages: [], resources: [], added: [], gone: [] };
  const earlier = counterpartIn(baseline.pages);
  const known = new Set(baseline.pages.map(({ path }) => path));
  const moved: PageChange[] = [];
  const added: Page[] = [];
  const resources = new Map<string, SiteChanges["resources"][number]>();
  for (const page of pages) {
    const before = earlier(page);
    if (!before && !known.has(page.path)) added.push(page);
    if (!before) continue;
    const whyNot = likenessOf(page, settings, before, baseline.settings);
    if (whyNot("bytes")) continue;
    const changes = changesOf(page, before);
    const whole = page.complete === before.complete;
    if (
      changes.length === 0 &&
      !(whole && WATCHED.some((id) => !whyNot(id) && page.metrics[id] !== before.metrics[id]))
    )
      continue;
    moved.push({ page, before, changes });
    for (const change of changes)
      remember(resources, `${change.kind} ${change.delta} ${change.key}`, () => ({ change, pages: [] })).pages.push(
        page,
      );
  }
  const growth = ({ page, before }: PageChange): number => (page.metrics.bytes ?? 0) - (before.metrics.bytes ?? 0);
  const reach = ({ change, pages }: SiteChanges["resources"][number]): number => Math.abs(change.delta) * pages.length;
  return {
    pages: moved.sort((a, b) => growth(b) - growth(a)),
    resources: [...resources.values()].sort((a, b) => reach(b) - reach(a) || compareText(a.change.key, b.change.key)),
    added,
    gone: baseline.gone,
  };
}
