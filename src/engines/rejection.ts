// Whether what loaded is the page that was asked for. An error page or a login form is small, and would pass any budget.
import { type HttpResponse, isHttp, isOk, mimeTypeOf, responseIn } from "../model/http.js";
import type { Unmeasured } from "../model/report.js";
import type { DocumentFacts, Visit } from "../model/visit.js";
import { thirdPartyTest } from "../net/party.js";
import { canonicalPath } from "../site/paths.js";
import type { PageJob } from "./outcome.js";
import { storedUrl } from "./record.js";

export type Rejection = Pick<Unmeasured, "kind" | "reason"> | { kind: "left-out"; reason: string };

const CREDENTIALS = "If it needs a login, give credentials in `http.headers`, `http.cookies` or `http.storage-state`.";
const MEND_OR_EXCLUDE = "Mend the address, or leave the page out with `exclude`.";
const CHALLENGE: Rejection = {
  kind: "challenge",
  reason:
    "The server answers with a bot challenge. Let this runner through, for instance by a bypass token in `http.headers`.",
};

const CHALLENGE_HEADERS = ["cf-mitigated", "x-vercel-mitigated", "x-amzn-waf-action"];
const CHALLENGE_TITLE =
  /<title[^>]{0,200}>\s*(just a moment(\.\.\.|…)|attention required! \| cloudflare|vercel security checkpoint|making sure you.{1,6}re not a bot|pardon our interruption|ddos-guard|client challenge|checking your browser|human verification|robot check|are you a robot|one moment, please)[^<]{0,60}</i;
const CHALLENGE_MARKUP = /window\._cf_chl_opt|captcha-delivery\.com\/|id="px-captcha"|Incapsula incident ID/;
/** An article about challenges has more text than this. */
const MOST_CHALLENGE_TEXT = 1500;

function isChallenge(response: HttpResponse, document: DocumentFacts | undefined, isProven: boolean): boolean {
  if (CHALLENGE_HEADERS.some((name) => /challenge|captcha/i.test(response.headers[name] ?? ""))) return true;
  if (isProven) return false;
  if (document && document.source.buckets.text > MOST_CHALLENGE_TEXT) return false;
  const start = Buffer.from(response.body.subarray(0, 1 << 16)).toString();
  return CHALLENGE_TITLE.test(start) || CHALLENGE_MARKUP.test(start);
}

const pathOf = (url: string): string => canonicalPath(new URL(url).pathname);
const LOGIN_PATH = /\/((wp-)?log[-_]?[io]n|sign[-_]?in|sso|authorize|sessions?\/new)(\.\w+)?$/i;
const ERROR_PATH = /\/(404|500|error|not-?found)(\.\w+)?$/i;
const LOCALE_PREFIX = /^\/[a-z]{2}([-_][a-z]{2,4})?(?=\/|$)/i;

/** A page `isProven` to be the site's own if it came from its folder, or matches `expect`. */
function notLoaded({ final: { reply }, document }: Visit, subject: string, isProven: boolean): Rejection | undefined {
  const response = responseIn(reply);
  if (response && isChallenge(response, document, isProven)) return CHALLENGE;
  if (reply.kind === "failure")
    return { kind: response ? "status" : "unreachable", reason: `${subject} ${reply.message}.` };
  if (reply.kind === "withheld") {
    const why = reply.reason === "blocked" ? "matches `block`" : "is at an address that this page may not reach";
    return { kind: "unreachable", reason: `${subject} ${why}.` };
  }
  const { status } = reply;
  // On 204 and 205 a browser stays where it was.
  if (isOk(reply) && status !== 204 && status !== 205) return undefined;
  const fix = status === 401 || status === 403 ? CREDENTIALS : MEND_OR_EXCLUDE;
  return {
    kind: status === 404 || status === 410 ? "missing" : "status",
    reason: `${subject} answers ${status}. ${fix}`,
  };
}

export function rejectionOf(visit: Visit, { target, strict, firstParty, expect }: PageJob): Rejection | undefined {
  const { final, document } = visit;
  const end = visit.location ?? final.url;
  const shownEnd = storedUrl(target, end);
  const leftSite = isHttp(final.url) && thirdPartyTest([target.url], firstParty)(final.url);
  const moved = (url: string): boolean => leftSite || pathOf(url) !== pathOf(target.url);

  // `expect` is better proof of the right page than this guess.
  const changedPage = moved(end) && canonicalPath(pathOf(end).replace(LOCALE_PREFIX, "") || "/") !== pathOf(target.url);
  const routed = changedPage || leftSite || new URL(end).hash !== "";
  // A form that asks for the address first, or sends a link, has no password field.
  const turnedTo = (place: RegExp): boolean =>
    document !== undefined && changedPage && place.test(pathOf(end)) && !place.test(pathOf(target.url));
  if (strict && expect.length === 0 && ((document?.hasLoginForm && routed) || turnedTo(LOGIN_PATH)))
    return { kind: "wrong-page", reason: `The page ends at a login form, ${shownEnd}. ${CREDENTIALS}` };
  if (strict && expect.length === 0 && target.named && turnedTo(ERROR_PATH))
    return { kind: "missing", reason: `The page ends at an error page, ${shownEnd}. ${MEND_OR_EXCLUDE}` };

  const failure = notLoaded(
    visit,
    moved(final.url) ? `The page leads to ${storedUrl(target, final.url)}, which` : "The page",
    (target.site.folder !== undefined && !leftSite) || (expect.length > 0 && document?.unmatched.length === 0),
  );
  const turnedAway =
    failure?.kind === "challenge" || (final.reply.kind === "response" && [401, 403].includes(final.reply.status));
  // Where the site's own server fails, the page may well exist.
  const isUnknown = final.reply.kind === "failure" && !leftSite;
  if (!target.named && moved(final.url) && !turnedAway && !isUnknown)
    return { kind: "left-out", reason: `only redirects to ${storedUrl(target, final.url)}` };
  if (strict && leftSite) {
    const fix = `${CREDENTIALS} If that is the page you mean, name it in \`site\`, or list its host in \`first-party\`.`;
    return { kind: "wrong-page", reason: `The page ends on another site, at ${final.url}. ${fix}` };
  }
  if (failure) return failure;

  if (!document) {
    const type = (final.reply.kind === "response" && mimeTypeOf(final.reply)) || "of no known type";
    if (!target.named) return { kind: "left-out", reason: `is ${type}, not HTML` };
    return {
      kind: "not-html",
      reason: `The page is ${type}, not HTML. Name an HTML page, or leave this one out with \`exclude\`.`,
    };
  }
  if (strict && final.reply.kind === "response" && final.reply.body.length === 0) {
    const fix = "Mend the build, or leave the page out with `exclude`.";
    return { kind: "not-html", reason: `The page is empty, and would pass any budget. ${fix}` };
  }
  const [unmatched] = document.unmatched;
  if (strict && unmatched !== undefined) {
    return {
      kind: "wrong-page",
      reason: `Nothing at ${shownEnd} matches \`expect: ${unmatched}\`, so this may be the wrong page. ${CREDENTIALS}`,
    };
  }
  return undefined;
}
