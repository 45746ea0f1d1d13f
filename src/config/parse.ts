// The budget file's text to a Config: read the YAML, fill in variables, validate, then read each value.
import { dirname, resolve } from "node:path";
import { type Config, DEFAULT_CONFIG } from "../model/config.js";
import type { Link, Network, NetworkName } from "../model/network.js";
import type { Environment } from "../model/options.js";
import { readDomains, readFileName, readPaths, readSite, readUrl, readUrlPatterns } from "./addresses.js";
import { booleanOf } from "./boolean.js";
import { readTolerances } from "./budgets.js";
import { type Entry, field, fieldsOf, isOff, itemsOf, type Mistakes } from "./entry.js";
import { readHttp } from "./http.js";
import { parseLinkPart } from "./network.js";
import { readRules } from "./rules.js";
import { validateEntries } from "./validate.js";
import { fillVariables } from "./variables.js";
import { readYaml } from "./yaml.js";

function readNetwork(entry: Entry, mistakes: Mistakes): Network {
  if (!entry.fields) return entry.text as NetworkName;
  const part = (name: keyof Link): number =>
    mistakes.read(field(entry, name), (text) => parseLinkPart(name, text)) ?? 0;
  return { down: part("down"), up: part("up"), rtt: part("rtt") };
}

function readSitemap(entry: Entry, mistakes: Mistakes): Config["sitemap"] {
  if (isOff(entry)) return false;
  return booleanOf(entry.text) ? undefined : readPaths(entry, mistakes);
}

/** The schema has vouched for the words, so a key's text has the type of its default. */
const word = <T extends string>(entry: Entry | undefined, fallback: T): T => (entry?.text as T) ?? fallback;

/** `file` is the name that messages use. `root` says where each value is written. */
export async function parseConfig(
  source: string,
  file: string,
  env: Environment,
): Promise<{ config: Config; root: Entry; lineOf(offset: number): number }> {
  const { root, mistakes } = readYaml(source, file);
  const secrets = fillVariables(root, env, mistakes);
  validateEntries(root, mistakes);

  const folder = dirname(resolve(file));
  const optional = <T>(key: string, read: (entry: Entry, mistakes: Mistakes) => T, parent = root): T | undefined => {
    const entry = field(parent, key);
    return entry && read(entry, mistakes);
  };
  const serve = field(root, "serve");
  const config: Config = {
    file: resolve(file),
    site: optional("site", (entry) => readSite(entry, folder, mistakes)),
    pages: readPaths(field(root, "pages"), mistakes),
    exclude: readPaths(field(root, "exclude"), mistakes),
    sitemap: optional("sitemap", readSitemap),
    crawl: optional("crawl", ({ value }) => value === true),
    devices:
      optional("devices", (entry) => [...new Set(itemsOf(entry).map((item) => word(item, "mobile")))]) ??
      DEFAULT_CONFIG.devices,
    network: optional("network", readNetwork) ?? DEFAULT_CONFIG.network,
    engine: word(field(root, "engine"), DEFAULT_CONFIG.engine),
    block: readUrlPatterns(field(root, "block"), mistakes),
    firstParty: readDomains(field(root, "first-party"), mistakes),
    consent: word(field(root, "consent"), DEFAULT_CONFIG.consent),
    serve: {
      url: serve && optional("url", readUrl, serve),
      spa: field(serve, "spa")?.value === true,
      compression: word(field(serve, "compression"), DEFAULT_CONFIG.serve.compression),
    },
    http: await readHttp(field(root, "http"), folder, mistakes),
    rules: await readRules(root, source, mistakes),
    regression: optional("regression", readTolerances) ?? DEFAULT_CONFIG.regression,
    existing: word(field(root, "existing"), DEFAULT_CONFIG.existing),
    baseline: optional("baseline", (entry) => readFileName(entry, folder)),
    reports: Object.fromEntries(
      fieldsOf(field(root, "reports")).map(([format, entry]) => [
        format,
        entry.text === "-" ? "-" : readFileName(entry, folder),
      ]),
    ),
    secrets,
  };
  mistakes.throwIfAny();
  return { config, root, lineOf: (offset) => mistakes.positionOf(offset).line };
}
