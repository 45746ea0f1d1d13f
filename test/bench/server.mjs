// Serves a site's folder as a plain static host would, and logs the body bytes that it sends. It uses nothing of the product.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { createSecureServer } from "node:http2";
import { createServer as createHttpsServer } from "node:https";
import { join } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { scratch } from "./processes.mjs";
import { withScriptsStopped } from "./project.mjs";

const COMPRESSIBLE = /^text\/|javascript|json|xml/;

export const CERTIFICATE = join(scratch, "certificate.pem");

function selfSigned() {
  const key = join(scratch, "key.pem");
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=bench -addext subjectAltName=IP:127.0.0.1".split(" ");
  if (!existsSync(key)) execFileSync("openssl", [...request, "-keyout", key, "-out", CERTIFICATE], { stdio: "ignore" });
  return { key: readFileSync(key), cert: readFileSync(CERTIFICATE) };
}

/** HTTP/1.1 in the clear and over TLS, and HTTP/2 over TLS. */
const SERVERS = {
  http: () => createServer(),
  https: () => createHttpsServer(selfSigned()),
  h2: () => createSecureServer(selfSigned()),
};

function answer(folder, path, scripts) {
  const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
  if (!file.startsWith(folder) || !existsSync(file) || !statSync(file).isFile())
    return { status: 404, type: "text/plain", plain: Buffer.alloc(0) };
  const type = lookup(file) ?? "application/octet-stream";
  const plain = scripts ? readFileSync(file) : withScriptsStopped(readFileSync(file), type);
  return { status: 200, type, plain, gzipped: COMPRESSIBLE.test(type) ? gzipSync(plain) : undefined };
}

/** `log` has the bytes of each answer by its path and query. */
export async function serveSite({ folder }, { scripts = true, protocol = "http", host = "127.0.0.1", port = 0 } = {}) {
  const answers = new Map();
  const sockets = new Set();
  const server = SERVERS[protocol]();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  server.on("request", (request, response) => {
    // What a service worker downloads is for later visits.
    if (request.headers["service-worker"]) return response.writeHead(404).end();
    const path = percentDecoded(request.url.split("?")[0]);
    if (!answers.has(path)) answers.set(path, answer(folder, path, scripts));
    const { status, type, plain, gzipped } = answers.get(path);
    const body = gzipped && request.headers["accept-encoding"]?.includes("gzip") ? gzipped : plain;
    const headers = { "content-type": type, "content-length": body.length, "cache-control": "max-age=600" };
    response.writeHead(status, { ...headers, ...(body === gzipped && { "content-encoding": "gzip" }) });
    response.end(body);
    site.log[request.url] = body.length;
  });
  await once(server.listen(port, host), "listening");
  const site = {
    origin: `${protocol === "http" ? "http" : "https"}://${host}:${server.address().port}`,
    log: {},
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
  return site;
}
