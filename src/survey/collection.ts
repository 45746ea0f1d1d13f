// Gathers CSS from many places, and keeps what they share once.

import { compareText } from "../common/collections.js";
import { parseStylesheet } from "../css/parse.js";
import { preambleOf } from "../css/preamble.js";
import { lineFinder, type Source, withLines } from "./sources.js";

export interface Problem {
  name: string;
  /** Completes the sentence "<name> …". */
  reason: string;
  /** Only an error changes the exit code. A stylesheet that is referred to and does not load is a warning. */
  level: "error" | "warning";
}

export interface Collection {
  /**
   * Sources with the same key are one. It goes by the first of their places in sort order, whichever came first.
   * Returns the addresses in its `@import` rules.
   */
  addSheet(key: string, place: Omit<Source, "declarations"> & { line?: number }, text: () => string): string[];
  addAttributes(key: string, source: Source): void;
  report(problem: Problem): void;
  /** Sorted. `mask` takes the run's secrets out of a text. */
  finish(mask: (text: string) => string): { sources: Source[]; problems: Problem[] };
}

interface Entry extends Source {
  /** Where in its file the text starts. */
  line: number;
  imports: string[];
}

const byPlace = (a: Pick<Entry, "name" | "line" | "kind">, b: typeof a): number =>
  compareText(a.name, b.name) || a.line - b.line || compareText(a.kind, b.kind);

export function createCollection(isWanted: (property: string) => boolean): Collection {
  const entries = new Map<string, Entry>();
  const problems = new Map<string, Problem>();

  function add(
    key: string,
    place: Omit<Entry, "declarations" | "imports">,
    read: () => Omit<Entry, keyof typeof place>,
  ): string[] {
    let entry = entries.get(key);
    if (!entry) {
      const { declarations, imports } = read();
      entry = { ...place, imports, declarations: declarations.filter(({ property }) => isWanted(property)) };
      entries.set(key, entry);
    } else if (byPlace(place, entry) < 0) Object.assign(entry, place);
    return entry.imports;
  }

  return {
    addSheet: (key, { line = 1, ...place }, textOf) =>
      add(key, { ...place, line }, () => {
        const text = textOf();
        const sheet = parseStylesheet(text);
        return {
          declarations: withLines(sheet.declarations, lineFinder(text)),
          imports: preambleOf(sheet).imports.map(({ href }) => href),
        };
      }),
    addAttributes(key, { declarations, ...place }) {
      add(key, { ...place, line: 1 }, () => ({ declarations, imports: [] }));
    },
    report: (problem) => void problems.set(`${problem.name}\n${problem.level}\n${problem.reason}`, problem),
    finish: (mask) => ({
      sources: [...entries]
        .sort(([aKey, a], [bKey, b]) => byPlace(a, b) || compareText(aKey, bKey))
        .map(([, { kind, name, line, declarations }]) => ({
          kind,
          name: mask(name),
          declarations: declarations.map((one) => ({ ...one, value: mask(one.value), line: one.line + line - 1 })),
        })),
      problems: [...problems]
        .sort(([a], [b]) => compareText(a, b))
        .map(([, { name, reason, level }]) => ({ name: mask(name), reason: mask(reason), level })),
    }),
  };
}
