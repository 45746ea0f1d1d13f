// A first-time visitor in a real Chromium, with no interception. The benchmarks use this too, so it imports no vitest.
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../src/engines/browser/find.js";
import { DEVICES } from "../../src/model/device.js";

const LOAD_MS = 100_000;

export const browserPath = findBrowser(process.env);

/** It looks up no name, and has a mouse unless a page is made a phone. */
export const launchChromium = (args = []) =>
  puppeteer.launch({
    executablePath: browserPath,
    pipe: true,
    timeout: 120_000,
    args: [
      ...(process.getuid?.() === 0 || process.env.CI ? ["--no-sandbox"] : []),
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
      "--disable-field-trial-config",
      "--disable-gpu",
      ...args,
    ],
  });

/** In a context of its own: `page.browserContext().close()` ends it. */
export async function openPage(browser, deviceName) {
  const { width, height, pixelRatio, mobile } = DEVICES[deviceName];
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "deny" } });
  const page = await context.newPage();
  await page.setViewport({ width, height, deviceScaleFactor: pixelRatio, isMobile: mobile, hasTouch: mobile });
  // On a phone, a page with no <meta name=viewport> has the screen's width until its first layout, and 980 after.
  // Which of them the preload scanner sees depends on timing, unless the layout comes first.
  await page.evaluateOnNewDocument("innerWidth");
  return page;
}

/** Runs in the page. */
async function scrollToEnd() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  await painted();
  for (let before = -1; scrollY !== before; await painted()) {
    before = scrollY;
    scrollBy({ top: innerHeight, behavior: "instant" });
  }
  await document.fonts.ready;
}

/** Resolves once the top frame has stopped loading, whether by its load event or by an answer with no content. */
async function navigate(session, url) {
  const [{ frameTree }] = await Promise.all([session.send("Page.getFrameTree"), session.send("Page.enable")]);
  let deadline: NodeJS.Timeout;
  await new Promise((stopped, failed) => {
    deadline = setTimeout(failed, LOAD_MS, new Error(`Chromium did not load ${url} within ${LOAD_MS} ms.`));
    session.on("Page.frameStartedNavigating", (started) => {
      if (started.frameId !== frameTree.frame.id) return;
      session.on("Page.frameStoppedLoading", ({ frameId }) => frameId === started.frameId && stopped(undefined));
    });
    session
      .send("Page.navigate", { url })
      .then(({ errorText }) => errorText && failed(new Error(`${errorText} at ${url}`)), failed);
  }).finally(() => clearTimeout(deadline));
}

/** Loads the page with no cookies, and returns once two rounds of scrolling and waiting have brought no new request. */
export async function firstVisit(page, url, quietMs = 15) {
  // Not `page.goto` and `page.evaluate`: Puppeteer holds back a tab's events until each frame in another process has
  // answered it, and the frame of a PDF viewer that is being left may never do so.
  const session = await page.createCDPSession();
  const scroll = () => session.send("Runtime.evaluate", { expression: `(${scrollToEnd})()`, awaitPromise: true });
  const unanswered = new Set();
  let requests = 0;
  const listeners = Object.entries({
    request: (request) => unanswered.add(request) && requests++,
    requestfinished: (request) => unanswered.delete(request),
    requestfailed: (request) => unanswered.delete(request),
  });
  const context = page.browserContext();
  await context.deleteCookie(...(await context.cookies()));
  for (const [event, listener] of listeners) page.on(event, listener);
  await navigate(session, url);
  for (let quietRounds = 0, seen = requests; quietRounds < 2; seen = requests) {
    // A refresh takes the page away from under the script, and where scripts are forbidden no frame is announced.
    await Promise.race([scroll().catch(() => {}), sleep(3000, undefined, { ref: false })]);
    await sleep(quietMs);
    for (let waits = 0; unanswered.size > 0 && waits < 100; waits++) await sleep(20);
    unanswered.clear();
    quietRounds = requests === seen ? quietRounds + 1 : 0;
  }
  for (const [event, listener] of listeners) page.off(event, listener);
  await session.detach();
}

const SCRIPT_TAG = /<script\b(?![^>]*\stype\s*=\s*["']?(?!module|[a-z/-]*javascript)[a-z])[^>]*>/gi;

/** A real site's file, changed so that its scripts are downloaded, with their imports, but fail before they act. */
export function withScriptsStopped(body, mimeType) {
  if (mimeType.includes("javascript")) return Buffer.concat([Buffer.from("throw 0;"), body]);
  if (!mimeType.includes("html")) return body;
  return Buffer.from(body.toString("latin1").replace(SCRIPT_TAG, "$&throw 0;"), "latin1");
}
