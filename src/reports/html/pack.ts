// Pages share most of their resources, so a batch holds each resource once. The report's script unpacks it again.
import { remember } from "../../common/collections.js";
import type { Page, Resource } from "../../model/page.js";
import type { Details } from "./data.js";

/** What differs from page to page: where the resource is named. */
type Place = Pick<Resource, "initiator" | "offset">;
type PackedPage = Omit<Page, "resources"> & { resources: [shared: number, place: Place][] };

export interface Batch {
  shared: Resource[];
  entries: (Omit<Details, "page" | "before"> & { page?: PackedPage; before?: PackedPage })[];
}

export function packBatch(details: Details[]): Batch {
  const shared: Resource[] = [];
  const indexes = new Map<string, number>();
  const pack = (page?: Page): PackedPage | undefined =>
    page && {
      ...page,
      resources: page.resources.map(({ initiator, offset, ...rest }) => [
        remember(indexes, JSON.stringify(rest), () => shared.push(rest) - 1),
        { initiator, offset },
      ]),
    };
  return {
    shared,
    entries: details.map((entry) => ({ ...entry, page: pack(entry.page), before: pack(entry.before) })),
  };
}

export function unpackBatch({ shared, entries }: Batch): Details[] {
  const unpack = (page?: PackedPage): Page | undefined =>
    page && {
      ...page,
      resources: page.resources.map(([index, place]) => ({ ...(shared[index] as Resource), ...place })),
    };
  return entries.map((entry) => ({ ...entry, page: unpack(entry.page), before: unpack(entry.before) }));
}
