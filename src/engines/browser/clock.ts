// The page's own time. It moves only when told to, stands still during downloads, and skips what would be waiting.
import type { Protocol } from "devtools-protocol";
import { moment } from "../../common/moment.js";
import type { Inspector } from "./inspector.js";
import { unlessRefused } from "./protocol.js";
import type { Tab } from "./tab.js";
import type { Traffic } from "./traffic.js";
import type { AdvanceWorkers } from "./workers.js";

export interface Clock {
  /** Lets `ms` pass, and answers the requests that they bring. */
  advance(ms: number): Promise<void>;
  /** Lets Chrome render, if anything has changed. Only rendering starts lazy loads, observers and animations. */
  render(): Promise<void>;
  /** Lets time pass until `quietMs` of it have brought no new URL, but no longer than `longestMs`. */
  settle(quietMs: number, longestMs: number): Promise<void>;
}

const FIRST_STEP_MS = 50;
/** Time moves on after this many tasks, even if the page keeps posting more. */
const TASKS_PER_INSTANT = 2000;
/** With no request open, a clock that has not moved for this long is held by a load that will never end. */
const STUCK_IDLE_MS = 2000;
const FRAME_IDLE_MS = 2000;

export function openClock(tab: Tab, traffic: Traffic, inspector: Inspector, advanceWorkers: AdvanceWorkers): Clock {
  const { session } = tab;
  let expiry = moment();
  let renderedAfter = 0;
  session.on("Emulation.virtualTimeBudgetExpired", () => expiry.come());

  const setPolicy = (policy: Protocol.Emulation.VirtualTimePolicy, budget?: number): Promise<unknown> =>
    session.send("Emulation.setVirtualTimePolicy", {
      policy,
      budget,
      maxVirtualTimeTaskStarvationCount: TASKS_PER_INSTANT,
    });

  /** Time passes whatever is loading. Answers wait meanwhile, or their moment would depend on the machine. */
  const force = (budget?: number): Promise<void> =>
    traffic.holdDuring(
      (async () => {
        await setPolicy("advance", budget);
        // A page that moved to another process has lost its budget.
        while (!(await tab.patiently(expiry.comes, STUCK_IDLE_MS)) && !tab.isLeaving) await setPolicy("advance", 1);
      })(),
    );

  async function spend(budget: number): Promise<void> {
    expiry = moment();
    if (traffic.hasOpenRequest()) return force(budget);
    await setPolicy("pauseIfNetworkFetchesPending", budget);
    for (;;) {
      const requests = traffic.exchanges.length;
      if (await tab.patiently(expiry.comes, STUCK_IDLE_MS)) return;
      if (!traffic.isBusy() && traffic.exchanges.length === requests) return force();
      await traffic.drained();
    }
  }

  async function advance(ms: number): Promise<void> {
    await spend(ms);
    await traffic.drained();
    await advanceWorkers(ms);
    await traffic.drained();
  }

  async function render(): Promise<void> {
    const loaded = traffic.exchanges.length > renderedAfter;
    renderedAfter = traffic.exchanges.length;
    const unseenChanges = loaded || inspector.frameIds().length > 1;
    await tab.patiently(inspector.call(tab.frameId, "render", unseenChanges).catch(unlessRefused), FRAME_IDLE_MS);
    await traffic.drained();
  }

  async function settle(quietMs: number, longestMs: number): Promise<void> {
    // Polling does not count, and a new document does.
    const progress = (): number => new Set(traffic.exchanges.map(({ url }) => url)).size + inspector.documents();
    for (let quiet = 0, spent = 0; quiet < quietMs && spent < longestMs; ) {
      const before = progress();
      const step = Math.min(Math.max(FIRST_STEP_MS, quiet), quietMs - quiet, longestMs - spent);
      await render();
      await advance(step);
      spent += step;
      quiet = progress() === before ? quiet + step : 0;
    }
  }

  return { advance, render, settle };
}
