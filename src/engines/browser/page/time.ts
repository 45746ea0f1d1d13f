// Chrome's virtual time drives timers. These put on the same clock what would otherwise go by real time, or by none.
import { EARLY_TIMER } from "../signals.js";

const READS_PER_MS = 200;
const FRAME_MS = 16;
/** An animation that has run this many frames goes on at a lower rate, which costs less and ends the same. */
const SMOOTH_FRAMES = 30;
const SLOW_FRAME_MS = 100;
const IDLE_MS = 50;

/** Virtual time stands still while a script runs, so a loop that waits for the clock has to move it by reading it. */
export function pinClock(): void {
  let [lastRead, reads, spent] = [0, 0, 0];
  const dateNow = Date.now;
  function now(): number {
    const time = dateNow();
    reads = time === lastRead ? reads + 1 : 0;
    lastRead = time;
    if (reads > 0 && reads % READS_PER_MS === 0) spent++;
    return time + spent;
  }
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (target, values, kind) => Reflect.construct(target, values.length > 0 ? values : [now()], kind),
  });
  Date.prototype.constructor = Date;
  // These count from the real moment at which the navigation began, with random jitter.
  const start = dateNow();
  const stamps = new WeakMap<Event, number>();
  Performance.prototype.now = () => now() - start;
  Object.defineProperty(Performance.prototype, "timeOrigin", { get: () => start });
  Object.defineProperty(Event.prototype, "timeStamp", {
    get(this: Event) {
      return stamps.get(this) ?? stamps.set(this, now() - start).get(this);
    },
  });
  for (const name in performance.timing) {
    const { get } = Object.getOwnPropertyDescriptor(PerformanceTiming.prototype, name) ?? {};
    if (get) Object.defineProperty(performance.timing, name, { get: () => get.call(performance.timing) && start });
  }
}

/** Functions to request and to cancel a callback. All that are waiting run together, after `delay()`. */
function callbackQueue<T>(delay: () => number, argument: () => T) {
  const later = setTimeout;
  const waiting = new Map<number, (argument: T) => void>();
  let [lastId, scheduled] = [0, false];
  function run(): void {
    scheduled = false;
    const value = argument();
    for (const [id, callback] of [...waiting]) {
      try {
        if (waiting.delete(id)) callback(value);
      } catch (error) {
        reportError(error);
      }
    }
  }
  function request(callback: (argument: T) => void): number {
    if (!scheduled) later(run, delay());
    scheduled = true;
    waiting.set(++lastId, callback);
    return lastId;
  }
  return [request, (id: number): void => void waiting.delete(id)] as const;
}

export function pinCallbacks(): void {
  let [lastFrame, streak] = [-1, 0];
  function frameDelay(): number {
    streak = performance.now() - lastFrame < FRAME_MS ? streak + 1 : 0;
    return streak < SMOOTH_FRAMES ? FRAME_MS : SLOW_FRAME_MS;
  }
  [window.requestAnimationFrame, window.cancelAnimationFrame] = callbackQueue(frameDelay, () => {
    lastFrame = performance.now();
    return lastFrame;
  });
  [window.requestIdleCallback, window.cancelIdleCallback] = callbackQueue(
    () => IDLE_MS,
    (): IdleDeadline => {
      const end = performance.now() + IDLE_MS;
      return { didTimeout: false, timeRemaining: () => Math.max(0, end - performance.now()) };
    },
  );
}

/** What a timer loads is not due to scrolling just because the visitor was scrolling when it fired. */
export function markEarlyTimers(): void {
  const later = window.setTimeout.bind(window);
  let scrolled = false;
  addEventListener("scroll", ({ isTrusted }) => (scrolled ||= !isTrusted), true);
  const marked = (handler: TimerHandler): TimerHandler =>
    scrolled || typeof handler === "string"
      ? handler
      : { [EARLY_TIMER]: (...values: unknown[]) => handler.apply(window, values) }[EARLY_TIMER];
  Object.assign(window, {
    setTimeout: (handler: TimerHandler, ms?: number, ...values: unknown[]) => later(marked(handler), ms, ...values),
  });
}

/** The browser holds a cookie's expiry against the real date, which is `clockLag` ms ahead of the page's. */
export function shiftCookieDates(clockLag: number): void {
  const cookie = Object.getOwnPropertyDescriptor(Document.prototype, "cookie");
  const shifted = (_: string, name: string, date: string): string =>
    name + new Date(Date.parse(date) + clockLag).toUTCString();
  Object.defineProperty(Document.prototype, "cookie", {
    ...cookie,
    set(text: unknown) {
      cookie?.set?.call(this, `${text}`.replace(/(;\s*expires\s*=)([^;]*)/i, shifted));
    },
  });
}
