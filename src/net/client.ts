// The one way out for both engines. From the page down: limits, blocking, sharing, a folder or the cache,
// credentials, the network.
import type { Config } from "../model/config.js";
import { LimitError } from "../model/errors.js";
import { type HttpRequest, type Reply, redirectTarget, type Send } from "../model/http.js";
import { LIMITS } from "../model/limits.js";
import type { Environment } from "../model/options.js";
import { FOLDER_ORIGIN, type Site } from "../model/site.js";
import { formatBytes, formatNumber } from "../reports/format.js";
import { BLOCK_THIRD_PARTY, blockTest } from "./block.js";
import type { Cache } from "./cache.js";
import { type Credentials, withCredentials } from "./credentials.js";
import type { Downloader, Wiring } from "./download.js";
import { thirdPartyTest } from "./party.js";
import { createShare, requestKey } from "./share.js";

// Apart, so that a stream of documents does not push out the resources that they share.
const KEPT_RESOURCE_BYTES = 128_000_000;
const KEPT_DOCUMENT_BYTES = 64_000_000;

export interface Client {
  /** For one page. With no page it is for finding pages, where nothing is blocked or counted. */
  sendFor(site: Site, page?: string): Send;
  close(): Promise<void>;
}

export interface ClientOptions {
  config: Pick<Config, "block" | "firstParty">;
  credentials: Credentials;
  env: Environment;
  answerFromFolder(site: Site, request: HttpRequest): Promise<Reply> | undefined;
  cache?: Cache;
  wiring?: Wiring;
}

export function createClient({ config, credentials, env, answerFromFolder, cache, wiring }: ClientOptions): Client {
  const [resources, documents] = [createShare(KEPT_RESOURCE_BYTES), createShare(KEPT_DOCUMENT_BYTES)];
  let downloader: Promise<Downloader> | undefined;

  function fetcherFor(site: Site, page: string | undefined): Send {
    const asker = site.folder && (page ?? site.base).startsWith(site.base) ? undefined : (page ?? site.base);
    const download = withCredentials(credentials, page ? "documents" : "everything", async (request) => {
      downloader ??= import("./download.js").then(({ createDownloader }) =>
        createDownloader(credentials.http, env, wiring),
      );
      return (await downloader).download(request, asker);
    });
    // What a host may reach, and what a folder holds, is part of the answer.
    const scope = asker ? new URL(asker).hostname : "";
    return (request) => {
      const key = `${scope} ${requestKey(request)}`;
      const fetch = (): Promise<Reply> =>
        answerFromFolder(site, request) ??
        (request.url.startsWith(FOLDER_ORIGIN)
          ? Promise.resolve({ kind: "withheld", reason: "forbidden" })
          : undefined) ??
        (cache ? cache(key, page ?? "", request, () => download(request)) : download(request));
      // A page is asked for once, unless a crawl saw it first.
      if (site.folder && request.url === page) return fetch();
      return (request.type === "document" ? documents : resources)(`${site.folder?.root ?? ""} ${key}`, request, fetch);
    };
  }

  return {
    sendFor(site, page) {
      const fetch = fetcherFor(site, page);
      const guarded: Send = async (request) =>
        /^https?:/.test(request.url) ? fetch(request) : { kind: "withheld", reason: "forbidden" };
      return page ? withinLimits(unlessBlocked(guarded, config, site, page)) : guarded;
    },
    close: async () => (await downloader?.catch(() => undefined))?.close(),
  };
}

function unlessBlocked(send: Send, { block, firstParty }: ClientOptions["config"], site: Site, page: string): Send {
  if (block.length === 0) return send;
  const matches = blockTest(block, site.base);
  // The page itself is never blocked, and wherever it redirects to is its own site.
  const ownUrls = [page];
  let isThirdParty = thirdPartyTest(ownUrls, firstParty);
  return async (request) => {
    const { url } = request;
    if (!ownUrls.includes(url)) {
      const blocked = matches(url) || (block.includes(BLOCK_THIRD_PARTY) && isThirdParty(url));
      return blocked ? { kind: "withheld", reason: "blocked" } : send(request);
    }
    const reply = await send(request);
    const next = redirectTarget({ url, reply });
    if (next) {
      ownUrls.push(next);
      isThirdParty = thirdPartyTest(ownUrls, firstParty);
    }
    return reply;
  };
}

function withinLimits(send: Send): Send {
  let [requests, held] = [0, 0];
  return async (request) => {
    if (++requests > LIMITS.requestsPerPage) {
      throw new LimitError(
        `The page makes more than the limit of ${formatNumber(LIMITS.requestsPerPage)} requests. Leave some out with \`block\`.`,
      );
    }
    const reply = await send(request);
    if (reply.kind === "response") held += reply.body.length;
    if (held > LIMITS.decodedBytesPerPage) {
      throw new LimitError(
        `The page loads more than the limit of ${formatBytes(LIMITS.decodedBytesPerPage)}, decompressed. Leave some out with \`block\`.`,
      );
    }
    return reply;
  };
}
