// Takes each page to its engine.
import pLimit, { type LimitFunction } from "p-limit";
import { findBrowser } from "../engines/browser/find.js";
import type { openBrowser } from "../engines/browser/index.js";
import { type Outcome, outcomeOf, outcomeOfError, type PageJob, staticOutcome } from "../engines/outcome.js";
import { UserError } from "../model/errors.js";
import type { Send } from "../model/http.js";
import type { RunOptions } from "../model/options.js";
import type { RunNetwork } from "./network.js";
import { saveSnapshot } from "./snapshots.js";

export interface Engines {
  hasBrowser: boolean;
  measure(job: PageJob): Promise<Outcome>;
  close(): Promise<void>;
}

type Browser = ReturnType<typeof openBrowser>;

/** `needed` is the most that any page asks for. */
export function openEngines(
  { config, secrets, sendFor }: RunNetwork,
  options: RunOptions,
  needed: PageJob["engine"],
): Engines {
  const executable = needed === "static" ? undefined : findBrowser(options.env ?? process.env);
  if (needed === "browser" && !executable) {
    throw new UserError(
      "The browser engine needs Chrome, Chromium or Edge, and none was found. Install one, or point CHROME_PATH at it.",
    );
  }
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
    async measure(job) {
      const send = (): Send => sendFor(job.target.site, job.target.url);
      const outcome = job.engine === "browser" ? undefined : await staticOutcome(job, send());
      return outcome ?? inBrowser(job, send(), executable ?? "");
    },
    close: async () => (await started)?.browser.close(),
  };
}
