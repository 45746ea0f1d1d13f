import type { Resource } from "../model/page.js";
import { type Adviser, type Edits, foundLike } from "./finding.js";

/** Requests that reach their answer only through redirects. */
export const redirect: Adviser = ({ resources }, nameOf) => {
  const targets = new Map(resources.filter(({ cause }) => cause === "redirect").map((hop) => [hop.initiator, hop]));
  return resources.flatMap((first) => {
    if (first.cause === "redirect" || !targets.has(first.url)) return [];
    const edits: Edits = new Map();
    let last: Resource = first;
    for (let next = targets.get(last.url); next && !edits.has(last); next = targets.get(last.url)) {
      edits.set(last, null);
      last = next;
    }
    // A chain that returns to an address of its own is there to set a cookie, and has no short cut.
    if (edits.has(last) || last.url === first.url) return [];
    const hops = edits.size === 1 ? "a redirect" : `${edits.size} redirects`;
    const change = `Link straight to ${nameOf(last)}, which ${nameOf(first)} reaches through ${hops}`;
    return { kind: "redirect", resource: first, change, edits: edits.set(last, foundLike(last, first)) };
  });
};
