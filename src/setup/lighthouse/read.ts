// Reads Lighthouse's budget.json. What Lighthouse would refuse is refused here too, and not dropped.

import { readUserText } from "../../common/files.js";
import { shorten } from "../../common/format.js";
import { didYouMean, oneOf, sameName } from "../../config/suggest.js";
import { messageOf, UserError } from "../../model/errors.js";
import { RESOURCE_TYPES } from "../../model/http.js";
import { LIMITS } from "../../model/limits.js";
import type { MetricId } from "../../model/metric.js";

export interface LighthouseBudget {
  path: string;
  /** As they are written in a budget file. */
  limits: Map<MetricId, string>;
  timings: string[];
  firstParty: string[];
}

type Fields = Record<string, unknown>;

const KEYS = ["path", "options", "resourceSizes", "resourceCounts", "timings"];
const TYPES = ["total", ...RESOURCE_TYPES, "third-party"];
const SHAPE =
  'It should be a list like [{ "path": "/*", "resourceSizes": [{ "resourceType": "total", "budget": 500 }] }].';
const LARGEST = 1e12;

const shown = (value: unknown): string =>
  typeof value === "object" && value ? "this" : shorten(JSON.stringify(value) ?? "nothing", 60);

function nameAmong(value: unknown, names: string[], what: string): string {
  const name = typeof value === "string" ? sameName(value, names) : undefined;
  if (name) return name;
  throw new UserError(
    `${shown(value)} is not ${what}. ${didYouMean(typeof value === "string" ? value : "", names) || oneOf(names)}`,
  );
}

function fieldsOf(value: unknown, keys: string[]): Fields {
  if (typeof value !== "object" || !value || Array.isArray(value))
    throw new UserError(`${shown(value)} should be an object. ${SHAPE}`);
  const pairs = Object.entries(value).map(([key, item]) => [nameAmong(key, keys, "a key here"), item]);
  if (new Set(pairs.map(([key]) => key)).size < pairs.length) throw new UserError("A key stands twice. Keep one.");
  return Object.fromEntries(pairs);
}

function listAt(fields: Fields, key: string): unknown[] {
  const value = fields[key] ?? [];
  if (!Array.isArray(value)) throw new UserError(`"${key}" should be a list, in [ ].`);
  return value;
}

function limitsIn(fields: Fields, key: string, family: "bytes" | "requests"): [MetricId, string][] {
  const seen = new Set<string>();
  return listAt(fields, key).map((item) => {
    const { resourceType, budget } = fieldsOf(item, ["resourceType", "budget"]);
    const type = nameAmong(resourceType, TYPES, "a resource type");
    if (seen.has(type)) throw new UserError(`"${key}" has "${type}" twice. Keep one.`);
    seen.add(type);
    if (typeof budget !== "number" || budget < 0 || budget > LARGEST)
      throw new UserError(`The budget for "${type}" in "${key}" is ${shown(budget)}. Write a number, with no quotes.`);
    const id = (type === "total" ? family : `${family}.${type}`) as MetricId;
    return [id, family === "bytes" ? `${Number(budget.toFixed(6))} KiB` : String(Math.floor(budget))];
  });
}

function hostOf(value: unknown): string {
  if (typeof value === "string" && /^(\*\.)?[\w-]+(\.[\w-]+)*$/.test(value)) return value.replace("*.", "");
  throw new UserError(`${shown(value)} is not a host name, like "cdn.example.com" or "*.example.com".`);
}

function budgetOf(entry: unknown): LighthouseBudget {
  const fields = fieldsOf(entry, KEYS);
  const { path = "/", options = {} } = fields;
  if (typeof path !== "string" || !/^\/[^*$\p{C}]*\*?[^*$\p{C}]*\$?$/u.test(path.slice(0, 2000)) || path.length > 2000)
    throw new UserError(`The path ${shown(path)} must start with /, and may have one * and a $ at its end.`);
  return {
    path,
    limits: new Map([...limitsIn(fields, "resourceSizes", "bytes"), ...limitsIn(fields, "resourceCounts", "requests")]),
    timings: listAt(fields, "timings").map((item) => shown(fieldsOf(item, ["metric", "budget", "tolerance"]).metric)),
    firstParty: listAt(fieldsOf(options, ["firstPartyHostnames"]), "firstPartyHostnames").map(hostOf),
  };
}

export function parseLighthouseBudgets(text: string, file: string): LighthouseBudget[] {
  let entries: unknown;
  try {
    entries = JSON.parse(text);
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, " ").replace(" is not valid JSON", "");
    throw new UserError(
      `${file} is not valid JSON: ${cause}. Look for a comment, a trailing comma or a missing quote.`,
    );
  }
  if (!Array.isArray(entries)) throw new UserError(`${file} is not Lighthouse's budget.json. ${SHAPE}`);
  if (entries.length > LIMITS.lighthouseBudgets)
    throw new UserError(`${file} is over the limit of ${LIMITS.lighthouseBudgets} entries.`);
  const budgets = entries.map((entry, index) => {
    try {
      return budgetOf(entry);
    } catch (error) {
      throw error instanceof UserError ? new UserError(`${file}, entry ${index + 1}: ${error.message}`) : error;
    }
  });
  if (budgets.every(({ limits }) => limits.size === 0))
    throw new UserError(
      `${file} has no resourceSizes or resourceCounts, and timings have no counterpart here. Leave out --from.`,
    );
  return budgets;
}

export const readLighthouseBudgets = async (file: string): Promise<LighthouseBudget[]> =>
  parseLighthouseBudgets(await readUserText(file, LIMITS.budgetFileBytes, "Lighthouse budget file"), file);
