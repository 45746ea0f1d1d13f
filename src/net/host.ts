import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { HttpConfig } from "../model/config.js";
import type { Failure } from "../model/http.js";

/** What a run knows of one origin, and its manners towards it. */
export interface Host {
  /** Runs one try, within the host's concurrency and delay. */
  inTurn<T>(attempt: () => Promise<T>): Promise<T>;
  /** Holds every request back, as Retry-After asks. */
  pause(ms: number): void;
  /** Settles when the first request has connected or given up. The others wait for it, so a dead host is tried once. */
  firstContact?: Promise<void>;
  hasAnswered: boolean;
  /** Why it cannot be reached. */
  down?: Failure;
}

export function createHost({ concurrency, delay }: HttpConfig, signal: AbortSignal): Host {
  const limit = pLimit(concurrency);
  let notBefore = 0;
  return {
    hasAnswered: false,
    pause(ms) {
      notBefore = Math.max(notBefore, performance.now() + ms);
    },
    inTurn: (attempt) =>
      limit(async () => {
        while (performance.now() < notBefore) await sleep(notBefore - performance.now(), undefined, { signal });
        notBefore = performance.now() + delay * 1000;
        return attempt();
      }),
  };
}
