// From what an engine saw to the plain record that is stored. Bodies end here.
import { compareText } from "../common/collections.js";
import { type HttpResponse, hopKey, isRedirect, mimeTypeOf, type ResourceType } from "../model/http.js";
import { type Discovery, hadOutage, isInitial, type PageRecord, type Resource, type Uncounted } from "../model/page.js";
import type { Target } from "../model/site.js";
import type { DocumentFacts, Load, Visit } from "../model/visit.js";
import { codingsOf } from "../net/decode.js";
import { thirdPartyTest } from "../net/party.js";
import { companiesOf } from "./companies.js";
import { bodyFacts } from "./facts.js";
import { headStartsOf } from "./head-start.js";
import type { PageJob } from "./outcome.js";

/** A folder's own URLs are stored as paths, so that its report does not depend on an address. */
export function storedUrl({ site }: Target, url: string): string {
  const { origin } = new URL(site.base);
  return site.folder && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;
}

export const askedUrl = (target: Target): string =>
  target.site.folder && target.url.startsWith(target.site.base) ? target.path : target.url;

/** Drops the fields that are undefined, so that a record is the same before and after a trip through JSON. */
function defined<T extends object>(fields: T): T {
  const kept: Partial<T> = {};
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name];
  return kept as T;
}

/** Of the loads of one URL, the one that makes the visitor wait most. */
const rank = (load: Load): number =>
  (load.stage === undefined ? 0 : isInitial(load) ? 1 : 2) + (load.afterConsent ? 3 : 0);

function oncePerUrlAndStatus(loads: readonly Load[]): Load[] {
  const chosen = new Map<string, Load>();
  for (const load of loads) {
    const key = hopKey(load);
    const earlier = chosen.get(key);
    if (!earlier || rank(load) < rank(earlier)) chosen.set(key, load);
  }
  return [...chosen.values()];
}

/** In a fixed order, whichever engine filled it in. */
function discoveryOf(load: Load): Omit<Discovery, "type" | "initiator"> {
  const { cause, via, offset, priority, blocks, inBody, anonymous, stage, afterConsent, shown } = load;
  return {
    cause,
    via,
    offset,
    priority,
    blocks,
    inBody,
    anonymous,
    stage,
    afterConsent,
    shown: shown && defined(shown),
  };
}

function weightOf(response: HttpResponse): Pick<Resource, "decodedBytes" | "protocol" | "encoding"> {
  const encoding = codingsOf(response.headers).join(", ") || undefined;
  return { decodedBytes: encoding ? response.body.length : response.bytes, protocol: response.protocol, encoding };
}

const NEVER_HTML = new Set<ResourceType>(["script", "stylesheet", "image", "font"]);

function substituteIn(response: HttpResponse, type: ResourceType): Resource["substitute"] {
  if (!NEVER_HTML.has(type) || response.status >= 400 || isRedirect(response)) return undefined;
  if (response.status >= 300) return "nowhere";
  // By its content too, since some servers call everything HTML.
  const isPage =
    mimeTypeOf(response) === "text/html" &&
    /^\s*<(?!svg|\?xml)/i.test(Buffer.from(response.body.subarray(0, 256)).toString());
  return isPage ? "page" : undefined;
}

const WAITING_TEXT = />\s*(loading|please wait|[^<>]{0,40}enable javascript)[^<>]{0,80}</i;

/** A frameset keeps its text in its frames, and is no shell. */
function isAppShell({ final, loads }: Visit, { hasScripts, source }: DocumentFacts): boolean {
  if (!hasScripts || source.lines > 2 || final.reply.kind !== "response") return false;
  if (loads.some(({ via }) => via?.startsWith("<frame"))) return false;
  if (source.lines === 0) return true;
  return WAITING_TEXT.test(
    Buffer.from(final.reply.body)
      .toString("latin1")
      .replace(/<noscript[\s\S]{0,2000}?<\/noscript>/gi, ""),
  );
}

/** The URLs that the page tried to reach on other sites. What was blocked or forbidden never left. */
export const contactsOf = <T extends Resource | Uncounted>(requests: readonly T[]): T[] =>
  requests.filter(
    (request) => request.thirdParty && !("reason" in request && /^(blocked|forbidden)$/.test(request.reason)),
  );

export async function recordOf(visit: Visit, document: DocumentFacts, job: PageJob): Promise<PageRecord> {
  const { target } = job;
  const isThirdParty = thirdPartyTest([target.url, visit.final.url], job.firstParty);
  const headStartOf = headStartsOf(visit);
  const resources: Resource[] = [];
  const uncounted: Uncounted[] = [];
  for (const load of oncePerUrlAndStatus(visit.loads)) {
    const { reply, type, afterConsent } = load;
    const url = storedUrl(target, load.url);
    const initiator = load.initiator && storedUrl(target, load.initiator);
    const thirdParty = (/^(http|ws)s?:/.test(load.url) && isThirdParty(load.url)) || undefined;
    if (reply.kind === "response") {
      const { status, bytes } = reply;
      resources.push(
        defined({
          url,
          type,
          status,
          bytes,
          initiator,
          thirdParty,
          substitute: substituteIn(reply, type),
          ...weightOf(reply),
          ...discoveryOf(load),
          headStart: headStartOf(load),
          ...bodyFacts(reply, type),
        }),
      );
    } else {
      const [reason, message] = reply.kind === "failure" ? (["failed", reply.message] as const) : [reply.reason];
      uncounted.push(defined({ url, type, reason, message, initiator, thirdParty, afterConsent }));
    }
  }
  resources.sort((a, b) => compareText(a.url, b.url) || a.status - b.status);
  uncounted.sort((a, b) => compareText(a.url, b.url) || compareText(a.reason, b.reason));

  const scriptsNotRun =
    visit.engine === "static" && document.hasScripts ? (job.engine === "static" ? "chosen" : "no-browser") : undefined;
  // With no scripts there is nothing to change the document, and nothing to open over it.
  const seen = visit.behaviour ?? (scriptsNotRun ? undefined : { rendered: document.source, popovers: [] });
  return defined({
    url: askedUrl(target),
    path: target.path,
    device: job.device.name,
    engine: visit.engine,
    complete: !scriptsNotRun && !hadOutage({ uncounted }),
    scriptsNotRun,
    finalUrl: visit.final.url === target.url ? undefined : storedUrl(target, visit.final.url),
    title: document.title.slice(0, 300),
    appShell: isAppShell(visit, document) || undefined,
    source: document.source,
    behaviour: job.rendered ? { ...seen, rendered: job.rendered } : seen,
    css: document.css,
    companies: await companiesOf(contactsOf([...resources, ...uncounted])),
    resources,
    uncounted,
  });
}
