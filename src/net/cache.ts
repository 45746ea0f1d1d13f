// `--cache`: responses on disk, so that a later run analyses the same bytes. An entry is a line of JSON, then the body.
import { createHash } from "node:crypto";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeWhole } from "../files.js";
import type { HttpRequest, HttpResponse, Reply } from "../model/http.js";
import { digestOf } from "./digest.js";
import type { Secrets } from "./secrets.js";
import { isShareable, variesBy } from "./share.js";

const CACHE_VERSION = 1;

/** `page` tells one page on one device from all others. */
export type Cache = (key: string, page: string, request: HttpRequest, download: () => Promise<Reply>) => Promise<Reply>;

interface Head {
  version: number;
  reply: Reply;
  /** Of the body as stored, to tell an entry that was damaged since. */
  stored: string;
}

const responseIn = (reply: Reply): HttpResponse | undefined =>
  reply.kind === "response" ? reply : reply.kind === "failure" ? reply.response : undefined;

export function createCache(folder: string, refetch: boolean, secrets: Secrets): Cache {
  // What this run wrote for a single page is not read back: that page may ask again, and expect a new answer.
  const written = new Set<string>();

  function fileFor(...parts: string[]): string {
    const name = createHash("sha256")
      .update(secrets.conceal(parts.join("\n")))
      .digest("hex");
    return join(folder, name.slice(0, 2), name.slice(2, 40));
  }

  async function read(file: string): Promise<Reply | undefined> {
    try {
      const entry = await readFile(file);
      const headEnd = entry.indexOf("\n");
      const { version, reply, stored }: Head = JSON.parse(secrets.restore(entry.toString("utf8", 0, headEnd)));
      const body = entry.subarray(headEnd + 1);
      if (version !== CACHE_VERSION || digestOf(body) !== stored) return undefined;
      const response = responseIn(reply);
      if (response) response.body = inLatin1(body, secrets.restore);
      return reply;
    } catch {
      return undefined;
    }
  }

  function write(file: string, reply: Reply): Promise<void> {
    const body = inLatin1(responseIn(reply)?.body ?? new Uint8Array(), secrets.conceal);
    const head: Head = { version: CACHE_VERSION, reply, stored: digestOf(body) };
    const line = JSON.stringify(head, function (this: Record<string, unknown>, name, value) {
      return name === "body" && this.kind === "response" ? undefined : value;
    });
    return writeWhole(file, [`${secrets.conceal(line)}\n`, body]);
  }

  const inLatin1 = (body: Uint8Array, change: (text: string) => string): Uint8Array =>
    secrets.values.length > 0 ? Buffer.from(change(Buffer.from(body).toString("latin1")), "latin1") : body;

  return async (key, page, request, download) => {
    const sent = request.body ? digestOf(request.body) : "";
    const [shared, varied, single] = [
      fileFor(key),
      fileFor(key, JSON.stringify(Object.entries(request.headers).sort())),
      fileFor(key, page, sent),
    ];
    const stored =
      refetch || written.has(single)
        ? undefined
        : ((await read(single)) ?? (await read(shared)) ?? (await read(varied)));
    if (stored && stored.kind !== "failure") return stored;

    // A failure is tried again, so that an outage does not outlive itself. If it still fails, it reads as it did.
    const reply = await download();
    if (stored && reply.kind === "failure") return stored;
    const file =
      reply.kind !== "response" || !isShareable(request, reply) ? single : variesBy(reply).length > 0 ? varied : shared;
    if (file === single) written.add(single);
    await write(file, reply);
    if (stored || refetch)
      await Promise.all([single, shared].filter((other) => other !== file).map((other) => rm(other, { force: true })));
    return reply;
  };
}
