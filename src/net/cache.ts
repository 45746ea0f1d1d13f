// `--cache`: responses on disk, so that a later run analyses the same bytes. An entry is a line of JSON, then the body.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { digestOf } from "../common/digest.js";
import { writeWhole } from "../common/files.js";
import type { HttpRequest, Reply } from "../model/http.js";
import { responseIn } from "../model/http.js";
import type { Secrets } from "./secrets.js";
import { isShareable, variantOf } from "./share.js";

const CACHE_VERSION = 1;

/** `page` tells one page on one device from all others. */
export type Cache = (key: string, page: string, request: HttpRequest, download: () => Promise<Reply>) => Promise<Reply>;

interface Head {
  version: number;
  reply: Reply;
  /** Of the body as stored, to tell an entry that was damaged since. */
  stored: string;
  /** In ms since 1970. */
  savedAt: number;
}

/** How often a page has had an answer of its own to one request, and the file of the last if that was read back. */
interface Turns {
  count: number;
  last?: string;
}

/** A cookie lives as long as it did when it was set. Else later requests would lack it, and find no entry. */
const aged = (cookie: string, age: number): string =>
  cookie.replace(/(?<=;\s*expires\s*=)[^;]*/i, (date) =>
    Number.isNaN(Date.parse(date)) ? date : new Date(Date.parse(date) + age).toUTCString(),
  );

export function createCache(folder: string, refetch: boolean, secrets: Secrets): Cache {
  // A page may ask again and get another answer, so those that are not shared are kept in their order.
  const turns = new Map<string, Turns>();

  function fileFor(...parts: string[]): string {
    const name = createHash("sha256")
      .update(secrets.conceal(parts.join("\n")))
      .digest("hex");
    return join(folder, name.slice(0, 2), name.slice(2, 40));
  }

  function read(file: string | undefined): Reply | undefined {
    if (file === undefined || !existsSync(file)) return undefined;
    try {
      const entry = readFileSync(file);
      const headEnd = entry.indexOf("\n");
      const { version, reply, stored, savedAt }: Head = JSON.parse(secrets.restore(entry.toString("utf8", 0, headEnd)));
      const body = entry.subarray(headEnd + 1);
      if (version !== CACHE_VERSION || digestOf(body) !== stored) return undefined;
      const response = responseIn(reply);
      if (response) {
        response.body = inLatin1(body, secrets.restore);
        response.setCookie = response.setCookie.map((cookie) => aged(cookie, Date.now() - savedAt));
      }
      return reply;
    } catch {
      return undefined;
    }
  }

  function write(file: string, reply: Reply): Promise<void> {
    const body = inLatin1(responseIn(reply)?.body ?? new Uint8Array(), secrets.conceal);
    const head: Head = { version: CACHE_VERSION, reply, stored: digestOf(body), savedAt: Date.now() };
    const line = JSON.stringify(head, function (this: Record<string, unknown>, name, value) {
      return name === "body" && this.kind === "response" ? undefined : value;
    });
    return writeWhole(file, [`${secrets.conceal(line)}\n`, body]);
  }

  const inLatin1 = (body: Uint8Array, change: (text: string) => string): Uint8Array =>
    secrets.values.length > 0 ? Buffer.from(change(Buffer.from(body).toString("latin1")), "latin1") : body;

  /** The entry under the key alone tells which further headers matter. */
  function readShared(key: string, request: HttpRequest): Reply | undefined {
    const any = read(fileFor(key));
    const variant = any?.kind === "response" ? variantOf(request, any) : "";
    return variant ? read(fileFor(key, variant)) : any;
  }

  return async (key, page, request, download) => {
    const shared = refetch ? undefined : readShared(key, request);
    if (shared) return shared;

    const asking = fileFor(key, page, request.body ? digestOf(request.body) : "");
    const { count, last } = turns.get(asking) ?? { count: 0 };
    const own = count === 0 ? asking : `${asking}-${count}`;
    const file = existsSync(own) ? own : last;
    const stored = read(file);
    if (stored && stored.kind !== "failure" && !refetch) {
      turns.set(asking, { count: count + 1, last: file });
      return stored;
    }

    // A failure is tried again, so that an outage does not outlive itself. If it still fails, it reads as it did.
    const reply = await download();
    if (reply.kind === "response" && isShareable(request, reply)) {
      const variant = variantOf(request, reply);
      if (variant) await write(fileFor(key, variant), reply);
      await write(fileFor(key), reply);
      return reply;
    }
    turns.set(asking, { count: count + 1 });
    // An outage during --refetch destroys nothing.
    if (reply.kind === "failure" && stored) return refetch ? reply : stored;
    await write(own, reply);
    if (refetch && reply.kind !== "failure") await rm(fileFor(key), { force: true });
    return reply;
  };
}
