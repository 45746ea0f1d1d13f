// Answers requests from a folder as a static host would, with no socket.
import { isAscii, isUtf8 } from "node:buffer";
import pLimit from "p-limit";
import { digestOf } from "../common/digest.js";
import { formatBytes } from "../common/format.js";
import { LimitError } from "../model/errors.js";
import type { HttpRequest, HttpResponse, Reply } from "../model/http.js";
import { withoutQueryOrFragment } from "../model/http.js";
import { KEPT_MEDIA_BYTES, LIMITS } from "../model/limits.js";
import { FOLDER_ORIGIN, type Folder, type Site } from "../model/site.js";
import { CODINGS, compressedSize } from "./folder/compress.js";
import { type Found, locate } from "./folder/files.js";
import { readStart } from "./folder/read.js";
import { isHtmlType, isTextType, typeOfName } from "./folder/types.js";
import { pathUnder } from "./urls.js";

/** Keeps the compressing threads busy, without every file that was asked for waiting in memory. */
const inTurn = pLimit(8);

function respond(
  status: number,
  headers: Record<string, string>,
  body: Uint8Array,
  bytes = body.length,
  digest = digestOf(body),
): HttpResponse {
  // To a browser, the other spellings of the site's address are other origins.
  const all = { ...headers, "content-length": String(bytes), "access-control-allow-origin": "*" };
  return { kind: "response", status, headers: all, setCookie: [], body, bytes, digest, protocol: "h2" };
}

const NOTHING = new Uint8Array();
const notFound = (): HttpResponse => respond(404, { "content-type": "text/plain" }, Buffer.from("Not found\n"));

async function sendFile(
  { compression }: Pick<Folder, "compression">,
  { location, path }: Found,
  request: Pick<HttpRequest, "type" | "method">,
): Promise<HttpResponse> {
  const type = typeOfName(location) ?? "application/octet-stream";
  const isMedia = request.type === "media" && !isTextType(type);
  const { start, size } = readStart(location, (size) => {
    const limit = isMedia ? LIMITS.wireBytes : LIMITS.decodedBytes;
    if (size > limit)
      throw new LimitError(`${path} is larger than the limit of ${formatBytes(limit)} for one response.`);
    return isMedia ? KEPT_MEDIA_BYTES : size;
  });
  const isCompressed = compression !== "none" && isTextType(type);
  // Hosts declare UTF-8, which pages rely on. A file in another encoding is left to say so itself.
  const charset = type.startsWith("text/") && !isAscii(start) && isUtf8(start) ? "; charset=utf-8" : "";
  const headers = {
    "content-type": type + charset,
    ...(isCompressed && { "content-encoding": CODINGS[compression].name }),
  };
  if (request.method === "HEAD") return respond(200, headers, NOTHING);
  const digest = digestOf(start);
  return respond(200, headers, start, isCompressed ? await compressedSize(compression, start, digest) : size, digest);
}

/** An app's HTML is for a visitor who opens a route, never for a script or an image that is missing. */
function appFor(folder: Folder, pathname: string): Found | undefined {
  const type = pathname.endsWith("/") ? undefined : typeOfName(pathname);
  return folder.spa && (type === undefined || isHtmlType(type)) ? locate(folder, "/") : undefined;
}

async function answer(folder: Folder, path: string, request: HttpRequest): Promise<HttpResponse> {
  if (request.method !== "GET" && request.method !== "HEAD") return respond(405, { allow: "GET, HEAD" }, NOTHING);
  const pathname = withoutQueryOrFragment(path);
  const found = locate(folder, pathname);
  if (!found) {
    const app = request.type === "document" ? appFor(folder, pathname) : undefined;
    return app ? inTurn(sendFile, folder, app, request) : notFound();
  }
  // A page's relative links hold only if its address has as many slashes as its file's.
  const url = new URL(request.url);
  const asFolder = url.pathname.endsWith("/");
  const isIndex = found.path.endsWith("/") && !/\/index(\.html?)?$/.test(pathname);
  if (asFolder === isIndex || (asFolder && found.path.endsWith("/"))) return inTurn(sendFile, folder, found, request);
  url.pathname = isIndex ? `${url.pathname}/` : url.pathname.replace(/\/+$/, "");
  return respond(301, { location: url.href }, NOTHING);
}

/** Not a 403 or a 404, which would make the page look lighter than it is. */
function unreadable(error: NodeJS.ErrnoException): Reply {
  if (!error.syscall) throw error;
  return { kind: "failure", message: `cannot be read from the disk (${error.code})` };
}

/** Undefined when the URL is not the folder's. */
export function answerFromFolder({ base, folder }: Site, request: HttpRequest): Promise<Reply> | undefined {
  if (!folder) return undefined;
  const path = pathUnder(base, request.url);
  if (path === undefined) return request.url.startsWith(`${FOLDER_ORIGIN}/`) ? Promise.resolve(notFound()) : undefined;
  return answer(folder, path, request).catch(unreadable);
}

/** One file by itself, uncompressed. */
export const answerWithFile = (location: string): Promise<Reply> =>
  sendFile({ compression: "none" }, { location, path: location }, { type: "other", method: "GET" }).catch(unreadable);
