import type { Protocol } from "devtools-protocol";
import { pinning } from "./emulate.js";
import { ProtocolError, type Session, unlessRefused } from "./protocol.js";
import type { RequestLog } from "./request-log.js";
import { WORKER_CLOCK } from "./signals.js";
import type { Tab } from "./tab.js";

/** Runs the timers that each worker has due in the next `ms`, and waits until it has nothing more to do. */
export type AdvanceWorkers = (ms: number) => Promise<void>;

/** A worker that computes for longer, or waits for ever, is left to itself. */
const WORKER_IDLE_MS = 3000;
const ATTACH = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };

/** Each worker is held at its start, until it is watched and pinned. */
export function watchWorkers(tab: Tab, log: RequestLog): AdvanceWorkers {
  /** Workers, and frames in another process, as the viewer of a PDF is. */
  const attached = new Map<string, Session>();
  /** Those whose timers are still run. */
  const workers = new Map<string, Session>();
  let hadWorker = false;

  function adopt(parent: Session, { sessionId, targetInfo }: Protocol.Target.AttachedToTargetEvent): void {
    // It ends with its parent, which could no longer tell of its end.
    const worker = (parent === tab.browser ? tab.session : parent).child(sessionId);
    attached.set(sessionId, worker);
    log.watch(worker);
    // A dedicated worker's requests are paused with those of its page.
    if (parent === tab.browser || targetInfo.type === "iframe") log.intercept(worker).catch(() => {});
    if (targetInfo.type.endsWith("worker")) {
      // What a worker's own workers request is paused only for the browser as a whole.
      if (!hadWorker) log.intercept(tab.browser).catch(() => {});
      hadWorker = true;
      workers.set(sessionId, worker);
      worker.tell("Runtime.evaluate", { expression: pinning("pinWorker()") });
    }
    watchChildren(worker);
    worker.tell("Runtime.runIfWaitingForDebugger");
  }

  /** Chrome answers no command to a target that has gone, not even with a refusal. */
  function drop({ sessionId }: { sessionId: string }): void {
    attached.get(sessionId)?.end(new ProtocolError("The worker or frame has ended"));
    attached.delete(sessionId);
    workers.delete(sessionId);
  }

  function watchChildren(parent: Session): void {
    parent.on("Target.attachedToTarget", (event) => adopt(parent, event));
    parent.on("Target.detachedFromTarget", drop);
    parent.tell("Target.setAutoAttach", ATTACH);
  }

  watchChildren(tab.session);
  const listeners = [
    tab.browser.on("Target.attachedToTarget", (event) => {
      const { type, browserContextId } = event.targetInfo;
      if (type === "shared_worker" && browserContextId === tab.contextId) adopt(tab.browser, event);
    }),
    tab.browser.on("Target.detachedFromTarget", drop),
  ];
  tab.session.ended.catch(() => listeners.map((stop) => stop()));

  return async (ms) => {
    const expression = `globalThis[Symbol.for("${WORKER_CLOCK}")]?.(${ms})`;
    for (const [sessionId, worker] of workers) {
      const done = worker.send("Runtime.evaluate", { expression, awaitPromise: true }).catch(unlessRefused);
      if (!(await tab.patiently(done, WORKER_IDLE_MS))) workers.delete(sessionId);
    }
  };
}
