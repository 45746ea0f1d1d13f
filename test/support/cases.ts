// Small pages for chromium.ts, and the server that logs what is asked of them.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { lookup } from "mrmime";
import { html } from "./files.js";

/** `needs` holds request headers, each with a part of its value. Without them the answer is an empty 403. */
export type File =
  | string
  | Buffer
  | {
      status?: number;
      headers?: Record<string, string | string[]>;
      body?: string | Buffer;
      needs?: Record<string, string>;
    };

/**
 * The markup that follows a doctype, a charset and a viewport; or that, with `files` by path. `files["index.html"]`
 * replaces the whole page. Other files are made up by their extension, and the scripts among them do nothing.
 * In text and in headers, `{origin}` is the page's origin, and `{other}` is the same server as another site.
 */
export type Case = string | { html?: string; files?: Record<string, File>; devices?: ("mobile" | "desktop")[] };

export const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==",
  "base64",
);

function madeUp(path) {
  if (/\.(woff2?|[ot]tf|eot)$/.test(path))
    return readFileSync(
      createRequire(import.meta.url).resolve("@fontsource/roboto/files/roboto-latin-400-normal.woff2"),
    );
  if (/\.(a?png|jpe?g|gif|webp|avif|jxl|bmp|tiff|ico|cur)$/.test(path)) return PIXEL;
  if (path.endsWith(".svg")) return `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><g id="a"/></svg>`;
  if (path.endsWith(".json")) return "{}";
  if (path.endsWith(".vtt")) return "WEBVTT\n";
  return path.endsWith(".html") ? "<!doctype html><p>Text" : "/* empty */";
}

/** `log` has the body bytes of each answer, by its URL with the origin left out or written as `{other}`. */
export async function serveCase(one: Case) {
  const { html: markup = "", files } = typeof one === "string" ? { html: one, files: {} } : one;
  const all = { "index.html": html(markup), ...files };
  const log = {};
  const server = createServer((request, response) => {
    const path = Buffer.from(unescape(request.url.split("?")[0]), "latin1").toString();
    const file = all[path.slice(1)] ?? {};
    const given = typeof file === "string" || Buffer.isBuffer(file) ? { body: file } : file;
    const { status = 200, headers = {}, body = status === 200 ? madeUp(path) : "", needs = {} } = given;
    const allowed = Object.entries(needs).every(([name, part]) => request.headers[name]?.includes(fill(part)));
    const bytes = Buffer.from(!allowed ? "" : typeof body === "string" ? fill(body) : body);
    response.writeHead(allowed ? status : 403, {
      "content-type": lookup(path) ?? "text/plain",
      "cache-control": "max-age=600",
      "content-length": bytes.length,
      ...JSON.parse(fill(JSON.stringify(headers))),
    });
    response.end(bytes);
    log[nameOf(`http://${request.headers.host}${request.url}`)] = bytes.length;
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const [origin, other] = ["127.0.0.1", "localhost"].map((host) => `http://${host}:${server.address().port}`);
  const fill = (text) =>
    text
      .replaceAll("{origin}", origin)
      .replaceAll("{other}", other)
      .replaceAll("{signed}", origin.replace("//", "//user:word@"));
  const nameOf = (url) => url.replace(`${origin}/`, "").replace(other, "{other}");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `${origin}/index.html`, log, nameOf, close };
}
