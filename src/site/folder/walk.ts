import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { remember } from "../../common/collections.js";
import { formatNumber } from "../../common/format.js";
import { LimitError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Folder } from "../../model/site.js";
import { type Entry, encodeName, listingOf, pathOfEntry } from "./files.js";
import { isHtmlType, typeOfName } from "./types.js";

export interface Step extends Entry {
  path: string;
}

interface Directory {
  /** With its links resolved. */
  real: string;
  path: string;
  parent?: Directory;
}

/** Tools keep their own files there, and no host publishes them unasked. */
export const isTooling = ({ name }: Entry): boolean => name.startsWith(".") || name === "node_modules";

export const isPage = ({ name, kind }: Entry): boolean =>
  kind !== "folder" && !name.startsWith(".") && isHtmlType(typeOfName(name));

function leadsBack(real: string, from: Directory): boolean {
  const prefix = join(real, sep);
  for (let above: Directory | undefined = from; above; above = above.parent)
    if (above.real === real || above.real.startsWith(prefix)) return true;
  return false;
}

/** Every entry, the shallowest first, in the same order on every system. Links are followed, but not round a loop. */
export function* walk(folder: Folder, enters: (step: Step) => boolean): Generator<Step> {
  const queue: Directory[] = [{ real: realpathSync(folder.root), path: "/" }];
  const targets = new Map<Entry, string>();
  let entries = 0;
  for (const directory of queue) {
    const listing = listingOf(folder, directory.real);
    for (const entry of listing.values()) {
      if (++entries > LIMITS.folderEntries) {
        throw new LimitError(
          `The folder holds more than the limit of ${formatNumber(LIMITS.folderEntries)} files, counting each way that links lead to them. Give the folder that the build writes.`,
        );
      }
      const isFolder = entry.kind === "folder";
      const path = isFolder
        ? `${directory.path}${encodeName(entry.name)}/`
        : pathOfEntry(directory.path, entry, listing);
      const step = { ...entry, path };
      yield step;
      if (!isFolder || !enters(step)) continue;
      const real = entry.isLink ? remember(targets, entry, () => realpathSync(entry.location)) : entry.location;
      if (!entry.isLink || !leadsBack(real, directory)) queue.push({ real, path, parent: directory });
    }
  }
}
