// What the kinds of advice share. Each kind looks at a page's record, and says what it would change in the graph.
import type { PageRecord, Resource } from "../model/page.js";

export type AdviceKind =
  | "compression"
  | "minify"
  | "image-size"
  | "image-format"
  | "lazy-loading"
  | "font-format"
  | "duplicate"
  | "redirect"
  | "import"
  | "inline-data";

/** All of a page that advice reads. */
export type AdvicePage = Pick<PageRecord, "resources" | "device" | "source">;

/** The resources that differ once a change is made: what each becomes, or `null` if it is no longer requested. */
export type Edits = Map<Resource, Resource | null>;

export interface Finding {
  kind: AdviceKind;
  resource: Resource;
  /** What to do, as a sentence that names the resource and lacks its full stop. */
  change: string;
  /** The saving rests on a rule of thumb. Otherwise it is computed. */
  estimate?: true;
  /** The bytes leave the initial load, but a visitor who scrolls still gets them. */
  deferred?: true;
  edits: Edits;
}

/** `nameOf` gives a resource's name for a sentence. */
export type Adviser = (page: AdvicePage, nameOf: (resource: Resource) => string) => Finding[];

/** The content itself shrinks, so its decoded size falls in step. */
export function resized(resource: Resource, size: number): Edits {
  const bytes = Math.min(resource.bytes, Math.round(size));
  const decodedBytes = Math.round((resource.decodedBytes * bytes) / Math.max(1, resource.bytes));
  return new Map([[resource, { ...resource, bytes, decodedBytes }]]);
}

export const applyEdits = (resources: readonly Resource[], edits: Edits): Resource[] =>
  resources.flatMap((resource) => (edits.has(resource) ? (edits.get(resource) ?? []) : resource));

/** `resource`, requested in the way and at the place that `other` was. */
export function foundLike(resource: Resource, other: Resource): Resource {
  const { initiator, cause, via, offset, inBody } = other;
  return { ...resource, initiator, cause, via, offset, inBody };
}
