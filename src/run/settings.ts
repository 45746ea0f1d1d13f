// The budget file and the options, as one Config.
import { type Config, DEFAULT_CONFIG } from "../model/config.js";
import type { CheckOptions } from "../model/options.js";
import type { Settings } from "../model/report.js";
import type { Site } from "../model/site.js";

/** Reads the budget file that the options name, or else the one in the working directory. */
export async function budgetFileOf({ config, env = process.env }: CheckOptions): Promise<Config> {
  if (typeof config === "object") return config;
  const { loadConfig, requireConfig } = await import("../config/index.js");
  return loadConfig(config ?? requireConfig(), env);
}

export function withOptions(file: Config = DEFAULT_CONFIG, options: CheckOptions): Config {
  return {
    ...file,
    site: options.site ?? file.site,
    engine: options.engine ?? file.engine,
    // An engine chosen for the run holds for every page.
    rules: options.engine ? file.rules.map(({ engine: _, ...rule }) => rule) : file.rules,
    devices: [...new Set(options.devices?.length ? options.devices : file.devices)].sort(),
    network: options.network ?? file.network,
    block: [...new Set([...file.block, ...(options.block ?? [])])].sort(),
  };
}

export function settingsOf(
  { devices, network, engine, block, firstParty, consent }: Config,
  site: Site | undefined,
): Settings {
  const served = site?.folder ? { compression: site.folder.compression } : site && { site: site.base };
  return { devices, network, engine, block, firstParty: firstParty.toSorted(), consent, ...served };
}
