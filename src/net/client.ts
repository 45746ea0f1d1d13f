// The one way out for both engines. From the page down: limits, blocking, sharing, a folder, and what is upstream.
import { type HttpRequest, isHttp, type Reply, type Send } from "../model/http.js";
import { FOLDER_ORIGIN, type Site } from "../model/site.js";
import { type Blocking, unlessBlocked, withinLimits } from "./guards.js";
import { createShare } from "./share.js";
import { keyFor } from "./upstream.js";

// Apart, so that a stream of documents does not push out the resources that they share.
const KEPT_RESOURCE_BYTES = 128_000_000;
const KEPT_DOCUMENT_BYTES = 64_000_000;
/** A worker can ask the main thread again. */
const WORKER_SHARE = 1 / 8;

const FORBIDDEN = Promise.resolve<Reply>({ kind: "withheld", reason: "forbidden" });

/** `upstream` answers what no folder holds: the network, or in a worker the main thread. */
type Sender = (site: Site, page: string | undefined, upstream: Send) => Send;

export interface Client {
  /** For one page. With no page it is for finding pages, where nothing is blocked or counted. */
  sender: Sender;
  /** The same, for requests that a worker's client has let through already. */
  relay: Sender;
}

export interface ClientOptions {
  config: Blocking;
  answerFromFolder(site: Site, request: HttpRequest): Promise<Reply> | undefined;
  inWorker?: boolean;
}

export function createClient({ config, answerFromFolder, inWorker }: ClientOptions): Client {
  const part = inWorker ? WORKER_SHARE : 1;
  const [resources, documents] = [createShare(KEPT_RESOURCE_BYTES * part), createShare(KEPT_DOCUMENT_BYTES * part)];

  const relay: Sender = (site, page, upstream) => {
    const keyOf = keyFor(site, page);
    return (request) => {
      const { url, type } = request;
      if (!isHttp(url)) return FORBIDDEN;
      const fetch = (): Promise<Reply> =>
        answerFromFolder(site, request) ?? (url.startsWith(FOLDER_ORIGIN) ? FORBIDDEN : upstream(request));
      // A page is asked for once, unless a crawl saw it first.
      if (site.folder && url === page) return fetch();
      return (type === "document" ? documents : resources)(
        `${site.folder?.root ?? ""} ${keyOf(request)}`,
        request,
        fetch,
      );
    };
  };

  return {
    relay,
    sender(site, page, upstream) {
      const send = relay(site, page, upstream);
      return page ? withinLimits(unlessBlocked(send, config, site, page)) : send;
    },
  };
}
