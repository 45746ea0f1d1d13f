import { existsSync } from "node:fs";
import { join } from "node:path";
import { readUserText } from "../common/files.js";
import type { Config } from "../model/config.js";
import { UserError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import type { Environment } from "../model/options.js";

export const CONFIG_NAMES = ["pagebudget.yml", "pagebudget.yaml"] as const;

/** The folder's budget file, if it has one. */
export function findConfig(folder: string): string | undefined {
  const [found, second] = CONFIG_NAMES.map((name) => join(folder, name)).filter((file) => existsSync(file));
  if (second) throw new UserError(`Both ${found} and ${second} exist. Remove one, or choose with --config.`);
  return found;
}

/** The one in the working directory. */
export function requireConfig(): string {
  const file = findConfig(".");
  if (file) return file;
  throw new UserError(
    "There is no pagebudget.yml in this folder. Write one with `pagebudget init <url or folder>`, name one with --config, or weigh a page without one: `pagebudget <url>`.",
  );
}

export const readConfigText = (file: string): Promise<string> =>
  readUserText(file, LIMITS.budgetFileBytes, "budget file");

/** Throws a UserError that lists every mistake in the file. */
export async function loadConfig(file: string, env: Environment): Promise<Config> {
  // A run with no budget file does not pay for the YAML parser.
  const [source, { parseConfig }] = await Promise.all([readConfigText(file), import("./parse.js")]);
  return (await parseConfig(source, file, env)).config;
}
