// Resources across pages: those that changed, those that cost most, and those most worth mending.
import { adviceFor, findingsFor, promiseOf } from "../../advice/index.js";
import { siteChanges } from "../../budget/changes.js";
import { remember } from "../../common/collections.js";
import type { Network } from "../../model/network.js";
import type { Page, Resource } from "../../model/page.js";
import type { Report } from "../../model/report.js";
import type { Details, Overview, SiteChange, SiteResource, SiteSaving } from "./data.js";

const MOST_LISTED = 200;
/** Each costs simulations of its example page. */
const MOST_SAVINGS = 20;

type Use = { key: string; resource: Resource; bytes: number };
type Tally = SiteResource & { key: string; total: number };

/** Adds up uses with the same key over all pages. The example is the page where a use weighs most. */
function tally(details: Details[], usesOf: (page: Page) => Use[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const [example, { page }] of details.entries()) {
    for (const { key, resource, bytes } of page ? usesOf(page) : []) {
      const { url, type } = resource;
      const entry = remember(tallies, key, () => ({ key, url, type, bytes, example, pages: 0, total: 0 }));
      if (bytes > entry.bytes) Object.assign(entry, { bytes, example });
      entry.pages++;
      entry.total += bytes;
    }
  }
  return [...tallies.values()].sort((a, b) => b.total - a.total);
}

function sharedResources(details: Details[]): SiteResource[] {
  const uses = ({ resources }: Page): Use[] =>
    resources.map((resource) => ({ key: `${resource.status} ${resource.url}`, resource, bytes: resource.bytes }));
  return tally(details, uses)
    .filter(({ pages }) => pages > 1)
    .slice(0, MOST_LISTED)
    .map(({ key, total, ...resource }) => resource);
}

function savings(details: Details[], network: Network): SiteSaving[] {
  const keyOf = ({ kind, resource }: { kind: string; resource: Resource }): string => `${kind} ${resource.url}`;
  const uses = (page: Page): Use[] =>
    findingsFor(page).map((finding) => ({
      key: keyOf(finding),
      resource: finding.resource,
      bytes: promiseOf(finding),
    }));
  return tally(details, uses)
    .slice(0, MOST_SAVINGS)
    .flatMap(({ key, url, type, pages, example }) => {
      const page = details[example]?.page as Page;
      const findings = findingsFor(page).filter((finding) => keyOf(finding) === key);
      return adviceFor(page, network, findings).map(({ change, bytes, seconds, estimate, deferred }) => ({
        ...{ url, type, pages, example },
        ...{ change, bytes, seconds, estimate, deferred },
      }));
    });
}

function changes(report: Report, details: Details[]): SiteChange[] {
  const rows = new Map(details.map(({ page }, index) => [page, index]));
  return siteChanges(report)
    .resources.slice(0, MOST_LISTED)
    .map(({ change: { kind, delta, before, after }, pages }) => {
      const { url, type } = (after ?? before) as Resource;
      return { kind, url, type, bytes: delta, pages: pages.length, example: rows.get(pages[0]) ?? 0 };
    });
}

export function siteResources(report: Report, details: Details[]): Pick<Overview, "changes" | "savings" | "shared"> {
  return {
    changes: changes(report, details),
    savings: savings(details, report.settings.network),
    shared: sharedResources(details),
  };
}
