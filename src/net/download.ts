// The only code that reaches the network: the address guard, manners and retries around each exchange.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { remember } from "../common/collections.js";
import { moment } from "../common/moment.js";
import type { HttpConfig } from "../model/config.js";
import type { Failure, HttpRequest, HttpResponse, Reply } from "../model/http.js";
import type { Environment } from "../model/options.js";
import { createResolver, mayReach, type Reach, type Resolve, reachOf } from "./addresses.js";
import { type Connections, openConnections } from "./connections.js";
import { exchange } from "./exchange.js";
import { type Fault, faultOfError, faultOfResponse } from "./faults.js";
import { createHost, type Host } from "./host.js";

/** The pauses before the second, third and fourth try, in ms. */
const BACKOFF = [100, 300, 900];
const LONGEST_RETRY_AFTER = 60_000;
/** How long into a run a site on this machine or network may still be starting. */
const STARTUP_MS = 10_000;
const STARTUP_POLL_MS = 100;

export interface Downloader {
  /** `page` is the URL of the page that asks. A folder's pages have none, and count as local. */
  download(request: HttpRequest, page: string | undefined): Promise<Reply>;
  close(): Promise<void>;
}

/** Tests put their own resolver and connections in, so that nothing is sent to the addresses that they name. */
export interface Wiring {
  resolve?: Resolve;
  connections?: Connections;
}

export async function createDownloader(http: HttpConfig, env: Environment, wiring: Wiring = {}): Promise<Downloader> {
  const resolve = createResolver(wiring.resolve);
  const connections = wiring.connections ?? (await openConnections(env, resolve));
  const reaches = new Map<string, Promise<Reach>>();
  const hosts = new Map<string, Host>();
  const failedBefore = new Set<string>();
  /** To wait out the same response again for every page would take hours. */
  const timedOut = new Map<string, Failure>();
  const startupEnds = performance.now() + Math.min(STARTUP_MS, http.timeout * 1000);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  const reachOfHost = ({ hostname }: URL): Promise<Reach> =>
    remember(reaches, hostname, () => resolve(hostname).then(reachOf));

  async function tryOnce(
    request: HttpRequest,
    url: URL,
    reach: Reach,
    onConnected: () => void,
  ): Promise<HttpResponse | Fault> {
    let connected = false;
    try {
      const headers = { ...request.headers, "accept-encoding": acceptedCodings(request, url, reach) };
      const received = await exchange(
        connections.dispatcherFor(reach),
        { ...request, headers },
        {
          timeout: http.timeout,
          onConnected() {
            connected = true;
            onConnected();
          },
        },
      );
      const response = { ...received, protocol: connections.protocolOf(url.origin) };
      return faultOfResponse(response) ?? response;
    } catch (error) {
      return faultOfError(error, connected, http.timeout);
    }
  }

  async function persist(
    request: HttpRequest,
    url: URL,
    reach: Reach,
    isSite: boolean,
    host: Host,
    onConnected: () => void,
  ): Promise<Reply> {
    // Another site's outage is waited out once, and not again for every page. A POST might take effect twice.
    const patient = /^(GET|HEAD|OPTIONS)$/.test(request.method) && (isSite || !failedBefore.has(request.url));
    const pauses = patient ? [...BACKOFF] : [];
    for (;;) {
      const result = await host.inTurn(
        async () => host.down ?? timedOut.get(request.url) ?? tryOnce(request, url, reach, onConnected),
      );
      if (result.kind === "failure") return result;
      host.hasAnswered ||= result.kind === "response" || result.failure.response !== undefined;
      if (result.kind === "response") return result;

      const { kind, failure, retryAfter = 0 } = result;
      const starting = kind === "refused" && isSite && reach !== "public" && performance.now() < startupEnds;
      // A host that was there a moment ago may be restarting.
      const passing = kind === "passing" || (host.hasAnswered && (kind === "refused" || kind === "unreachable"));
      const pause = starting
        ? STARTUP_POLL_MS
        : passing && retryAfter <= LONGEST_RETRY_AFTER
          ? pauses.shift()
          : undefined;
      if (pause === undefined) {
        failedBefore.add(request.url);
        if (kind === "silent") timedOut.set(request.url, failure);
        if (kind === "refused" || kind === "unreachable" || (kind === "silent" && !isSite && !host.hasAnswered))
          host.down = failure;
        return failure;
      }
      host.pause(retryAfter);
      await sleep(pause, undefined, { signal: closing.signal });
    }
  }

  return {
    async download(request, page) {
      const url = new URL(request.url);
      const pageUrl = page === undefined ? undefined : new URL(page);
      const reach = await reachOfHost(url);
      if (!mayReach(pageUrl ? await reachOfHost(pageUrl) : "loopback", reach))
        return { kind: "withheld", reason: "forbidden" };

      const host = remember(hosts, url.origin, () => createHost(http, closing.signal));
      const contact = moment();
      if (host.firstContact) await host.firstContact;
      else host.firstContact = contact.comes;
      try {
        return await persist(request, url, reach, url.origin === pageUrl?.origin, host, contact.come);
      } catch (error) {
        if (!closing.signal.aborted) throw error;
        return { kind: "failure", message: "was still waiting when the run ended" };
      } finally {
        contact.come();
      }
    },
    close() {
      closing.abort();
      return connections.close();
    },
  };
}

/** Chromium offers brotli and zstd only where no middlebox can spoil them. */
function acceptedCodings({ type }: HttpRequest, { protocol }: URL, reach: Reach): string {
  if (type === "media") return "identity";
  return protocol === "https:" || reach === "loopback" ? "gzip, deflate, br, zstd" : "gzip, deflate";
}
