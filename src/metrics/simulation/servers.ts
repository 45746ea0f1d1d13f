// How a request reaches its server: DNS, handshakes, and the connections that Chromium keeps for each origin.
import { remember } from "../../common/collections.js";
import { Connection, type Response } from "./connection.js";
import type { Endpoint, Node } from "./graph.js";
import { Queue } from "./queue.js";
import type { Wire } from "./wire.js";

export const CONNECTIONS_PER_HOST = 6;
/** When the first connection to a host takes longer than this, in seconds, Chromium tries a second, and keeps both. */
const BACKUP_DELAY = 0.25;

/** Payloads, in bytes. TLS 1.3 takes one round trip, and its answer carries the certificates. */
const DNS = { question: 40, answer: 100 };
const TLS = { question: 1800, answer: 3000 };
/** HTTP/2 compresses headers. */
const PLAIN_HEADERS = { request: 500, response: 250 };
const PACKED_HEADERS = { request: 100, response: 100 };

/** TLS sends session tickets. HTTP/2 sends its settings, and confirms the browser's. */
const greetingsOf = ({ secure, multiplexed }: Endpoint): number => (secure ? 1 : 0) + (multiplexed ? 2 : 0);

export interface Fetch {
  rank: number;
  endpoint: Endpoint;
  bodyBytes: number;
  onRequested(): void;
  /** Called for each part of the response, with the bytes that are still to come. */
  onData(missing: number): void;
}

interface Pool {
  endpoint: Endpoint;
  waiting: Queue<Fetch>;
  /** Those that can take a request. The last was used last. */
  ready: Connection[];
  opened: number;
  connecting: number;
}

interface Servers {
  fetch(fetch: Fetch): void;
  /** Acts on a `preconnect` or `dns-prefetch` hint, ahead of the request. */
  prepare(node: Node): void;
}

/** The clock starts after the lookup of the first host that is asked for. */
export function openServers(wire: Wire): Servers {
  const pools = new Map<Endpoint, Pool>();
  const lookups = new Map<string, (() => void)[] | "done">();

  function lookUp(host: string, found: () => void): void {
    if (lookups.size === 0) lookups.set(host, "done");
    const lookup = remember(lookups, host, () => {
      const waiting: (() => void)[] = [];
      wire.exchange(DNS.question, DNS.answer, () => {
        lookups.set(host, "done");
        for (const resume of waiting) resume();
      });
      return waiting;
    });
    if (lookup === "done") found();
    else lookup.push(found);
  }

  function connect(pool: Pool): void {
    const connected = (): void => {
      pool.connecting--;
      release(pool, new Connection(wire, pool.endpoint.secure, greetingsOf(pool.endpoint)));
    };
    const secure = (): void => wire.exchange(TLS.question, TLS.answer, connected);
    pool.opened++;
    pool.connecting++;
    lookUp(pool.endpoint.host, () => wire.exchange(0, 0, pool.endpoint.secure ? secure : connected));
  }

  function release(pool: Pool, connection: Connection): void {
    pool.ready.push(connection);
    dispatch(pool);
  }

  /** A request is not tied to the connection that was opened for it: it takes the first that is free. */
  function dispatch(pool: Pool): void {
    const { multiplexed } = pool.endpoint;
    for (let connection = pool.ready.at(-1); connection; connection = pool.ready.at(-1)) {
      const fetch = pool.waiting.take();
      if (!fetch) return;
      if (!multiplexed) pool.ready.pop();
      send(pool, connection, fetch);
    }
    if (pool.connecting >= pool.waiting.size || pool.opened === (multiplexed ? 1 : CONNECTIONS_PER_HOST)) return;
    connect(pool);
    if (pool.opened === 1 && !multiplexed && wire.roundTrip > BACKUP_DELAY) connect(pool);
  }

  function send(pool: Pool, connection: Connection, fetch: Fetch): void {
    const { multiplexed } = pool.endpoint;
    const headers = multiplexed ? PACKED_HEADERS : PLAIN_HEADERS;
    const onData: Response["onData"] = (missing) => {
      // A request that is waiting gets the connection before the page can ask for what this response names.
      if (missing === 0 && !multiplexed) release(pool, connection);
      fetch.onData(missing);
    };
    fetch.onRequested();
    connection.request(headers.request, { unsent: headers.response + fetch.bodyBytes, onData });
  }

  const poolOf = (endpoint: Endpoint): Pool =>
    remember(pools, endpoint, () => ({ endpoint, waiting: new Queue<Fetch>(), ready: [], opened: 0, connecting: 0 }));

  return {
    fetch(fetch) {
      const pool = poolOf(fetch.endpoint);
      pool.waiting.add(fetch);
      dispatch(pool);
    },
    prepare({ resource, endpoint }) {
      if (resource.headStart === "lookup") lookUp(endpoint.host, () => {});
      else if (poolOf(endpoint).opened === 0) connect(poolOf(endpoint));
    },
  };
}
