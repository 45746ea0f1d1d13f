// Why a check failed: the resources, companies or parts of the document behind its figure, and what to do about them.
import { bestAdvice } from "../advice/best.js";
import { describeAdvice } from "../advice/index.js";
import { counterpartIn } from "../budget/counterparts.js";
import { localNames, type ResourceChange } from "../budget/diff.js";
import { changesOf } from "../budget/page-changes.js";
import { formatBytes, formatChange, plural } from "../common/format.js";
import { COMPANY_METRICS } from "../metrics/visitor.js";
import { WEIGHT_METRICS } from "../metrics/weight.js";
import type { MetricId } from "../model/metric.js";
import { BUCKETS, type Buckets, isInitial, type Page, type Resource } from "../model/page.js";
import { type Check, pageKey, type Report } from "../model/report.js";

const MOST_CAUSES = 5;

/** How much of a metric a resource makes up, for the metrics that resources make up. */
function weigherOf(id: MetricId): ((resource: Resource) => number) | undefined {
  if (id.startsWith("css.")) return weigherOf("bytes.stylesheet");
  if (id === "seconds") return (resource) => (isInitial(resource) ? Math.max(1, resource.bytes) : 0);
  return WEIGHT_METRICS.find((metric) => metric.id === (id === "density.page" ? "bytes.decoded" : id))?.weigh;
}

/** "/app.js grew by 50 kB, from 1.2 kB to 51.2 kB", with what loads it. */
function describeChange({ key, kind, delta, before, after }: ResourceChange, page: Page): string {
  const size = formatBytes(Math.abs(delta));
  if (!after) return `${key} was removed: ${size}`;
  const loadedBy =
    after.initiator === undefined
      ? ""
      : ` (${after.via ? `${after.via} in` : "from"} ${localNames(page.resources)(after.initiator)})`;
  if (kind === "added") return `${key} is new: ${size}${loadedBy}`;
  return `${key} ${delta > 0 ? "grew" : "shrank"} by ${size}, from ${formatBytes(before?.bytes ?? 0)} to ${formatBytes(after.bytes)}${loadedBy}`;
}

function growthOf(page: Page, before: Page, weigh: (resource: Resource) => number): string[] {
  const growth = (change: ResourceChange): number =>
    (change.after ? weigh(change.after) : 0) - (change.before ? weigh(change.before) : 0);
  return changesOf(page, before)
    .filter((change) => growth(change) > 0)
    .map((change) => describeChange(change, page));
}

function largestOf({ resources }: Page, weigh: (resource: Resource) => number, id: MetricId): string[] {
  const nameOf = localNames(resources);
  const size = id === "bytes.decoded" || id === "density.page" ? weigh : ({ bytes }: Resource) => bytes;
  return resources
    .filter((resource) => weigh(resource) > 0)
    .sort((a, b) => size(b) - size(a))
    .map((resource) => `${nameOf(resource.url)} is ${formatBytes(size(resource))} (${resource.type})`);
}

function partsOf(buckets: Buckets, earlier: Buckets | undefined): string[] {
  const size = (bucket: keyof Buckets): number => buckets[bucket] - (earlier?.[bucket] ?? 0);
  return BUCKETS.filter((bucket) => size(bucket) !== 0)
    .sort((a, b) => Math.abs(size(b)) - Math.abs(size(a)))
    .map(
      (bucket) =>
        `${bucket}: ${formatBytes(buckets[bucket])} of the document${earlier ? ` (${formatChange("bytes", size(bucket))})` : ""}`,
    );
}

/** With `before`, only what changed. */
function causesOf(id: MetricId, page: Page, before: Page | undefined): string[] {
  const weigh = weigherOf(id);
  if (weigh) return before ? growthOf(page, before, weigh) : largestOf(page, weigh, id);
  const counts = COMPANY_METRICS.find((metric) => metric.id === id)?.counts;
  if (counts) {
    const known = new Set(before?.companies.filter(counts).map(({ name }) => name));
    return page.companies
      .filter((company) => counts(company) && !known.has(company.name))
      .map(({ name }) => (before ? `${name} is new` : name));
  }
  const { popovers = [], rendered } = page.behaviour ?? {};
  if (id === "popovers") return popovers.map(({ element, trigger, text }) => `${element}, on ${trigger}: "${text}"`);
  if (id === "ajax")
    return [`The source has ${plural(page.source.lines, "line")} of text, and the rendered page ${rendered?.lines}`];
  if (id === "density.rendered" && rendered) return partsOf(rendered.buckets, before?.behaviour?.rendered.buckets);
  return partsOf(page.source.buckets, before?.source.buckets);
}

export interface Explanation {
  causes: string[];
  advice: string[];
}

/** Both lists are empty unless the check failed or warned on a figure. They hold text from pages. */
export function explanations(report: Report): (check: Check) => Explanation {
  const pages = new Map(report.pages.map((page) => [pageKey(page), page]));
  const earlier = counterpartIn(report.baseline?.pages ?? []);
  return (check) => {
    const { metric, status, kind } = check;
    const page = pages.get(pageKey(check));
    if (!page || !metric || (status !== "fail" && status !== "warn")) return { causes: [], advice: [] };
    const all = causesOf(metric, page, kind === "regression" ? earlier(page) : undefined);
    const causes =
      all.length > MOST_CAUSES + 1 ? [...all.slice(0, MOST_CAUSES), `and ${all.length - MOST_CAUSES} more`] : all;
    const advice = status === "fail" ? bestAdvice(page, report.settings.network, metric).map(describeAdvice) : [];
    return { causes, advice };
  };
}

/** The same as one list: the causes, then the advice. */
export function explainer(report: Report): (check: Check) => string[] {
  const explain = explanations(report);
  return (check) => {
    const { causes, advice } = explain(check);
    return [...causes, ...advice.map((item) => `Advice: ${item}`)];
  };
}
