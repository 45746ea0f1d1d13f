// The resources behind the change, each once however many pages load it.
import type { SiteChanges } from "../../budget/changes.js";
import { localNames, type ResourceChange } from "../../budget/diff.js";
import { sum } from "../../common/collections.js";
import { formatBytes, formatChange, formatList, formatNumber, plural } from "../../common/format.js";
import type { Page, Resource } from "../../model/page.js";
import { pathsOf } from "../../model/report.js";
import { headed, type Section, table } from "./blocks.js";
import { cell, code } from "./text.js";

/** A change to a template changes every document. From this many on, they share a line. */
const MANY_DOCUMENTS = 4;
const IN_HEADLINE = 3;

export interface Cause {
  /** Absent for the line that stands for many documents. */
  change?: ResourceChange;
  /** For one page. */
  delta: number;
  pages: number;
  loadedBy: string;
}

const isDocument = ({ kind, after }: ResourceChange): boolean => kind === "changed" && after?.initiator === undefined;

/** The site's own files go by their last part, which keeps the table narrow. */
const fileOf = (name: string): string => name.replace(/^\/[^?]*\/(?=[^/?])/, "…/");

/** `shared`: the pages each have the tag, so to name one of them would mislead. */
function describeLoader({ initiator, via }: Resource, { resources }: Page, shared: boolean): string {
  if (initiator === undefined) return "";
  const byPage = resources.find(({ url }) => url === initiator)?.type === "document";
  const name = localNames(resources)(initiator);
  const source = byPage && shared ? "the HTML" : cell(byPage ? name : fileOf(name));
  return via ? `${cell(via)} in ${source}` : source;
}

function documentsCause(documents: SiteChanges["resources"]): Cause {
  const pages = documents.flatMap((document) => document.pages);
  const total = sum(documents, ({ change, pages }) => change.delta * pages.length);
  return { delta: Math.round(total / pages.length), pages: pathsOf(pages).length, loadedBy: "" };
}

/** Largest first, over all its pages. */
export function causesOf({ resources, pages: moved }: SiteChanges): Cause[] {
  const earlier = new Map(moved.map(({ page, before }) => [page, before]));
  const documents = [1, -1]
    .map((sign) => resources.filter(({ change }) => isDocument(change) && Math.sign(change.delta) === sign))
    .filter(({ length }) => length >= MANY_DOCUMENTS);
  const grouped = new Set(documents.flat());
  const single = resources
    .filter((entry) => !grouped.has(entry))
    .map(({ change, pages }): Cause => {
      const count = pathsOf(pages).length;
      const resource = change.after ?? change.before;
      const page = change.after ? pages[0] : pages[0] && earlier.get(pages[0]);
      const loadedBy = resource && page ? describeLoader(resource, page, count > 1) : "";
      return { change, delta: change.delta, pages: count, loadedBy };
    });
  const reach = ({ delta, pages }: Cause): number => Math.abs(delta) * pages;
  return [...single, ...documents.map(documentsCause)].sort((a, b) => reach(b) - reach(a));
}

function nameOf({ change }: Cause, asCode: (text: string) => string): string {
  if (!change) return "the pages' own HTML, on average";
  return isDocument(change) ? `the HTML of ${asCode(change.key)}` : asCode(change.key);
}

export function causesHeadline(causes: Cause[]): string[] {
  const named = causes.slice(0, IN_HEADLINE).map((cause) => {
    const { change, delta, pages } = cause;
    const kind = change && change.kind !== "changed" ? ` (${change.kind})` : "";
    return `${nameOf(cause, code)}${kind} ${formatChange("bytes", delta)}${pages > 1 ? ` on ${plural(pages, "page")}` : ""}`;
  });
  if (causes.length > IN_HEADLINE) named.push(plural(causes.length - IN_HEADLINE, "more resource"));
  return named.length > 0 ? [`What changed: ${formatList(named, named.length)}.`] : [];
}

export function whySection(causes: Cause[], sitePages: number): Section {
  const size = (change: ResourceChange | undefined, side: "before" | "after"): string => {
    const resource = change?.[side];
    return resource ? formatBytes(resource.bytes) : change ? change.kind : "";
  };
  return (most) =>
    headed(
      "Why",
      table(causes, most, [
        {
          heading: "Resource",
          of: (cause) => nameOf(cause, cell) + (cause.change?.after?.thirdParty ? " (third party)" : ""),
        },
        { heading: "Before", isFigure: true, of: ({ change }) => size(change, "before").replace("added", "none") },
        { heading: "After", isFigure: true, of: ({ change }) => size(change, "after") },
        { heading: "Change", isFigure: true, of: ({ delta }) => formatChange("bytes", delta) },
        { heading: "Pages", isFigure: true, of: ({ pages }) => (sitePages > 1 ? formatNumber(pages) : "") },
        { heading: "Loaded by", of: ({ loadedBy }) => loadedBy },
      ]),
    );
}
