import { WORKER_CLOCK } from "../signals.js";
import { backgroundWork } from "./background-work.js";

const SHORTEST_MS = 4;

interface Timer {
  due: number;
  every?: number;
  run(): void;
}

/** Virtual time does not reach a worker's timers, so they run only when the worker is told that time has passed. */
export function pinWorkerTimers(): void {
  const timers = new Map<number, Timer>();
  let [now, lastId] = [0, 0];

  const starter =
    (repeats: boolean) =>
    (handler: unknown, ms: unknown, ...values: unknown[]): number => {
      const delay = Math.max(SHORTEST_MS, Number(ms) || 0);
      const run = (): void => typeof handler === "function" && handler(...values);
      timers.set(++lastId, { due: now + delay, every: repeats ? delay : undefined, run });
      return lastId;
    };
  const clear = (id: number): void => void timers.delete(id);

  async function advance(ms: number): Promise<void> {
    const end = now + ms;
    for (;;) {
      await backgroundWork();
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [0];
      if (!timer || timer.due > end) break;
      now = timer.due;
      if (timer.every) timer.due += timer.every;
      else timers.delete(id);
      // As a task would: promises settle before the next timer, and an error ends this one only.
      await Promise.resolve()
        .then(timer.run)
        .catch(() => {});
    }
    now = end;
  }

  Object.assign(globalThis, {
    setTimeout: starter(false),
    setInterval: starter(true),
    clearTimeout: clear,
    clearInterval: clear,
    [Symbol.for(WORKER_CLOCK)]: advance,
  });
}
