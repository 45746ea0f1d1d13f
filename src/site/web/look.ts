import { LimitError } from "../../model/errors.js";
import { type Hop, type HttpResponse, isOk, mimeTypeOf, type Reply, type ResourceType } from "../../model/http.js";
import type { Site } from "../../model/site.js";
import type { Connect } from "../finding.js";
import { isHtmlType } from "../folder/types.js";
import { hostOf } from "../urls.js";

/** Where a URL's redirects end. They are not followed off its host, unless `allows` says so. */
export type Look = (url: string, type?: ResourceType, allows?: (url: string) => boolean) => Promise<Hop>;

export function lookerFor(connect: Connect, site: Site): Look {
  return async (url, type = "document", allows = (next) => hostOf(new URL(next)) === hostOf(new URL(url))) => {
    try {
      // A new visitor each time, so that no cookie makes one answer depend on another's timing.
      return (await connect(site).fetch({ url, type, allows })).at(-1) as Hop;
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      return { url, reply: { kind: "failure", message: `was refused: ${error.message.replace(/\.$/, "")}` } };
    }
  };
}

export const isPage = (reply: Reply): reply is HttpResponse =>
  isOk(reply) && (isHtmlType(mimeTypeOf(reply)) || mimeTypeOf(reply) === "");

export const isGone = (reply: Reply): boolean =>
  reply.kind === "response" && (reply.status === 404 || reply.status === 410);

/** Completes the sentence "<URL> …". */
export function describeReply(reply: Reply): string {
  if (reply.kind === "response") return `answers ${reply.status}`;
  return reply.kind === "failure" ? reply.message : "is at an address that may not be requested";
}
