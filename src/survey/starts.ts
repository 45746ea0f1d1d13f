// What a survey starts from: pages, and stylesheets that were named or lie in a folder.
import { dirname, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { UserError } from "../model/errors.js";
import { FOLDER_ORIGIN, type Folder, type Target } from "../model/site.js";
import type { RunNetwork } from "../run/network.js";
import { type Finding, joinFindings } from "../site/finding.js";
import { openFolder } from "../site/folder/pages.js";
import { isTooling, walk } from "../site/folder/walk.js";
import { planTargets } from "../site/index.js";
import { pathMatcher } from "../site/paths.js";
import { selectPages } from "../site/select.js";
import { placeOf } from "../site/typed.js";
import { isCssName } from "./sheets.js";

function fileTarget(location: string): Target {
  const folder: Folder = { root: dirname(location), spa: false, compression: "none" };
  return {
    site: { base: `${FOLDER_ORIGIN}/`, folder },
    url: pathToFileURL(location).href,
    path: location,
    named: true,
  };
}

async function allInFolder(root: string, { config, connect }: RunNetwork): Promise<Finding> {
  const site = openFolder(root, config.serve);
  const pages = await selectPages(site, connect, { ...config, pages: [], start: "/" });
  const isExcluded = pathMatcher(config.exclude);
  const sheets = [...walk(site.folder, (step) => !isTooling(step))]
    .filter(({ kind, name, path }) => kind === "file" && isCssName(name) && !name.startsWith(".") && !isExcluded(path))
    .map(({ path }) => ({ site, url: site.base + path.slice(1), path, named: true }));
  if (pages.targets.length + sheets.length === 0)
    throw new UserError(
      `There is no HTML or CSS file in ${relative("", root) || "."}. Give the folder that holds them.`,
    );
  return joinFindings([pages, { targets: sheets }]);
}

export async function startsOf(network: RunNetwork, crawl: boolean): Promise<Finding> {
  const findings: Partial<Finding>[] = [];
  const pages: string[] = [];
  for (const typed of network.targets) {
    const place = placeOf(typed);
    if (place.kind === "folder") findings.push(await allInFolder(place.location, network));
    else if (place.kind === "file" && isCssName(place.location))
      findings.push({ targets: [fileTarget(place.location)] });
    else pages.push(typed);
  }
  if (pages.length > 0) findings.push(await planTargets(pages, network.config, { crawl }, network.connect));
  return joinFindings(findings);
}
