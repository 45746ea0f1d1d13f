// YAML text to entries, with aliases and merge keys resolved.

import type { YAMLError, YAMLMap } from "yaml";
import { type Alias, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from "yaml";
import { groupBy } from "../common/collections.js";
import { LIMITS } from "../model/limits.js";
import { type Entry, Mistakes } from "./entry.js";
import { causeInLine, explainSyntax, TOO_DEEP } from "./syntax.js";

/** Top-level keys that only hold anchors, as in Docker Compose and GitLab CI, or that are for an editor. */
export const IGNORED_KEY = /^(x-|\.|\$schema$)/;

/** Throws for what is not YAML. Other mistakes are collected, so that later steps can add theirs. */
export function readYaml(source: string, file: string): { root: Entry; mistakes: Mistakes } {
  // Old Mac line ends, and the no-break spaces of text copied from a web page. Every offset stays as it was.
  const text = source.replace(/\r(?!\n)/g, "\n").replace(/[\u00a0\u2007\u202f\u3000]/g, " ");
  const lineCounter = new LineCounter();
  const mistakes = new Mistakes(file, lineCounter.linePos);
  // The parser's own search for duplicate keys takes quadratic time.
  const document = parseDocument(text.replace(/\n---\s*$/, "\n"), {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    schema: "core",
  });

  if (text.includes("\0"))
    refuse(mistakes, 0, "The file is not text, or is UTF-16 with no byte order mark. Save it as UTF-8.");
  const errors = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  const { lineStarts } = lineCounter;
  const faults = [...groupBy(errors, ({ pos }) => lineCounter.linePos(pos[0]).line)].map(([line, [error]]) => ({
    error: error as YAMLError,
    cause: causeInLine(text.slice(lineStarts[line - 1], lineStarts[line])),
  }));
  // One tab upsets the lines after it too, and advice on those would mislead.
  const evident = faults.filter(({ cause }) => cause);
  for (const { error, cause } of evident.length > 0 ? evident : faults)
    mistakes.at(error.pos[0], cause ?? explainSyntax(error));
  mistakes.throwIfAny();

  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_, node, ancestors) {
      // A pair is an ancestor too.
      if (ancestors.length > 2 * LIMITS.budgetFileDepth) refuse(mistakes, node.range?.[0] ?? 0, TOO_DEEP);
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return { root: toEntries(document.contents, targets, mistakes), mistakes };
}

const TOO_LARGE = `With its aliases written out, the file is over the limit of ${LIMITS.budgetFileValues} values or ${LIMITS.budgetFileBytes} bytes.`;

function refuse(mistakes: Mistakes, offset: number, message: string): void {
  mistakes.at(offset, message);
  mistakes.throwIfAny();
}

function toEntries(contents: Node | null, targets: Map<Alias, Node | undefined>, mistakes: Mistakes): Entry {
  let values = 0;
  let size = 0;

  function toEntry(node: Node | null, key: string, keyStart: number, depth: number): Entry {
    const target = isAlias(node) ? targets.get(node) : node;
    const [start = keyStart, end = start] = (target ?? node)?.range ?? [];
    const entry: Entry = { key, keyStart, start, end, text: "", typed: "" };
    if (isScalar(target)) size += end - start;
    if (depth > LIMITS.budgetFileDepth) refuse(mistakes, keyStart, TOO_DEEP);
    if (++values > LIMITS.budgetFileValues || size > LIMITS.budgetFileBytes) refuse(mistakes, keyStart, TOO_LARGE);

    if (isMap(target)) {
      entry.fields = toFields(target, depth);
    } else if (isSeq(target)) {
      entry.items = (target.items as Node[]).map((item) => toEntry(item, "", item.range?.[0] ?? start, depth + 1));
      for (const item of entry.items) item.key = key;
    } else if (target === undefined) {
      mistakes.at(start, "No anchor above has this name. If it is a pattern that starts with *, put it in quotes.");
      entry.broken = true;
    } else {
      const { value = null, source = "" } = isScalar(target) ? target : {};
      entry.text = entry.typed = value === null ? "" : source.trim();
      if (/^[“”„‘’]/.test(source) && isScalar(target) && target.type === "PLAIN") {
        mistakes.at(start, 'YAML does not know curly quotes. Use straight quotes: ".');
        entry.broken = true;
      }
      const isKept = value === null || typeof value === "boolean" || Number.isFinite(value);
      entry.value = isKept ? (value as Entry["value"]) : entry.text;
    }
    return entry;
  }

  function toFields(map: YAMLMap, depth: number): Map<string, Entry> {
    const own = new Map<string, Entry>();
    const merged: Entry[] = [];
    for (const pair of map.items) {
      const keyNode = pair.key as Node | null;
      const keyStart = keyNode?.range?.[0] ?? map.range?.[0] ?? 0;
      const key = toEntry(keyNode, "", keyStart, depth + 1).text;
      if (depth === 0 && IGNORED_KEY.test(key)) continue;
      const entry = toEntry(pair.value as Node | null, key, keyStart, depth + 1);
      const earlier = own.get(key);
      if (key === "<<") for (const each of entry.items ?? [entry]) merged.push(each);
      else if (earlier) mistakes.at(keyStart, repeatedKey(earlier, mistakes));
      else own.set(key, entry);
    }
    for (const { fields, keyStart, broken } of merged) {
      if (!fields && !broken) mistakes.at(keyStart, '"<<" takes the alias of a block of keys, like "<<: *defaults".');
      for (const [key, entry] of fields ?? []) if (!own.has(key)) own.set(key, { ...entry, merged: true });
    }
    return own;
  }

  return toEntry(contents, "", 0, 0);
}

export const repeatedKey = (earlier: Entry, mistakes: Mistakes): string =>
  `This key is already set on line ${mistakes.positionOf(earlier.keyStart).line}. Keep one of the two, or start a new rule with "- ".`;
