// A regression is what the change did. This takes out of a comparison what other sites did by themselves.

import { groupBy } from "../common/collections.js";
import { companiesOf } from "../engines/companies.js";
import { contactsOf } from "../engines/record.js";
import { computeMetrics } from "../metrics/index.js";
import { withoutQuery } from "../model/http.js";
import type { Metrics } from "../model/metric.js";
import type { Network } from "../model/network.js";
import type { Page, Resource, Uncounted } from "../model/page.js";

type Request = Resource | Uncounted;

const isResource = (request: Request): request is Resource => "status" in request;
const isPrefetch = (request: Request): boolean => isResource(request) && request.stage === "prefetch";
const isOutside = (request: Request): boolean => Boolean(request.thirdParty) || isPrefetch(request);
const hasFailed = (request: Request): boolean => !isResource(request) && request.reason === "failed";

/** A third party's URL that the site itself refers to, with all that it loads from other sites. */
interface Embed {
  root: Request;
  requests: Request[];
}

/** What an unchanged stylesheet loads is decided by the site's markup: a font's weight, or a class's background. */
function chosenBySite(page: Page, other: Page): (request: Request) => boolean {
  const digests = new Map(other.resources.map(({ url, digest }) => [url, digest]));
  const steady = page.resources.filter(
    ({ url, type, cause, digest }) =>
      type === "stylesheet" && cause !== "script" && digest && digests.get(url) === digest,
  );
  // In another site's frame, the markup is that site's.
  const frames = new Set(
    page.resources.filter(({ type, thirdParty }) => type === "document" && thirdParty).map(({ url }) => url),
  );
  const urls = new Set(steady.filter(({ initiator = "" }) => !frames.has(initiator)).map(({ url }) => url));
  return (request) => isResource(request) && request.cause === "style" && urls.has(request.initiator ?? "");
}

function split(page: Page, other: Page): { own: Request[]; embeds: Embed[] } {
  const requests = [...page.resources, ...page.uncounted].filter((request) => !isPrefetch(request));
  const others = requests.filter(({ thirdParty }) => thirdParty);
  const byUrl = new Map(others.map((request) => [request.url, request]));
  const isChosen = chosenBySite(page, other);
  const rootOf = (request: Request): Request => {
    const chain = new Set([request]);
    for (const link of chain) if (!isChosen(link)) chain.add(byUrl.get(link.initiator ?? "") ?? link);
    return byUrl.get([...chain].at(-1)?.url ?? "") ?? request;
  };
  // The site's own files are its own even when another site's loader asks for them.
  const own = requests.filter(({ thirdParty }) => !thirdParty);
  return { own, embeds: [...groupBy(others, rootOf)].map(([root, requests]) => ({ root, requests })) };
}

/** Markup names an exact file, so a new version is the site's doing. Scripts add ids and times to their queries. */
function sameEmbed(now: Request, earlier: Request): boolean {
  const byScript = [now, earlier].every((request) => !isResource(request) || request.cause === "script");
  const address = ({ url }: Request): string =>
    (byScript ? withoutQuery(url) : url).replace(/^\w+:\/\/([^/]+?)(:\d+)?\//, "$1/");
  return address(now) === address(earlier);
}

/** The embed as it was, in the place that the site gives it now. */
function asBefore(now: Embed, earlier: Embed): Request[] {
  return earlier.requests.map((request) => {
    if (request !== earlier.root || !isResource(request) || !isResource(now.root)) return request;
    const { url, status, bytes, decodedBytes, protocol } = request;
    return { ...now.root, url, status, bytes, decodedBytes, protocol };
  });
}

async function metricsOf(page: Page, requests: Request[], network: Network): Promise<Metrics> {
  const once = [
    ...new Map(
      requests.map((request) => [`${request.url} ${isResource(request) && request.status}`, request]),
    ).values(),
  ];
  const companies = page.companies.length > 0 ? await companiesOf(contactsOf(once)) : [];
  return computeMetrics({ ...page, resources: once.filter(isResource), companies }, network);
}

/**
 * Both pages' metrics, with each embed that was already there held at its earlier weight. An embed that either run
 * could not download is left out of both, as are prefetches for other pages.
 */
export async function withoutDrift(
  page: Page,
  before: Page,
  network: Network,
): Promise<{ now: Metrics; was: Metrics }> {
  if (![page, before].some(({ resources, uncounted }) => resources.some(isOutside) || uncounted.some(isOutside))) {
    return { now: page.metrics, was: before.metrics };
  }
  const [current, earlier] = [split(page, before), split(before, page)];
  const [now, was] = [current.own, earlier.own];
  const unmatched = new Set(earlier.embeds);
  const byUrl = new Map(earlier.embeds.map((embed) => [embed.root.url, embed]));
  const stillThere = new Set(current.embeds.map(({ root }) => root.url));
  for (const embed of current.embeds) {
    const match =
      byUrl.get(embed.root.url) ??
      [...unmatched].find(({ root }) => !stillThere.has(root.url) && sameEmbed(embed.root, root));
    if (!match) now.push(...embed.requests);
    else unmatched.delete(match);
    if (!match || hasFailed(embed.root) || hasFailed(match.root)) continue;
    now.push(...asBefore(embed, match));
    was.push(...match.requests);
  }
  was.push(...[...unmatched].flatMap(({ requests }) => requests));
  const known = { ...page, companies: [...page.companies, ...before.companies] };
  return { now: await metricsOf(known, now, network), was: await metricsOf(before, was, network) };
}
