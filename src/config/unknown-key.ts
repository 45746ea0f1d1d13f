// What to say of a key that the schema does not have.
import { METRICS } from "../metrics/index.js";
import type { Entry } from "./entry.js";
import { SCHEMA, type Schema } from "./schema.js";
import { nearest, oneOf, sameName } from "./suggest.js";

const METRIC_IDS = METRICS.map(({ id }) => id);

export const keysOf = (schema: Schema): string[] => Object.keys(schema.properties ?? {});

/** With no space after its colon a key takes in its value, which may be a secret. */
export function nameOf({ key }: Entry): string {
  const name = /^[\p{L}\p{N}._-]{0,40}/u.exec(key)?.[0] ?? "";
  return `"${name}${name === key || key[name.length] === ":" ? "" : "…"}"`;
}

/** For a key that is right, but not here or not in this form. */
function whereItBelongs({ key, fields }: Entry, parent: Entry): string | undefined {
  const [inner] = fields?.keys() ?? [];
  const nested = [parent.key && `${parent.key}.${key}`, inner && `${key}.${inner}`];
  const dotted = nested.map((name) => name && sameName(name, METRIC_IDS)).find(Boolean);
  if (dotted) return `Did you mean "${dotted}"? A metric's name is one key, with a dot.`;
  if (/^resource(Sizes|Counts)$|^timings$/.test(key))
    return 'Convert Lighthouse budgets with "pagebudget init --from".';
  if (!parent.key && sameName(key, [...METRIC_IDS, "expect"])) return 'It belongs in a rule under "budgets".';
  if (parent.key && sameName(key, keysOf(SCHEMA))) return "It belongs at the top level, with no indentation.";
  // A `url` is more often the site's, or a rule's pages, than that of `serve`.
  const [home] = Object.entries(SCHEMA.properties ?? {}).find(([, schema]) => keysOf(schema).includes(key)) ?? [];
  return home && key !== "url" ? `It belongs under "${home}".` : undefined;
}

function choices(entry: Entry, parent: Entry, allowed: string[]): string {
  const others = allowed.filter((key) => !sameName(key, METRIC_IDS));
  if (others.length < allowed.length) return oneOf([...others, "a metric of docs/metrics.md, such as bytes"]);
  return oneOf(allowed) + (!parent.key && entry.fields ? ' A key that only holds an anchor starts with "x-".' : "");
}

/** `meant` is the key that it is most likely a misspelling of. */
export function explainKey(entry: Entry, parent: Entry, allowed: string[]): { message: string; meant?: string } {
  if (/^[\w.-]+:/.test(entry.key)) return { message: `Put a space after the ":" of ${nameOf(entry)}.` };
  if (/^\d/.test(entry.key) && entry.value === null)
    return { message: "Inside { }, a comma ends the value. Write the number without one, like 1500 or 1.5." };
  const elsewhere = whereItBelongs(entry, parent);
  const meant = elsewhere ? undefined : nearest(entry.key, allowed);
  const advice = elsewhere ?? (meant ? `Did you mean "${meant}"?` : choices(entry, parent, allowed));
  return {
    message: `${nameOf(entry)} is not a key of ${parent.key ? nameOf(parent) : "the budget file"}. ${advice}`,
    meant,
  };
}
