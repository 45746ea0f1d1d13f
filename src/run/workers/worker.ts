// A thread that runs the static engine. It reads folders itself, and asks the main thread for all else, so that
// credentials, manners and the cache exist once.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { remember } from "../../common/collections.js";
import { staticOutcome } from "../../engines/outcome.js";
import { UserError } from "../../model/errors.js";
import type { Send } from "../../model/http.js";
import type { Site } from "../../model/site.js";
import { createClient } from "../../net/client.js";
import { answerFromFolder } from "../../site/serve.js";
import type { Answer, FromWorker, ToWorker } from "./messages.js";

const port = parentPort as MessagePort;
const post = (message: FromWorker): void => port.postMessage(message);
const waiting = new Map<number, (answer: Answer) => void>();
let asked = 0;
/** Each message holds a copy of its site, and what is known of a folder goes by the object. */
const sites = new Map<string, Site>();

function askMainThread(page: number): Send {
  return (request) =>
    new Promise((resolve, reject) => {
      waiting.set(++asked, (answer) =>
        "reply" in answer ? resolve(answer.reply) : reject(new UserError(answer.refusal)),
      );
      post({ page, asked, request });
    });
}

const { sender } = createClient({ config: workerData, answerFromFolder, inWorker: true });

port.on("message", async (message: ToWorker) => {
  if ("job" in message) {
    const { page, job } = message;
    const site = remember(sites, JSON.stringify(job.target.site), () => job.target.site);
    post({ page, outcome: await staticOutcome(job, sender(site, job.target.url, askMainThread(page))) });
  } else {
    waiting.get(message.asked)?.(message);
    waiting.delete(message.asked);
  }
});
