// What lies beyond a folder: the cache, then credentials, then the network. A run has one, in its main thread.
import type { HttpRequest, Send } from "../model/http.js";
import type { Environment } from "../model/options.js";
import type { Site } from "../model/site.js";
import type { Cache } from "./cache.js";
import { type Credentials, withCredentials } from "./credentials.js";
import type { Downloader, Wiring } from "./download.js";
import { requestKey } from "./share.js";

export type SendFor = (site: Site, page?: string) => Send;

export interface Upstream {
  upstreamFor: SendFor;
  close(): Promise<void>;
}

export interface UpstreamOptions {
  credentials: Credentials;
  env: Environment;
  cache?: Cache;
  wiring?: Wiring;
}

/** The URL that decides which addresses may be reached. A folder's pages have none. */
function askerOf({ folder, base }: Site, page = base): string | undefined {
  return folder && page.startsWith(base) ? undefined : page;
}

/** What a host may reach is part of the answer, and so of its key. */
export function keyFor(site: Site, page: string | undefined): (request: HttpRequest) => string {
  const asker = askerOf(site, page);
  const scope = asker ? new URL(asker).hostname : "";
  return (request) => `${scope} ${requestKey(request)}`;
}

export function openUpstream({ credentials, env, cache, wiring }: UpstreamOptions): Upstream {
  let downloader: Promise<Downloader> | undefined;
  return {
    upstreamFor(site, page) {
      const download = withCredentials(credentials, page, async (request) => {
        downloader ??= import("./download.js").then(({ createDownloader }) =>
          createDownloader(credentials.http, env, wiring),
        );
        return (await downloader).download(request, askerOf(site, page));
      });
      if (!cache) return download;
      const keyOf = keyFor(site, page);
      return (request) => cache(keyOf(request), page ?? "", request, () => download(request));
    },
    close: async () => (await downloader?.catch(() => undefined))?.close(),
  };
}
