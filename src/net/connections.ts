import type { LookupFunction } from "node:net";
import type { TLSSocket } from "node:tls";
import type { Dispatcher } from "undici";
import { kSocket } from "undici/lib/core/symbols.js";
import Agent from "undici/lib/dispatcher/agent.js";
import Pool from "undici/lib/dispatcher/pool.js";
import { UserError } from "../model/errors.js";
import type { Protocol } from "../model/http.js";
import { LIMITS } from "../model/limits.js";
import type { Environment } from "../model/options.js";
import type { Reach, Resolve } from "./addresses.js";
import { failWhenBrokenOff } from "./truncation.js";

export interface Connections {
  dispatcherFor(reach: Reach): Dispatcher;
  /** What the server chose, once a connection to it was made. */
  protocolOf(origin: string): Protocol;
  close(): Promise<void>;
}

// Each exchange has one deadline for all of it, in place of undici's idle timers.
const POOL = { allowH2: true, maxHeaderSize: LIMITS.headerBytes, headersTimeout: 0, bodyTimeout: 0 };

function proxyAddress(env: Environment, name: string): string {
  const value = (env[name.toLowerCase()] || env[name] || "").trim();
  const address = value === "" || value.includes("://") ? value : `http://${value}`;
  if (address && !URL.canParse(address))
    throw new UserError(`${name} is not an address. Write it as http://proxy.example:3128.`);
  return address;
}

export async function openConnections(env: Environment, resolve: Resolve): Promise<Connections> {
  const lookup: LookupFunction = (hostname, _, done) =>
    resolve(hostname).then((addresses) =>
      done(addresses.length > 0 ? null : Object.assign(new Error(hostname), { code: "ENOTFOUND" }), addresses),
    );
  const speaksH2 = new Set<string>();
  const factory = (origin: string | URL, given: object): Dispatcher =>
    new Pool(origin, { ...given, ...POOL }).on("connect", (url, dispatchers) => {
      const socket = (dispatchers.at(-1) as Dispatcher & { [kSocket]: TLSSocket })[kSocket];
      if (socket.alpnProtocol === "h2") speaksH2.add(url.origin);
      failWhenBrokenOff(socket);
    });
  const options = { factory, connect: { lookup, autoSelectFamily: true } };
  const direct = new Agent(options);
  const [httpProxy, httpsProxy] = [proxyAddress(env, "HTTP_PROXY"), proxyAddress(env, "HTTPS_PROXY")];
  const proxied =
    httpProxy || httpsProxy
      ? new (await import("./proxy.js")).EnvHttpProxyAgent({
          ...options,
          httpProxy,
          httpsProxy,
          noProxy: env.no_proxy ?? env.NO_PROXY ?? "",
          // As browsers do: many proxies refuse a tunnel to port 80.
          proxyTunnel: false,
          requestTls: { allowH2: true },
        })
      : direct;

  return {
    dispatcherFor: (reach) => (reach === "loopback" ? direct : proxied),
    protocolOf: (origin) => (speaksH2.has(origin) ? "h2" : "http/1.1"),
    async close() {
      await Promise.all([direct.destroy(), proxied.destroy()]);
    },
  };
}
