// Files that users bring, and files that we leave for them.
import { randomUUID } from "node:crypto";
import { createReadStream, realpathSync } from "node:fs";
import { chmod, mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, relative, resolve, sep } from "node:path";
import { getEncoding } from "encoding-sniffer/sniffer";
import { messageOf, UserError } from "../model/errors.js";
import { formatBytes } from "./format.js";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is a file, not a folder",
  EEXIST: "a part of its path is a file, not a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

const causeOf = (error: unknown): string => CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);

/** A file's text, piece by piece: UTF-8, or what its byte order mark says. `what` names it in errors. */
export async function* streamUserText(file: string, limit: number, what: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let size = 0;
  try {
    const stated = (await stat(file)).size;
    for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 })) {
      // A pipe states no size, so the bytes are counted too.
      size += chunk.length;
      if (Math.max(size, stated) > limit) throw new Error(`it is over the limit of ${formatBytes(limit)}`);
      decoder ??= new TextDecoder(getEncoding(chunk, { transportLayerEncodingLabel: "utf-8" }));
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    throw new UserError(`Cannot read the ${what.replace(/^the /, "")} ${file}: ${causeOf(error)}.`);
  }
  yield decoder?.decode() ?? "";
}

export async function readUserText(file: string, limit: number, what: string): Promise<string> {
  let text = "";
  for await (const piece of streamUserText(file, limit, what)) text += piece;
  return text;
}

/** With forward slashes on every system. */
export const relativePath = (folder: string, file: string): string => relative(folder, file).replaceAll(sep, "/");

export function isSameFile(a: string, b: string): boolean {
  try {
    return resolve(a) === resolve(b) || realpathSync.native(a) === realpathSync.native(b);
  } catch {
    return false;
  }
}

/** Joins small pieces of text, because each write costs more than its bytes. */
export function* batched(chunks: Iterable<string | Uint8Array>): Generator<string | Uint8Array> {
  let text = "";
  for (const chunk of chunks) {
    if (typeof chunk === "string") text += chunk;
    if (typeof chunk === "string" && text.length < 1 << 16) continue;
    if (text) yield text;
    text = "";
    if (typeof chunk !== "string") yield chunk;
  }
  if (text) yield text;
}

/** Replaces a file in one step, so that a run that is killed, or fills the disk, leaves the earlier one whole. */
export async function writeWhole(file: string, chunks: Iterable<string | Uint8Array>): Promise<void> {
  const earlier = await stat(file).catch(() => undefined);
  const target = earlier?.isFile() ? await realpath(file) : file;
  const partial = `${target}.${randomUUID()}.partial`;
  try {
    // A device or a pipe, such as /dev/stdout, is written to and never replaced.
    if (earlier && !earlier.isFile()) return await writeFile(file, batched(chunks));
    await mkdir(dirname(target), { recursive: true });
    await writeFile(partial, batched(chunks));
    if (earlier) await chmod(partial, earlier.mode);
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw error instanceof Error && "syscall" in error
      ? new UserError(`Cannot write ${file}: ${causeOf(error)}.`)
      : error;
  }
}
