// Takes each page to its engine.
import pLimit, { type LimitFunction } from "p-limit";
import { findBrowser } from "../engines/browser/find.js";
import type { openBrowser } from "../engines/browser/index.js";
import { type Outcome, outcomeOf, outcomeOfError, type PageJob } from "../engines/outcome.js";
import type { EngineChoice } from "../model/config.js";
import { UserError } from "../model/errors.js";
import type { Send } from "../model/http.js";
import type { RunOptions } from "../model/options.js";
import type { RunNetwork } from "./network.js";
import { saveSnapshot } from "./snapshots.js";
import { openThreads } from "./workers/index.js";

export interface Engines {
  hasBrowser: boolean;
  threads: number;
  measure(job: PageJob): Promise<Outcome>;
  close(): Promise<void>;
}

type Browser = ReturnType<typeof openBrowser>;

/** `wanted` has each page's engine. */
export async function openEngines(network: RunNetwork, options: RunOptions, wanted: EngineChoice[]): Promise<Engines> {
  const { config, secrets, sendFor } = network;
  const executable = wanted.every((engine) => engine === "static")
    ? undefined
    : findBrowser(options.env ?? process.env);
  if (wanted.includes("browser") && !executable) {
    throw new UserError(
      "The browser engine needs Chrome, Chromium or Edge, and none was found. Install one, or point CHROME_PATH at it.",
    );
  }
  const threads = await openThreads(network, wanted.filter((engine) => engine !== "browser").length, options.threads);
  let started: Promise<{ browser: Browser; inTurn: LimitFunction }> | undefined;
  const start = (path: string): NonNullable<typeof started> =>
    (started ??= import("../engines/browser/index.js").then(({ openBrowser }) => {
      const browser = openBrowser(path);
      return { browser, inTurn: pLimit(browser.pagesAtOnce) };
    }));

  async function inBrowser(job: PageJob, send: Send, path: string): Promise<Outcome> {
    const { browser, inTurn } = await start(path);
    const { consent, http } = config;
    const request = {
      url: job.target.url,
      device: job.device,
      expect: job.expect,
      send,
      consent,
      storage: http.storage,
      snapshot: Boolean(options.dom),
    };
    try {
      const visit = await inTurn(() => browser.visit(request));
      if (options.dom) await saveSnapshot(options.dom, job, visit, secrets);
      return await outcomeOf(job, visit);
    } catch (error) {
      return outcomeOfError(job, error);
    }
  }

  return {
    hasBrowser: executable !== undefined,
    threads: threads.count,
    async measure(job) {
      const outcome = job.engine === "browser" ? undefined : await threads.measure(job);
      return outcome ?? inBrowser(job, sendFor(job.target.site, job.target.url), executable ?? "");
    },
    async close() {
      await Promise.all([threads.close(), (await started)?.browser.close()]);
    },
  };
}
