import robotsParser from "robots-parser";
import { UserError } from "../../model/errors.js";
import { isOk } from "../../model/http.js";
import type { Site } from "../../model/site.js";
import { isLocal } from "../urls.js";
import { describeReply, type Look } from "./look.js";

export const ROBOT_NAME = "pagebudget";
/** As much as RFC 9309 asks a crawler to read. */
const READ_BYTES = 512_000;

export interface Robots {
  sitemaps: string[];
  allows(url: string): boolean;
}

/** A build on this machine or network is the user's own, and often says `Disallow: /` to keep search engines out. */
export const obeysRobots = ({ base, folder }: Site): boolean => !folder && !isLocal(new URL(base));

export async function readRobots(site: Site, look: Look): Promise<Robots> {
  const url = new URL("/robots.txt", site.base).href;
  const { reply } = await look(
    site.folder ? `${site.base}robots.txt` : url,
    "other",
    obeysRobots(site) ? () => true : undefined,
  );
  if (reply.kind === "failure") {
    throw new UserError(
      `${url} ${describeReply(reply)}, so the site's pages cannot be found. Try again, or name them with \`pages\` or \`sitemap\`.`,
    );
  }
  const robots = robotsParser(url, isOk(reply) ? new TextDecoder().decode(reply.body.subarray(0, READ_BYTES)) : "");
  return {
    sitemaps: robots.getSitemaps(),
    allows: (page) => !obeysRobots(site) || robots.isDisallowed(page, ROBOT_NAME) !== true,
  };
}
