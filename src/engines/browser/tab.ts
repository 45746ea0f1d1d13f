// One page's window, in a browser context of its own: no cookie, cache or process is shared with another page.
import { LimitError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { BrowserGone, type Session, unlessRefused } from "./protocol.js";

export interface Tab {
  browser: Session;
  session: Session;
  contextId: string;
  /** The top frame's. */
  frameId: string;
  /** The top frame waits for another document, and until then Chrome passes no command on to it. */
  isLeaving: boolean;
  /**
   * Waits for something that Chrome owes but may never deliver. It gives up, with false, once the page has been idle
   * for this many ms: time in which the page or the machine is busy does not count.
   */
  patiently(owed: Promise<unknown>, idleMs: number): Promise<boolean>;
}

const PING_MS = 50;
const WATCH_MS = 1000;

async function comesWithin(owed: Promise<unknown>, ms: number): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<false>((resolve) => {
    timer = setTimeout(resolve, ms, false);
  });
  return Promise.race([owed.then(() => true), late]).finally(() => clearTimeout(timer));
}

/** Resolves once the page's thread is between two tasks. */
const ping = (session: Session): Promise<unknown> => session.send("Runtime.getIsolateId").catch(unlessRefused);

/** Ends the session when a script holds on to the page's thread. It goes by that thread's time, not the clock's. */
async function watchForEndlessScript(session: Session): Promise<void> {
  // Unlike other commands, this one interrupts a running script.
  const threadSeconds = async (): Promise<number> =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? 0;
  await session.send("Performance.enable");
  for (;;) {
    await new Promise((later) => setTimeout(later, WATCH_MS).unref());
    const answered = ping(session);
    let since: number | undefined;
    while (!(await comesWithin(answered, WATCH_MS))) {
      const now = await threadSeconds();
      since ??= now;
      if (now - since < LIMITS.busyScriptSeconds) continue;
      const limit = `the limit of ${LIMITS.busyScriptSeconds} s`;
      return session.end(new LimitError(`A script ran for more than ${limit} without a pause. Mend it, or block it.`));
    }
  }
}

/** Runs `work` in a new tab, and closes the tab. It rejects as soon as Chrome, or the page's process, is gone. */
export async function inTab<T>(browser: Session, work: (tab: Tab) => Promise<T>): Promise<T> {
  const { browserContextId } = await browser.send("Target.createBrowserContext");
  let opened: Session | undefined;
  const limit = `the limit of ${LIMITS.browserVisitSeconds} s`;
  const tooLong = new LimitError(`The page did not come to rest within ${limit}. Use block for what keeps it busy.`);
  const deadline = setTimeout(() => opened?.end(tooLong), LIMITS.browserVisitSeconds * 1000);
  try {
    browser.tell("Browser.setDownloadBehavior", { behavior: "deny", browserContextId });
    const { targetId } = await browser.send("Target.createTarget", { url: "about:blank", browserContextId });
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
    const session = browser.child(sessionId);
    opened = session;
    session.on("Inspector.targetCrashed", () => session.end(new BrowserGone("crashed on this page")));
    session.on("Inspector.detached", () => session.end(new BrowserGone("closed this page")));
    session.on("Page.javascriptDialogOpening", ({ type }) =>
      session.tell("Page.handleJavaScriptDialog", { accept: type === "beforeunload" }),
    );
    watchForEndlessScript(session).catch(() => {});

    async function patiently(owed: Promise<unknown>, idleMs: number): Promise<boolean> {
      let answered = true;
      for (let idle = 0; idle < idleMs; ) {
        if (await comesWithin(Promise.race([owed, session.ended]), PING_MS)) return true;
        if (answered || tab.isLeaving) idle += PING_MS;
        if (!answered) continue;
        answered = false;
        ping(session).then(
          () => {
            answered = true;
          },
          () => {},
        );
      }
      return false;
    }
    const tab: Tab = { browser, session, contextId: browserContextId, frameId: targetId, isLeaving: false, patiently };
    return await Promise.race([work(tab), session.ended]);
  } finally {
    clearTimeout(deadline);
    opened?.end(new BrowserGone("closed this page"));
    browser.tell("Target.disposeBrowserContext", { browserContextId });
  }
}
