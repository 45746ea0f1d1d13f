// What one page may ask for.
import pLimit from "p-limit";
import { enforce } from "../common/enforce.js";
import type { Config } from "../model/config.js";
import { redirectTarget, type Send } from "../model/http.js";
import type { Site } from "../model/site.js";
import { BLOCK_THIRD_PARTY, blockTest } from "./block.js";
import { thirdPartyTest } from "./party.js";

export type Blocking = Pick<Config, "block" | "firstParty">;

export function unlessBlocked(send: Send, { block, firstParty }: Blocking, site: Site, page: string): Send {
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

/** More than a browser has under way. The rest wait here, where they can still be dropped if the page is refused. */
const REQUESTS_AT_ONCE = 100;

export function withinLimits(send: Send): Send {
  const inTurn = pLimit(REQUESTS_AT_ONCE);
  let [requests, held] = [0, 0];
  function holdToLimits(): void {
    enforce("requestsPerPage", requests);
    enforce("decodedBytesPerPage", held);
  }
  return (request) => {
    requests++;
    return inTurn(async () => {
      holdToLimits();
      const reply = await send(request);
      if (reply.kind === "response") held += reply.body.length;
      holdToLimits();
      return reply;
    });
  };
}
