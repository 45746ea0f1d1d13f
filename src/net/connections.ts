import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { LookupFunction } from "node:net";
import type { TLSSocket } from "node:tls";
import type { Dispatcher } from "undici";
import Agent from "undici/lib/dispatcher/agent.js";
import ProxyAgent from "undici/lib/dispatcher/env-http-proxy-agent.js";
import { UserError } from "../model/errors.js";
import type { Protocol } from "../model/http.js";
import { LIMITS } from "../model/limits.js";
import type { Environment } from "../model/options.js";
import type { Reach, Resolve } from "./addresses.js";

export interface Connections {
  dispatcherFor(reach: Reach): Dispatcher;
  /** What the server chose, once a connection to it was made. */
  protocolOf(origin: string): Protocol;
  close(): Promise<void>;
}

const CONNECTED = "undici:client:connected";

function proxyAddress(env: Environment, name: string): string {
  const value = (env[name.toLowerCase()] || env[name] || "").trim();
  const address = value === "" || value.includes("://") ? value : `http://${value}`;
  if (address && !URL.canParse(address))
    throw new UserError(`${name} is not an address. Write it as http://proxy.example:3128.`);
  return address;
}

export function openConnections(env: Environment, resolve: Resolve): Connections {
  const lookup: LookupFunction = (hostname, _, done) =>
    resolve(hostname).then((addresses) =>
      done(addresses.length > 0 ? null : Object.assign(new Error(hostname), { code: "ENOTFOUND" }), addresses),
    );
  // Each exchange has one deadline for all of it, in place of undici's idle timers.
  const options = { allowH2: true, maxHeaderSize: LIMITS.headerBytes, headersTimeout: 0, bodyTimeout: 0 };
  const direct = new Agent({ ...options, connect: { lookup, autoSelectFamily: true } });
  const [httpProxy, httpsProxy] = [proxyAddress(env, "HTTP_PROXY"), proxyAddress(env, "HTTPS_PROXY")];
  const proxied =
    httpProxy || httpsProxy
      ? new ProxyAgent({
          ...options,
          connect: { lookup, autoSelectFamily: true },
          httpProxy,
          httpsProxy,
          noProxy: env.no_proxy ?? env.NO_PROXY ?? "",
          // As browsers do: many proxies refuse a tunnel to port 80.
          proxyTunnel: false,
          requestTls: { allowH2: true },
        })
      : direct;

  const speaksH2 = new Set<string>();
  const onConnected = (message: unknown): void => {
    const { connectParams, socket } = message as { connectParams: { host: string }; socket: TLSSocket };
    if (socket.alpnProtocol === "h2") speaksH2.add(`https://${connectParams.host}`);
  };
  subscribe(CONNECTED, onConnected);

  return {
    dispatcherFor: (reach) => (reach === "loopback" ? direct : proxied),
    protocolOf: (origin) => (speaksH2.has(origin) ? "h2" : "http/1.1"),
    async close() {
      unsubscribe(CONNECTED, onConnected);
      await Promise.all([direct.destroy(), proxied.destroy()]);
    },
  };
}
