import { createServer } from "node:http";
import { lookup } from "mrmime";
import { onTestFinished } from "vitest";

/**
 * A loopback server that lasts as long as the test. `routes` maps a path to a body, to `{ status, headers, body }`
 * or to a `(request, response)` handler, and may be changed between runs. `*` answers the other paths.
 */
export async function serve(routes, { host = "127.0.0.1" } = {}) {
  const log = [];
  const server = createServer({ maxHeaderSize: 1 << 20 }, (request, response) => {
    log.push({ url: request.url, method: request.method, headers: request.headers });
    const path = request.url.split("?")[0];
    const route = routes[request.url] ?? routes[path] ?? routes["*"] ?? { status: 404, body: "not found" };
    if (typeof route === "function") return route(request, response);
    const {
      status = 200,
      headers,
      body = "",
    } = typeof route === "string" || Buffer.isBuffer(route) ? { body: route } : route;
    response.writeHead(status, { "content-type": lookup(path) ?? "text/html; charset=utf-8", ...headers });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  return { origin: `http://${host}:${server.address().port}`, log, routes, close };
}

/** A server on another site than those of `serve`: sites go by host name, not by port. */
export const serveThirdParty = (routes) => serve(routes, { host: "localhost" });
