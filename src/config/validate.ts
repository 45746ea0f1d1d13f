// Holds the entries against the schema. What differs from it only in spelling is put right, and the rest is explained.
import type { ErrorObject } from "ajv";
import { METRIC_BY_ID } from "../metrics/index.js";
import type { Entry, Mistakes } from "./entry.js";
import { SCHEMA, type Schema } from "./schema.js";
import { didYouMean, oneOf, sameName } from "./suggest.js";
import validate from "./validator.ts?generated";
import { repeatedKey } from "./yaml.js";

/** A section whose lines are all commented out means nothing, and that is harmless. */
const MAY_BE_EMPTY =
  /^\/(budgets|regression|exclude|block|first-party|reports|serve|http|http\/(headers|cookies|origins))$/;

/** Afterwards every entry either has the schema's shape and spelling, or is marked as broken. */
export function validateEntries(root: Entry, mistakes: Mistakes): void {
  // A key that was put right uncovers what is under it, so this takes a round for each level.
  for (let changed = true; changed; ) {
    validate(plain(root));
    const findings = (validate.errors ?? []).map((error) => ({ error, ...locate(root, error.instancePath) }));
    const relevant = findings.filter(({ error, entry }) => !entry.broken && !isExplainedElsewhere(error));
    changed = relevant.filter((finding) => respell(finding, mistakes)).length > 0;
    if (!changed) for (const finding of relevant) explain(finding, mistakes);
  }
}

interface Finding {
  error: ErrorObject;
  entry: Entry;
  parent?: Entry;
}

/** `if` repeats its branch's errors, and units.ts says more about an amount than a pattern can. */
const isExplainedElsewhere = ({ keyword }: ErrorObject): boolean => ["if", "pattern", "maximum"].includes(keyword);

function plain({ items, fields, value }: Entry): unknown {
  if (fields) return Object.fromEntries([...fields].map(([key, entry]) => [key, plain(entry)]));
  return items ? items.map(plain) : value;
}

function locate(root: Entry, pointer: string): Omit<Finding, "error"> {
  let found: Omit<Finding, "error"> = { entry: root };
  for (const step of pointer.split("/").slice(1)) {
    const parent = found.entry;
    const entry = parent.items?.[Number(step)] ?? parent.fields?.get(step.replaceAll("~1", "/").replaceAll("~0", "~"));
    found = { entry: entry as Entry, parent };
  }
  return found;
}

const keysOf = (schema: Schema | undefined): string[] => Object.keys(schema?.properties ?? {});
const namesOf = (schema: Schema): string[] => (schema.enum ?? []).filter((name) => typeof name === "string");

function respell({ error, entry, parent }: Finding, mistakes: Mistakes): boolean {
  const schema = error.parentSchema as Schema;
  if (error.keyword === "additionalProperties" && entry.fields) {
    const key: string = error.params.additionalProperty;
    const name = sameName(key, keysOf(schema));
    const value = entry.fields.get(key);
    if (!name || !value) return false;
    const other = entry.fields.get(name);
    if (other && !other.merged && !value.merged) {
      const [earlier, later] = other.keyStart < value.keyStart ? [other, value] : [value, other];
      mistakes.at(later.keyStart, repeatedKey(earlier, mistakes));
    } else if (!other || !value.merged) entry.fields.set(name, value);
    return entry.fields.delete(key);
  }
  if (entry.value === null && MAY_BE_EMPTY.test(error.instancePath))
    return Boolean(parent?.fields?.delete(error.instancePath.replace(/.*\//, "")));

  const name = sameName(entry.text, namesOf(schema));
  if (error.keyword === "enum" && name) entry.value = entry.text = name;
  else if (schema.type === "boolean" && /^(true|yes|on|false|no|off)$/i.test(entry.text))
    entry.value = /^(true|yes|on)$/i.test(entry.text);
  else return false;
  return true;
}

function explain({ error, entry }: Finding, mistakes: Mistakes): void {
  const schema = error.parentSchema as Schema;
  if (error.keyword === "additionalProperties") {
    const value = entry.fields?.get(error.params.additionalProperty) as Entry;
    mistakes.at(value.keyStart, unknownKey(value, entry, keysOf(schema)));
    value.broken = true;
    return;
  }
  const subject = entry.key ? nameOf(entry) : "The budget file";
  const fix = schema.title ? `Write ${schema.title}.` : oneOf(namesOf(schema));
  if (error.keyword === "required") {
    mistakes.at(entry.keyStart, `${subject} lacks "${error.params.missingProperty}". ${fix}`);
    return;
  }
  if (error.keyword === "minItems")
    mistakes.at(entry.start, `${subject} is an empty list. Fill it, or remove the key.`);
  else if (!entry.text && !entry.items && !entry.fields?.size)
    mistakes.at(entry.keyStart, `${subject} is empty. ${fix}`);
  else if (error.keyword === "enum") {
    const advice = entry.text.includes(",")
      ? "A list needs brackets: [a, b]."
      : didYouMean(entry.text, namesOf(schema));
    mistakes.about(entry, advice ? `${advice} ${fix}` : fix);
  } else {
    const found = entry.items ? "a list" : entry.fields ? "a block of keys" : "a single value";
    const space = /^[\w.-]+:[^\s/]/.test(entry.typed) ? ' A ":" needs a space after it.' : "";
    mistakes.at(entry.start, `${subject} has ${found} here. ${fix}${space}`);
  }
  entry.broken = true;
}

/** With no space after its colon a key takes in its value, which may be a secret. */
const nameOf = ({ key }: Entry): string => `"${/^[\p{L}\d._-]{0,40}/u.exec(key)?.[0]}"`;

function unknownKey(entry: Entry, parent: Entry, allowed: string[]): string {
  const { key } = entry;
  if (/^[\w.-]+:/.test(key)) return `Put a space after the ":" of ${nameOf(entry)}.`;
  if (/^\d/.test(key) && entry.value === null)
    return "Inside { }, a comma ends the value. Write the number without one, like 1500 or 1.5.";
  return `${nameOf(entry)} is not a key ${parent.key ? `of ${nameOf(parent)}` : "of the budget file"}. ${adviceOnKey(entry, parent, allowed)}`;
}

function adviceOnKey({ key, fields }: Entry, parent: Entry, allowed: string[]): string {
  const metrics = Object.keys(METRIC_BY_ID);
  const [inner] = fields?.keys() ?? [];
  const dotted = sameName(`${parent.key}.${key}`, metrics) ?? (inner && sameName(`${key}.${inner}`, metrics));
  if (dotted) return `Did you mean "${dotted}"? A metric's name is one key, with a dot.`;
  if (/^resource(Sizes|Counts)$|^timings$/.test(key))
    return "Convert Lighthouse budgets with: pagebudget init --from FILE";
  if (!parent.key && (sameName(key, metrics) || key === "expect")) return 'It belongs in a rule under "budgets".';
  if (parent.key && sameName(key, keysOf(SCHEMA)) && !didYouMean(key, allowed))
    return "It belongs at the top level, with no indentation.";
  const home = Object.entries(SCHEMA.properties ?? {}).find(([, schema]) => keysOf(schema).includes(key))?.[0];
  const elsewhere = home && `It belongs under "${home}".`;
  if (!parent.key && fields && !didYouMean(key, allowed) && !elsewhere)
    return `${oneOf(allowed)} A key that only holds an anchor starts with "x-".`;
  return (key === "url" ? undefined : elsewhere) ?? didYouMean(key, allowed) ?? oneOf(allowed);
}
