// Finds the file that a URL path means. Every name is looked up in its folder's listing and none is handed to the
// system, so case is exact everywhere, and `..`, backslashes, drive letters and device names mean nothing.
import { type Dirent, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { compareText, remember } from "../../common/collections.js";
import type { Folder } from "../../model/site.js";

export interface Entry {
  name: string;
  /** On the disk. */
  location: string;
  /** What it is, or what it links to. `other` is a broken link, a pipe or a device. */
  kind: "file" | "folder" | "other";
  isLink: boolean;
}

/** A page or a resource of the folder. */
export interface Found {
  location: string;
  /** The same whichever way it was asked for. */
  path: string;
}

/** These hold a checkout's secrets, which a page's scripts must not be able to read. */
const PRIVATE = /^\.(git|env(\..*)?|npmrc)$/;
const INDEXES = ["index.html", "index.htm"];

const listings = new WeakMap<Folder, Map<string, Map<string, Entry>>>();

function kindOf(item: Dirent, location: string): Entry["kind"] {
  try {
    const target = item.isSymbolicLink() ? statSync(location) : item;
    return target.isFile() ? "file" : target.isDirectory() ? "folder" : "other";
  } catch {
    return "other";
  }
}

/** By name, in order. It is read once a run. */
export function listingOf(folder: Folder, directory: string): Map<string, Entry> {
  return remember(
    remember(listings, folder, () => new Map()),
    directory,
    () => {
      const items = readdirSync(directory, { withFileTypes: true }).filter(({ name }) => !PRIVATE.test(name));
      const listing = new Map<string, Entry>();
      for (const item of items.sort(
        (a, b) => compareText(a.name.normalize(), b.name.normalize()) || compareText(b.name, a.name),
      )) {
        const location = join(directory, item.name);
        // macOS stores é as e and an accent. Such a name goes by its composed form, unless another file has that.
        const name = listing.has(item.name.normalize()) ? item.name : item.name.normalize();
        listing.set(name, { name, location, kind: kindOf(item, location), isLink: item.isSymbolicLink() });
      }
      return listing;
    },
  );
}

/** A name as a browser writes it in a URL. A star is escaped too, so that it is not taken for a glob. */
export const encodeName = (name: string): string =>
  name.replace(/[^\w!$&'()+,\-.:;=@[\]~]+/g, (text) => encodeURIComponent(text).replaceAll("*", "%2A"));

/** The path of a file in the folder whose path is `parent`. An index goes by its folder's. */
export function pathOfEntry(parent: string, { name }: Entry, siblings: Map<string, Entry>): string {
  const isIndex = name === INDEXES.find((index) => siblings.get(index)?.kind === "file");
  return isIndex ? parent : parent + encodeName(name);
}

/** `pathname` counts from the folder's root. `/about` is about.html or else about/index.html, and `/about/` the reverse. */
export function locate(folder: Folder, pathname: string): Found | undefined {
  const names = pathname
    .split("/")
    .filter(Boolean)
    .map((name) => percentDecode(name));
  const last = names.pop();
  let listing = listingOf(folder, folder.root);
  let parent = "/";
  const entryFor = (name: string, kind: Entry["kind"], within = listing): Entry | undefined =>
    [within.get(name), within.get(name.normalize())].find((entry) => entry?.kind === kind);
  const file = (name: string, within = listing, above = parent): Found | undefined => {
    const entry = entryFor(name, "file", within);
    return entry && { location: entry.location, path: pathOfEntry(above, entry, within) };
  };
  const indexOf = (within: Map<string, Entry>, above: string): Found | undefined =>
    INDEXES.map((name) => file(name, within, above)).find(Boolean);

  if (last === undefined) return indexOf(listing, parent);
  for (const name of names) {
    const entry = entryFor(name, "folder");
    if (!entry) return undefined;
    listing = listingOf(folder, entry.location);
    parent += `${encodeName(entry.name)}/`;
  }
  const inner = entryFor(last, "folder");
  const index = inner && indexOf(listingOf(folder, inner.location), `${parent}${encodeName(inner.name)}/`);
  const page = file(`${last}.html`) ?? file(`${last}.htm`);
  return pathname.endsWith("/") ? (index ?? page) : (file(last) ?? page ?? index);
}
