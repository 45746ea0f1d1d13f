// The budget file's values, each with its place, so that a mistake can be pointed at and a limit rewritten.
import { type Place, UserError } from "../model/errors.js";

export interface Entry {
  /** The key that it stands under, as typed. An item of a list has the list's. */
  key: string;
  /** Offsets in the file's text. For a value that an alias brought, they are those at the anchor. */
  keyStart: number;
  start: number;
  end: number;
  /** A scalar as the schema sees it. */
  value?: string | number | boolean | null;
  /** A scalar's text, with `${NAME}` filled in. `007` stays "007". */
  text: string;
  /** The same as typed. Messages quote only this, so that they cannot show what the environment holds. */
  typed: string;
  items?: Entry[];
  fields?: Map<string, Entry>;
  /** A merge key brought it, so a key of the block itself overrides it. */
  merged?: true;
  /** One of its keys was refused, which may be why another seems to be missing. */
  incomplete?: true;
  /** A mistake in it has been reported, so nothing reads it further. */
  broken?: true;
}

/** A key's value, unless it is absent or broken. */
export function field(entry: Entry | undefined, key: string): Entry | undefined {
  const found = entry?.fields?.get(key);
  return found?.broken ? undefined : found;
}

export const fieldsOf = (entry: Entry | undefined): [string, Entry][] =>
  [...(entry?.fields ?? [])].filter(([, { broken }]) => !broken);

/** One value stands for a list of one. */
export const itemsOf = (entry: Entry | undefined): Entry[] =>
  entry ? (entry.items ?? [entry]).filter(({ broken }) => !broken) : [];

export const isOff = (entry: Entry): boolean => /^(off|false|no|none)$/i.test(entry.text);

const MOST_SHOWN = 100;

/** Collects all that is wrong with a file, to say it at once. */
export class Mistakes {
  private readonly found = new Map<number, string>();

  constructor(
    private readonly file: string,
    readonly positionOf: (offset: number) => { line: number; col: number },
  ) {}

  /** One place has one mistake, however many aliases lead to it. */
  at(offset: number, message: string): undefined {
    if (!this.found.has(offset)) this.found.set(offset, message);
  }

  /** For a value that is safe to repeat. */
  about(entry: Entry, advice: string): undefined {
    const shown = entry.typed && `: ${entry.typed.length > 60 ? `${entry.typed.slice(0, 60)}…` : entry.typed}`;
    this.at(entry.start, `${JSON.stringify(entry.key + shown)} cannot be used. ${advice}`);
  }

  /** What `read` makes of the entry's text. If it refuses, that is a mistake at the entry. */
  read<T>(entry: Entry | undefined, read: (text: string) => T): T | undefined {
    try {
      return entry && read(entry.text);
    } catch (error) {
      if (!(error instanceof UserError) || !entry) throw error;
      // The advice repeats the number, which must not come from the environment.
      return this.about(entry, entry.text === entry.typed ? error.message : "Check the variable's value and unit.");
    }
  }

  throwIfAny(): void {
    if (this.found.size === 0) return;
    const first = [...this.found].sort(([a], [b]) => a - b).slice(0, MOST_SHOWN);
    const places = first.map(([offset, message]): Place => {
      const { line, col } = this.positionOf(offset);
      return { file: this.file, line, column: col, message };
    });
    const lines = places.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`);
    if (this.found.size > 1) lines.unshift(`${this.file} has ${this.found.size} mistakes:`);
    if (this.found.size > MOST_SHOWN) lines.push(`Those are the first ${MOST_SHOWN}.`);
    throw new UserError(lines.join("\n"), places);
  }
}
