// Spreads the static engine's pages over the machine's cores.
import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";
import { staticOutcome } from "../../engines/outcome.js";
import type { RunNetwork } from "../network.js";
import type { Thread } from "./thread.js";

/** A thread compiles all of its code anew, and parses its own copy of each stylesheet. Fewer pages do not repay that. */
const PAGES_TO_REPAY_A_THREAD = 200;
/** Each takes up to 90 MB, and with this many a large site stays under 500 MB. */
const MOST_THREADS = 3;

const threadsFor = (pages: number): number =>
  Math.max(1, Math.min(MOST_THREADS, availableParallelism(), Math.floor(pages / PAGES_TO_REPAY_A_THREAD)));

/** The main thread is one of `count`. Each page goes to the thread that has the fewest. */
export async function openThreads(
  network: RunNetwork,
  pages: number,
  count = threadsFor(pages),
): Promise<Thread & { count: number }> {
  // A page that waits for nothing then ends before the next begins, so its tree dies young, which costs least.
  const inTurn = pLimit(1);
  const main: Thread = {
    async measure(job) {
      await inTurn(nextTurn);
      return staticOutcome(job, network.sendFor(job.target.site, job.target.url));
    },
    close: async () => {},
  };
  const lanes = [{ thread: main, busy: 0 }];
  while (lanes.length < count) lanes.unshift({ thread: (await import("./thread.js")).startThread(network), busy: 0 });
  return {
    count,
    measure(job) {
      const lane = lanes.reduce((idlest, other) => (other.busy < idlest.busy ? other : idlest));
      lane.busy++;
      return lane.thread.measure(job).finally(() => lane.busy--);
    },
    close: () => Promise.all(lanes.map(({ thread }) => thread.close())),
  };
}
