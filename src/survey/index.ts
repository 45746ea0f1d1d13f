// The CSS survey: every declaration of some pages, folders or CSS files.
import { fileURLToPath } from "node:url";
import pLimit from "p-limit";
import { isHtmlResponse } from "../engines/response.js";
import { LimitError } from "../model/errors.js";
import { type Hop, isOk, mimeTypeOf } from "../model/http.js";
import { LIMITS } from "../model/limits.js";
import type { MeasureOptions } from "../model/options.js";
import type { Target } from "../model/site.js";
import { openSession } from "../net/session.js";
import { deviceFor, withNetwork } from "../run/network.js";
import { budgetFileOf, withOptions } from "../run/settings.js";
import { answerWithFile } from "../site/serve.js";
import { describeReply } from "../site/web/look.js";
import { createCollection, type Problem } from "./collection.js";
import { readPage } from "./page.js";
import { isCssName, nameOf, type Reader, readSheet } from "./sheets.js";
import type { Source } from "./sources.js";
import { startsOf } from "./starts.js";

export interface Survey {
  /** How many were read. */
  pages: number;
  sources: Source[];
  problems: Problem[];
  notices: string[];
  cached: boolean;
}

const AT_ONCE = 16;

async function open({ session }: Reader, url: string): Promise<Hop> {
  if (url.startsWith("file:")) return { url, reply: await answerWithFile(fileURLToPath(url)) };
  const type = isCssName(new URL(url).pathname) ? "stylesheet" : "document";
  return (await session.fetch({ url, type })).at(-1) as Hop;
}

/** Returns whether it was a page. What was found, not named, is passed over if it is none. */
async function read(reader: Reader, target: Target, url: string, refreshes = 0): Promise<boolean> {
  const fail = (reason: string): void =>
    reader.collection.report({ name: nameOf(target.site, url), reason, level: "error" });
  const { url: end, reply } = await open(reader, url);
  if (!isOk(reply)) fail(describeReply(reply));
  else if (isHtmlResponse(reply)) {
    const next = await readPage(reader, end, reply);
    // The page that a found one refreshes to is found by itself.
    if (next && target.named && refreshes < LIMITS.redirects) await read(reader, target, next, refreshes + 1);
    return true;
  } else if (mimeTypeOf(reply) === "text/css" || isCssName(new URL(end).pathname)) await readSheet(reader, end, reply);
  else if (target.named) fail("is neither HTML nor CSS");
  return false;
}

/** Keeps only the declarations of the properties that are wanted. */
export async function surveyCss(
  targets: readonly string[],
  options: MeasureOptions,
  isWanted: (property: string) => boolean,
): Promise<Survey> {
  const given = withOptions(options.config ? await budgetFileOf(options) : undefined, options);
  // Nothing is weighed, so compressing a folder's files would be wasted.
  const config = { ...given, serve: { ...given.serve, compression: "none" as const } };
  return withNetwork(config, { ...options, targets }, async (network) => {
    const starts = await startsOf(network, Boolean(options.crawl));
    const collection = createCollection(isWanted);
    const device = deviceFor(config, config.devices[0] ?? "mobile");
    let [done, pages] = [0, 0];
    await pLimit(AT_ONCE).map(starts.targets, async (target) => {
      const { site, url, failure } = target;
      const fail = (reason: string): void => collection.report({ name: nameOf(site, url), reason, level: "error" });
      // A stylesheet of a folder is no page, and is asked for as its pages would ask.
      const page = site.folder && isCssName(url) ? site.base : url;
      const session = openSession(network.sendFor(site, page), device);
      try {
        if (failure) fail(failure);
        else if (await read({ site, session, collection, seen: new Set([url]) }, target, url)) pages++;
      } catch (error) {
        if (!(error instanceof LimitError)) throw error;
        fail(`was refused: ${error.message.replace(/\.$/, "")}`);
      }
      options.onProgress?.(++done, starts.targets.length);
    });
    const { mask } = network.secrets;
    return {
      pages,
      ...collection.finish(mask),
      notices: starts.notices.map((notice) => mask(notice)),
      cached: Boolean(options.cache),
    };
  });
}
