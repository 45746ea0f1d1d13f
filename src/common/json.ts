export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Undefined for broken JSON, whose text an error would quote. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Escapes what a terminal or a CI runner would act on, for when the report goes to standard output. */
export const jsonLine = (value: unknown): string =>
  JSON.stringify(value).replace(/[\x7f-\x9f]|#(?=#\w*\[)/g, (found) => `\\u00${found.charCodeAt(0).toString(16)}`);

/** An item a line, so that it streams and diffs. */
export function* jsonList(items: Iterable<unknown>): Generator<string> {
  let separator = "";
  yield "[";
  for (const item of items) {
    yield `${separator}\n${jsonLine(item)}`;
    separator = ",";
  }
  yield "\n]";
}
