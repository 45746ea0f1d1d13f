import type { Page } from "../model/page.js";
import { failuresOf, hadOutage } from "../model/page.js";
import { diffResources, type ResourceChange } from "./diff.js";

/** The diff of one page, less what either run could not download: an outage is neither a saving nor a cost. */
export function changesOf(page: Page, before: Page): ResourceChange[] {
  const changes = diffResources(before.resources, page.resources);
  if (!hadOutage(page) && !hadOutage(before)) return changes;
  const [lostNow, lostThen] = [lostIn(page, before), lostIn(before, page)];
  return changes.filter((change) => !lostNow.has(change.before?.url ?? "") && !lostThen.has(change.after?.url ?? ""));
}

/** What failed in `page`, with all that it loaded in `other`. */
function lostIn(page: Page, other: Page): Set<string> {
  const lost = new Set(failuresOf(page).map(({ url }) => url));
  // A set's loop also visits what is added on the way.
  for (const url of lost)
    for (const resource of other.resources) if (resource.initiator === url) lost.add(resource.url);
  return lost;
}
