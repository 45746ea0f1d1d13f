// Holds the entries against the schema. What differs from it only in spelling is put right, and the rest is explained.
import type { ErrorObject } from "ajv";
import { booleanOf } from "./boolean.js";
import type { Entry, Mistakes } from "./entry.js";
import type { Schema } from "./schema.js";
import { didYouMean, oneOf, sameName } from "./suggest.js";
import { explainKey, keysOf, nameOf } from "./unknown-key.js";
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
    if (changed) continue;
    for (const finding of relevant) {
      if (finding.error.keyword !== "additionalProperties") refuseValue(finding, mistakes);
      else if (refuseKey(finding, mistakes)) changed = true;
    }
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
  else if (schema.type === "boolean" && booleanOf(entry.text) !== undefined) entry.value = booleanOf(entry.text);
  else return false;
  return true;
}

/** Returns whether the key was renamed to what it probably means, so that its value is checked too. */
function refuseKey({ error, entry }: Finding, mistakes: Mistakes): boolean {
  const key: string = error.params.additionalProperty;
  const value = entry.fields?.get(key) as Entry;
  const { message, meant } = explainKey(value, entry, keysOf(error.parentSchema as Schema));
  mistakes.at(value.keyStart, message);
  entry.fields?.delete(key);
  entry.incomplete = true;
  if (!meant || entry.fields?.has(meant)) return false;
  entry.fields?.set(meant, value);
  return true;
}

function refuseValue({ error, entry, parent }: Finding, mistakes: Mistakes): void {
  const schema = error.parentSchema as Schema;
  // A value that was typed with no name before it stands where a header's name would.
  const isCredential = parent?.fields && /^(headers|cookies)$/i.test(parent.key);
  const subject = isCredential ? "This key" : entry.key ? nameOf(entry) : "The budget file";
  const fix = schema.title ? `Write ${schema.title}.` : oneOf(namesOf(schema));
  if (error.keyword === "required") {
    if (!entry.incomplete) mistakes.at(entry.keyStart, `${subject} lacks "${error.params.missingProperty}". ${fix}`);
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
