// The main thread's side of one worker.
import { Worker } from "node:worker_threads";
import { type Outcome, outcomeOfError, type PageJob } from "../../engines/outcome.js";
import { messageOf } from "../../model/errors.js";
import type { Send } from "../../model/http.js";
import type { RunNetwork } from "../network.js";
import type { Answer, FromWorker, ToWorker } from "./messages.js";

export interface Thread {
  /** As `staticOutcome`. */
  measure(job: PageJob): Promise<Outcome | undefined>;
  close(): Promise<unknown>;
}

interface Running {
  job: PageJob;
  send: Send;
  finish(outcome: Outcome | undefined): void;
}

/** As in Node 20. Later releases let it grow several times as large, in each thread. */
const resourceLimits = { maxYoungGenerationSizeMb: 48 };

export function startThread({ config: { block, firstParty }, relayFor }: RunNetwork): Thread {
  // This module is always a chunk of its own, one folder below the worker's file.
  const file = new URL("../worker.js", import.meta.url);
  const worker = new Worker(file, { workerData: { block, firstParty }, execArgv: [], resourceLimits });
  const post = (message: ToWorker): void => worker.postMessage(message);
  const running = new Map<number, Running>();
  let pages = 0;
  let death: Error | undefined;

  worker.on("message", async (message: FromWorker) => {
    const page = running.get(message.page);
    if ("outcome" in message) {
      running.delete(message.page);
      return page?.finish(message.outcome);
    }
    // A page that was refused may still have requests on their way.
    const answer: Answer = await (page?.send(message.request) ?? Promise.reject("The page has ended.")).then(
      (reply) => ({ reply }),
      (error) => ({ refusal: messageOf(error) }),
    );
    post({ asked: message.asked, ...answer });
  });
  worker.on("error", (error) => {
    death = error;
    for (const { job, finish } of running.values()) finish(outcomeOfError(job, error));
  });

  return {
    measure: (job) =>
      new Promise((finish) => {
        if (death) return finish(outcomeOfError(job, death));
        running.set(++pages, { job, finish, send: relayFor(job.target.site, job.target.url) });
        post({ page: pages, job });
      }),
    close: () => worker.terminate(),
  };
}
