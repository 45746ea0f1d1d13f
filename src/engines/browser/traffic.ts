// Answers a page's requests. They download at once and together, but reach the page one by one in the order in which
// it made them, so that no race between servers can change what its scripts do.
import { setTimeout as sleep } from "node:timers/promises";
import type { Protocol } from "devtools-protocol";
import { bufferOf } from "../../common/bytes.js";
import { type HttpResponse, isRedirect, type Reply, responseIn } from "../../model/http.js";
import type { Answer } from "./answers.js";
import { isTopNavigation } from "./http-request.js";
import { type Session, unlessRefused } from "./protocol.js";
import { type Exchange, openRequestLog, type RequestLog } from "./request-log.js";
import type { Tab } from "./tab.js";

export interface Traffic extends RequestLog {
  /** Resolves when every request so far has its answer. */
  drained(): Promise<void>;
  isBusy(): boolean;
  /** A request was left open, so the clock can no longer wait for the network. */
  hasOpenRequest(): boolean;
  /** No answer reaches the page until `work` is done. */
  holdDuring(work: Promise<void>): Promise<void>;
}

/** Chrome holds some requests back until later ones are answered. */
const ARRIVAL_IDLE_MS = 200;
const TAKING_IDLE_MS = 1000;
/** A message to Chrome holds 100 MiB, in base 64. A larger body is weighed, but the page does not get it. */
const LARGEST_BODY = 70_000_000;
const DROPPED_HEADERS = new Set([
  // The body is handed over whole and decompressed.
  ...["content-encoding", "content-length", "transfer-encoding"],
  // Chrome is to ask nobody and to report to nobody.
  ...["alt-svc", "nel", "report-to", "www-authenticate"],
  // These would move the page to another process, and away from its clock.
  ...["cross-origin-opener-policy", "document-isolation-policy", "origin-agent-cluster"],
]);

function fulfilment(requestId: string, response: HttpResponse): Protocol.Fetch.FulfillRequestRequest {
  const { status, headers, setCookie, body } = response;
  const lines = [
    ...Object.entries(headers).filter(([name]) => !name.startsWith(":") && !DROPPED_HEADERS.has(name)),
    ...setCookie.map((cookie) => ["set-cookie", cookie]),
  ].map(([name, value]) => `${name}: ${value}\0`);
  return {
    requestId,
    responseCode: status,
    // Chrome refuses a status that it has no phrase for.
    responsePhrase: "OK",
    binaryResponseHeaders: Buffer.from(lines.join(""), "latin1").toString("base64"),
    body: isRedirect(response) ? "" : bufferOf(body).toString("base64"),
  };
}

function deliver(session: Session, requestId: string, reply: Reply | undefined): Promise<unknown> {
  const response = reply && responseIn(reply);
  if (response && response.body.length <= LARGEST_BODY)
    return session.send("Fetch.fulfillRequest", fulfilment(requestId, response));
  // An aborted navigation leaves its frame as it was.
  return session.send("Fetch.failRequest", { requestId, errorReason: reply ? "Failed" : "Aborted" });
}

/** A synchronous XMLHttpRequest. The page can take no other answer before this one. */
const holdsThread = ({ announced }: Exchange): boolean =>
  announced?.type === "XHR" && announced.request.initialPriority === "VeryHigh";

export function openTraffic(tab: Tab, answer: Answer): Traffic {
  const deliveries = new Map<Exchange, () => Promise<unknown>>();
  /** Those that were paused only after their turn had passed. */
  const late: Exchange[] = [];
  const passed = new Set<Exchange>();
  let next = 0;
  let hasOpenRequest = false;
  let hold: Promise<void> | undefined;
  let serving: Promise<void> | undefined;

  async function serve(exchange: Exchange): Promise<void> {
    if (!exchange.arrived.came) await tab.patiently(exchange.arrived.comes, ARRIVAL_IDLE_MS);
    const delivery = deliveries.get(exchange);
    if (!delivery) return void passed.add(exchange);
    deliveries.delete(exchange);
    await delivery();
    const runsNothing = ["Image", "Font"].includes(exchange.paused?.resourceType ?? "");
    if (runsNothing || !exchange.announced || !exchange.paused?.networkId) return;
    await tab.patiently(exchange.taken.comes, TAKING_IDLE_MS);
  }

  function serveAll(): void {
    serving ??= (async () => {
      await null;
      while (late.length > 0 || next < log.exchanges.length) {
        await hold;
        await serve((late.shift() ?? log.exchanges[next++]) as Exchange);
      }
      serving = undefined;
    })().catch((error) => tab.session.end(error));
  }

  const log = openRequestLog(tab, {
    added: serveAll,
    paused(exchange, session) {
      const requestId = exchange.paused?.requestId ?? "";
      const answered = answer(exchange);
      answered.catch((error) => tab.session.end(error));
      const leaves = isTopNavigation(exchange, tab.frameId);
      tab.isLeaving ||= leaves;
      deliveries.set(exchange, async () => {
        const reply = await answered;
        if (reply === "never") {
          hasOpenRequest = true;
          exchange.taken.come();
        } else await deliver(session, requestId, reply).catch(unlessRefused);
        if (leaves) tab.isLeaving = false;
      });
      if (passed.delete(exchange)) late.push(exchange);
      exchange.listed.comes
        .then(() => (holdsThread(exchange) ? serve(exchange) : serveAll()))
        .catch((error) => tab.session.end(error));
    },
  });

  const isBusy = (): boolean => serving !== undefined || deliveries.size > 0;
  async function drained(): Promise<void> {
    while (isBusy()) await Promise.race([serving ?? sleep(1), tab.session.ended]);
  }
  const holdDuring = (work: Promise<void>): Promise<void> => (hold = work);
  return Object.assign(log, { drained, isBusy, holdDuring, hasOpenRequest: () => hasOpenRequest });
}
