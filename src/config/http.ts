// The `http` section. Headers and cookies are secret even when typed into the file, so no message quotes them.
import { DEFAULT_CONFIG, type HttpConfig, type StorageState } from "../model/config.js";
import { UserError } from "../model/errors.js";
import { readFileName, readUrl } from "./addresses.js";
import { type Entry, field, fieldsOf, itemsOf, type Mistakes } from "./entry.js";
import { readStorageState } from "./storage-state.js";
import { type Dimension, parseAmount } from "./units.js";
import { repeatedKey } from "./yaml.js";

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;
/** The HTTP client manages these, and refuses a request that sets them. */
const CONNECTION_HEADERS = /^(connection|content-length|expect|keep-alive|transfer-encoding|upgrade)$/;
/** Node's timers overflow after 24 days. */
const LONGEST_WAIT = 86_400;

function readHeaderValue(entry: Entry, mistakes: Mistakes): string {
  if (!HEADER_VALUE.test(entry.text))
    mistakes.at(
      entry.start,
      "This value has a line break, or another character that a header cannot carry. Remove it.",
    );
  return entry.text;
}

function readHeaders(headers: Entry | undefined, mistakes: Mistakes): Record<string, string> {
  const byName = new Map<string, Entry>();
  for (const [key, entry] of fieldsOf(headers)) {
    const name = key.toLowerCase();
    const earlier = byName.get(name);
    if (!TOKEN.test(name)) mistakes.at(entry.keyStart, 'This is not the name of a header. Write "name: value".');
    else if (CONNECTION_HEADERS.test(name))
      mistakes.at(entry.keyStart, `The "${name}" header cannot be set. Remove it.`);
    else if (!earlier) byName.set(name, entry);
    else if (!entry.merged) mistakes.at(entry.keyStart, repeatedKey(earlier, mistakes));
  }
  return Object.fromEntries([...byName].map(([name, entry]) => [name, readHeaderValue(entry, mistakes)]));
}

function readCookies(cookies: Entry | undefined, mistakes: Mistakes): StorageState["cookies"] {
  const pairs = cookies?.fields
    ? fieldsOf(cookies).map(([name, entry]) => ({ entry, pair: `${name}=${entry.text}` }))
    : itemsOf(cookies).flatMap((entry) => entry.text.split(";").map((pair) => ({ entry, pair: pair.trim() })));
  return pairs.flatMap(({ entry, pair }) => {
    if (!pair) return [];
    const [, name = "", value = ""] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    if (/^[^\s;]+$/.test(name) && !value.includes(";") && HEADER_VALUE.test(pair))
      return { name, value, domain: "", path: "/" };
    mistakes.at(entry.start, 'This is not a cookie. Write "name: value", with no ";" or line break in the value.');
    return [];
  });
}

async function readStorage(
  entry: Entry | undefined,
  folder: string,
  mistakes: Mistakes,
): Promise<StorageState | undefined> {
  if (!entry) return undefined;
  if (entry.text.startsWith("{")) return mistakes.at(entry.start, "This takes the name of a file, not its contents.");
  const file = readFileName(entry, folder);
  try {
    return await readStorageState(file);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const isTyped = entry.text === entry.typed;
    return mistakes.about(
      entry,
      isTyped ? error.message : "The variable must name a file that Playwright's storageState() saved.",
    );
  }
}

export async function readHttp(http: Entry | undefined, folder: string, mistakes: Mistakes): Promise<HttpConfig> {
  const amount = (key: "timeout" | "delay" | "concurrency", dimension: Dimension): number =>
    mistakes.read(field(http, key), (text) => {
      const value = parseAmount(text, dimension);
      if (value < 0 || (value === 0 && key !== "delay")) throw new UserError("It must be more than zero.");
      if (value > LONGEST_WAIT) throw new UserError("That is too large to be meant.");
      return value;
    }) ?? DEFAULT_CONFIG.http[key];

  const storage = await readStorage(field(http, "storage-state"), folder, mistakes);
  const userAgent = field(http, "user-agent");
  return {
    headers: readHeaders(field(http, "headers"), mistakes),
    storage: {
      cookies: [...(storage?.cookies ?? []), ...readCookies(field(http, "cookies"), mistakes)],
      origins: storage?.origins ?? [],
    },
    origins: itemsOf(field(http, "origins")).flatMap((entry) => {
      if (entry.text.includes("*"))
        return mistakes.at(entry.start, "Credentials go to no pattern. Name each origin.") ?? [];
      const url = readUrl(entry, mistakes);
      return url ? new URL(url).origin : [];
    }),
    ...(userAgent && { userAgent: readHeaderValue(userAgent, mistakes) }),
    timeout: amount("timeout", "seconds"),
    delay: amount("delay", "seconds"),
    concurrency: amount("concurrency", "count"),
  };
}
