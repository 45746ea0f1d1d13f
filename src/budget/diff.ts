import { compareText, groupBy } from "../common/collections.js";
import type { Resource } from "../model/page.js";
import { withoutHashes, withoutHashPlace } from "./hashes.js";

export interface ResourceChange {
  /** Its URL now, or last. The page's own origin is left off. */
  key: string;
  kind: "added" | "removed" | "changed";
  /** In bytes. */
  delta: number;
  before?: Resource;
  after?: Resource;
}

/** Gives a page's URLs without its own origin, which for a preview differs on every pull request. */
export function localNames(resources: readonly Resource[]): (url: string) => string {
  const first = resources.find(({ initiator }) => initiator === undefined);
  const origin = /^https?:\/\/[^/]+/.exec(first?.url ?? "")?.[0];
  return (url) => (origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url);
}

interface Entry {
  resource: Resource;
  name: string;
}

type KeyOf = (entry: Entry) => string | undefined;

const starred = ({ name, resource }: Entry): string => withoutHashes(name, resource.type);
const unhashed = (entry: Entry): string => `${entry.resource.type} ${starred(entry)}`;

/** Ways to recognise a resource, surest first. Only under the first four may several files share a key. */
const KEYS: KeyOf[] = [
  ({ name, resource }) => `${resource.status} ${name}`,
  ({ name }) => name,
  (entry) => `${entry.resource.digest ?? entry.resource.bytes} ${unhashed(entry)}`,
  unhashed,
  ({ resource }) => (resource.initiator === undefined ? "the page" : undefined),
  // The same file in another folder: a base path, a version or a build id changed.
  (entry) => unhashed(entry).replace(/ .*\/(?=[^/*?]{2})/, ` ${entry.resource.thirdParty ? "other " : ""}`),
];
const SURE_KEYS = 4;

/** Both ways round, a name that has a hash is held against what stands in the hash's place in the other. */
const inPlace = ({ name }: Entry): string | undefined => withoutHashPlace(name);
const KEY_PAIRS: [KeyOf, KeyOf][] = [
  ...KEYS.map((keyOf): [KeyOf, KeyOf] => [keyOf, keyOf]),
  [starred, inPlace],
  [inPlace, starred],
];

/** Pairs files that have one name but for their hashes, by size. The side with more leaves out those that fit worst. */
function pairBySize(before: Entry[], after: Entry[]): [Entry, Entry][] {
  const bySize = (entries: Entry[]): Entry[] => entries.toSorted((a, b) => a.resource.bytes - b.resource.bytes);
  const flipped = before.length > after.length;
  const [few, many] = flipped ? [bySize(after), bySize(before)] : [bySize(before), bySize(after)];
  let next = 0;
  return few.map((entry, index) => {
    const distance = (at: number): number => Math.abs((many[at]?.resource.bytes ?? 0) - entry.resource.bytes);
    while (many.length - next > few.length - index && distance(next + 1) <= distance(next)) next++;
    const other = many[next++] as Entry;
    return flipped ? [other, entry] : [entry, other];
  });
}

/** What was added, removed or changed its size, largest change first. The deltas sum to the change in `bytes`. */
export function diffResources(before: readonly Resource[], after: readonly Resource[]): ResourceChange[] {
  const entriesOf = (resources: readonly Resource[]): Set<Entry> => {
    const nameOf = localNames(resources);
    return new Set(resources.map((resource) => ({ resource, name: nameOf(resource.url) })));
  };
  const [olds, news] = [entriesOf(before), entriesOf(after)];
  const changes: ResourceChange[] = [];
  for (const [index, [oldKeyOf, newKeyOf]] of KEY_PAIRS.entries()) {
    if (olds.size === 0 || news.size === 0) break;
    const candidates = groupBy(olds, oldKeyOf);
    for (const [key, group] of groupBy(news, newKeyOf)) {
      const earlier = (key !== undefined && candidates.get(key)) || [];
      if (index >= SURE_KEYS && (earlier.length !== 1 || group.length !== 1)) continue;
      for (const [old, now] of pairBySize(earlier, group)) {
        olds.delete(old);
        news.delete(now);
        const delta = now.resource.bytes - old.resource.bytes;
        if (delta !== 0)
          changes.push({ key: now.name, kind: "changed", delta, before: old.resource, after: now.resource });
      }
    }
  }
  for (const { name, resource } of news)
    changes.push({ key: name, kind: "added", delta: resource.bytes, after: resource });
  for (const { name, resource } of olds)
    changes.push({ key: name, kind: "removed", delta: -resource.bytes, before: resource });
  return changes.sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta) || compareText(a.key, b.key));
}
