import { availableParallelism, totalmem } from "node:os";
import { UserError } from "../../model/errors.js";
import type { BrowserVisitRequest, Visit } from "../../model/visit.js";
import { takeOrLaunch } from "./early.js";
import { launch } from "./launch.js";
import { BrowserGone, ProtocolError } from "./protocol.js";
import { inTab } from "./tab.js";

export interface Browser {
  /** Throws a UserError when Chrome fails, and a LimitError when the page goes past a limit. */
  visit(request: BrowserVisitRequest): Promise<Visit>;
  pagesAtOnce: number;
  close(): Promise<void>;
}

const MOST_PAGES_AT_ONCE = 8;
const MEMORY_PER_PAGE = 700_000_000;

/** A page spends much of its time waiting, so there are more pages than cores, as far as memory allows. */
function pagesAtOnce(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism() + 1, Math.floor(memory / MEMORY_PER_PAGE), MOST_PAGES_AT_ONCE));
}

function explain(executable: string, { message }: Error): UserError {
  const fix = /sandbox/i.test(message)
    ? "Let it use its sandbox (on Ubuntu, install google-chrome in place of chromium)"
    : "Check that it runs and has enough memory, or set CHROME_PATH to a current Chrome, Chromium or Edge";
  return new UserError(`The browser ${executable} ${message}. ${fix}, or use --engine static.`);
}

/** Starts Chrome at once, in the background. If it fails, it is started again, once in a run. */
export function openBrowser(executable: string): Browser {
  let chrome = takeOrLaunch(executable);
  let mayRestart = true;
  // Loaded while Chrome starts.
  const visiting = import("./visit.js");
  let visits = 0;

  async function visit(request: BrowserVisitRequest, mayRetry: boolean): Promise<Visit> {
    const used = chrome;
    try {
      return await inTab(await used.ready, async (tab) => (await visiting).visitIn(tab, request));
    } catch (error) {
      if (error instanceof ProtocolError) error.message = `refused a command (${error.message})`;
      else if (!(error instanceof BrowserGone)) throw error;
      if (mayRestart && !chrome.isRunning()) {
        mayRestart = false;
        chrome = launch(executable);
      }
      if (chrome !== used) return visit(request, mayRetry);
      if (mayRetry && chrome.isRunning()) return visit(request, false);
      throw explain(executable, error);
    }
  }

  return {
    async visit(request) {
      if (visits++ > 0) return visit(request, true);
      const ahead = import("./head-start.js").then(({ takeHeadStart }) => takeHeadStart(request));
      return visit({ ...request, send: async (asked) => (await ahead)(asked) }, true);
    },
    pagesAtOnce: pagesAtOnce(),
    async close() {
      mayRestart = false;
      chrome.stop();
    },
  };
}
