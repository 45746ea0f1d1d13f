// The file that Playwright's `context.storageState({ path })` saves. All of it is secret, so no message quotes it.
import { readUserText } from "../common/files.js";
import { parseJson } from "../common/json.js";
import type { StorageState } from "../model/config.js";
import { UserError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";

const NOT_STORAGE_STATE = "This is not a storage state. Save one with Playwright's context.storageState({ path }).";

/** A list of objects that have these keys as text. */
function records<T>(list: T[] | undefined, ...keys: (keyof T)[]): T[] {
  if (list === undefined) return [];
  if (Array.isArray(list) && list.every((item) => keys.every((key) => typeof item?.[key] === "string"))) return list;
  throw new UserError(NOT_STORAGE_STATE);
}

/** Expiry is not read: the server judges a session, and the result must not depend on the clock. */
export async function readStorageState(file: string): Promise<StorageState> {
  const text = await readUserText(file, LIMITS.storageStateBytes, "storage state");
  const state = parseJson(text) as Partial<StorageState> | null;
  if (!state?.cookies && !state?.origins) throw new UserError(NOT_STORAGE_STATE);
  const cookies = records(state.cookies, "name", "value", "domain");
  // An empty domain would stand for the site's own.
  if (cookies.some(({ domain }) => !domain)) throw new UserError(NOT_STORAGE_STATE);
  return {
    cookies: cookies.map(({ name, value, domain, path, httpOnly, secure }) => ({
      name,
      value,
      domain,
      path: typeof path === "string" ? path : "/",
      httpOnly: Boolean(httpOnly),
      secure: Boolean(secure),
    })),
    origins: records(state.origins, "origin").map(({ origin, localStorage }) => ({
      origin,
      localStorage: records(localStorage, "name", "value").map(({ name, value }) => ({ name, value })),
    })),
  };
}
