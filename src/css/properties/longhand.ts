import { setOf } from "../../common/collections.js";
import { keywordOf, onlyKeyword, type Value } from "../values.js";

/** Undefined for an invalid value, which a browser drops so that an earlier declaration can win. */
export type Reader<T> = (words: Value[]) => T | undefined;

export interface Longhand<T = unknown> {
  /** By each property that sets it: itself first, then its aliases and shorthands. */
  readers: Record<string, Reader<T>>;
  initial: T;
  inherited?: boolean;
}

export const readersFor = <T>(properties: string, reader: Reader<T>): Record<string, Reader<T>> =>
  Object.fromEntries([...setOf(properties)].map((property) => [property, reader]));

export function isOneOf(keywords: string): (word: Value | undefined) => boolean {
  const known = setOf(keywords);
  return (word) => known.has(keywordOf(word));
}

/** A property that takes one keyword. The first is its initial value. */
export function keywordProperty(name: string, keywords: string, inherited = false): Longhand<string> {
  const known = setOf(keywords);
  const read: Reader<string> = (words) => (known.has(onlyKeyword(words)) ? onlyKeyword(words) : undefined);
  return { readers: { [name]: read }, initial: [...known][0] as string, inherited };
}
