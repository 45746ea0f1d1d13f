import { groupBy } from "../common/collections.js";
import { isInitial, type Resource } from "../model/page.js";
import type { Adviser, Edits } from "./finding.js";

/** The copy to keep is one that is needed from the start, and then the one that the page names first. */
const neededFirst = (a: Resource, b: Resource): number =>
  Number(isInitial(b)) - Number(isInitial(a)) ||
  Number(b.cause === "markup") - Number(a.cause === "markup") ||
  (a.offset ?? 0) - (b.offset ?? 0);

/** The same content under two URLs. */
export const duplicate: Adviser = ({ resources }, nameOf) => {
  const children = groupBy(resources, ({ initiator }) => initiator);
  const byContent = groupBy(
    resources.filter(({ digest }) => digest),
    ({ digest, type }) => `${type} ${digest}`,
  );
  return [...byContent.values()].flatMap((group) => {
    const [kept, ...copies] = group.sort(neededFirst) as [Resource, ...Resource[]];
    return copies.map((copy) => {
      const edits: Edits = new Map([[copy, null]]);
      for (const child of children.get(copy.url) ?? []) edits.set(child, { ...child, initiator: kept.url });
      const change = `Use ${nameOf(kept)} in place of ${nameOf(copy)}, which has the same content`;
      return { kind: "duplicate", resource: copy, change, edits };
    });
  });
};
