import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Config } from "../../model/config.js";
import { UserError } from "../../model/errors.js";
import type { Folder, Site, Target } from "../../model/site.js";
import type { Finding } from "../finding.js";
import { stemOf } from "../paths.js";
import { pathUnder, siteAt, urlAt } from "../urls.js";
import { addressOf } from "./address.js";
import { listingOf, locate } from "./files.js";
import { isPage, isTooling, type Step, walk } from "./walk.js";

export type FolderSite = Required<Site>;

export function kindOfFile(name: string): "folder" | "file" | undefined {
  try {
    return statSync(name).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** A folder that cannot be listed may hold pages. */
function reading<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { syscall, path, code } = error as NodeJS.ErrnoException;
    throw syscall ? new UserError(`Cannot list the folder ${path} (${code}). Make it readable.`) : error;
  }
}

export function openFolder(root: string, { url, spa, compression }: Config["serve"]): FolderSite {
  const folder: Folder = { root: resolve(root), spa, compression };
  reading(() => listingOf(folder, folder.root));
  return { base: url ? siteAt(url).base : addressOf(folder), folder };
}

/** The page that a path means, by its file. With no file it stays as written, to be a route or a 404. */
export function namedInFolder(site: FolderSite, written: string): Target {
  const url = urlAt(site, written);
  const spelling = pathUnder(site.base, url) ?? written;
  const [, pathname = "", suffix = ""] = /^([^?#]*)(.*)$/s.exec(spelling) ?? [];
  const withoutBase = pathUnder(site.base, new URL(site.base).origin + pathname);
  const readings = withoutBase ? [pathname, withoutBase] : [pathname];
  const found = reading(() =>
    [...readings, ...readings.map(stemOf)].map((path) => locate(site.folder, path)).find(Boolean),
  );
  const path = found ? found.path + suffix : spelling;
  return { site, url: urlAt(site, path), path, named: true };
}

function holdsPage(folder: Folder, { location }: Step): boolean {
  try {
    for (const step of walk({ ...folder, root: location }, ({ isLink }) => !isLink)) if (isPage(step)) return true;
    return false;
  } catch {
    return true;
  }
}

/** Every HTML file. node_modules and dot folders are searched only if one of `globs` names them. */
export function pagesOfFolder(
  site: FolderSite,
  globs: readonly string[],
  isExcluded: (path: string) => boolean,
): Finding {
  const finding: Finding = { targets: [], leftOut: [], notices: [] };
  const asked = new Set(globs.flatMap((glob) => (glob.startsWith("!") ? [] : glob.split(/[/{},]/))));
  const enters = (step: Step): boolean => {
    if (!isTooling(step) || asked.has(step.name)) return true;
    if (!isExcluded(step.path) && holdsPage(site.folder, step))
      finding.leftOut.push({ path: step.path, reason: "is a folder that is searched only if `pages` names it" });
    return false;
  };
  reading(() => {
    for (const step of walk(site.folder, enters)) {
      const { path } = step;
      if (!isPage(step)) continue;
      if (step.kind === "file") finding.targets.push({ site, url: site.base + path.slice(1), path, named: false });
      else finding.leftOut.push({ path, reason: "is a link that leads to no file" });
    }
  });
  return finding;
}
