// What one page may ask for.
import type { Config } from "../model/config.js";
import { LimitError } from "../model/errors.js";
import { redirectTarget, type Send } from "../model/http.js";
import { LIMITS } from "../model/limits.js";
import type { Site } from "../model/site.js";
import { formatBytes, formatNumber } from "../reports/format.js";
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

export function withinLimits(send: Send): Send {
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
