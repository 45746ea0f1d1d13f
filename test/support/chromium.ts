// Holds dist/ against a real Chromium that shares nothing with it: the truth is the server's log of that browser's visit.
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { beforeAll, expect, test } from "vitest";
import { findBrowser } from "../../src/engines/browser/find.js";
import { DEVICES } from "../../src/model/device.js";
import { type Case, serveCase } from "./cases.js";
import { cliReport } from "./cli.js";

export type { Case };

export const browserPath = findBrowser(process.env);

const ADVICE = "Install Chrome or Chromium (apt-get install chromium), or set CHROME_PATH.";
const TABS = 3;

/** `test`, for one that needs a browser. With none it is skipped, or in CI it fails. */
export function browserTest(name, body, timeout?) {
  test(
    name,
    (context) => {
      if (browserPath) return body(context);
      if (process.env.CI) throw new Error(`No browser was found. ${ADVICE}`);
      context.skip(`no browser. ${ADVICE}`);
    },
    timeout,
  );
}

/** It reaches loopback only, and has a mouse unless a page is made a phone. */
export const launchChromium = () =>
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
      // Every case is on one site, so that a tab can keep its process, which is most of the cost of a visit.
      "--disable-site-isolation-trials",
      "--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance",
    ],
  });

/** Runs in the page. */
async function scrollToEnd() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  await painted();
  while (scrollY + innerHeight < (document.scrollingElement?.scrollHeight ?? 0) - 1) {
    const before = scrollY;
    scrollBy({ top: innerHeight, behavior: "instant" });
    await painted();
    if (scrollY === before) break;
  }
  await document.fonts.ready;
}

async function openTab(browser, deviceName, quietMs) {
  const { width, height, pixelRatio, mobile } = DEVICES[deviceName];
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "deny" } });
  const page = await context.newPage();
  await page.setViewport({ width, height, deviceScaleFactor: pixelRatio, isMobile: mobile, hasTouch: mobile });
  const client = await page.createCDPSession();
  const unanswered = new Set();
  let requests = 0;
  page.on("request", (request) => unanswered.add(request) && requests++);
  for (const event of ["requestfinished", "requestfailed"]) page.on(event, (request) => unanswered.delete(request));

  /** Returns once two rounds of scrolling, painting and waiting have brought no new request. */
  return async (server) => {
    await client.send("Network.clearBrowserCookies");
    await page.goto(server.url, { timeout: 100_000 });
    for (let quietRounds = 0, seen = ""; quietRounds < 2; ) {
      // A refresh takes the page away from under the script.
      const stayed = await page.evaluate(scrollToEnd).then(
        () => true,
        () => false,
      );
      await sleep(quietMs);
      for (let waits = 0; unanswered.size > 0 && waits < 100; waits++) await sleep(20);
      unanswered.clear();
      const now = `${requests} ${Object.keys(server.log).length}`;
      quietRounds = stayed && now === seen ? quietRounds + 1 : 0;
      seen = now;
    }
    return { ...server.log };
  };
}

async function measure(servers, engine, device) {
  const urls = servers.map(({ url }) => url);
  const { report, stderr } = await cliReport(["measure", ...urls, "--engine", engine, "--device", device]);
  if (!report) throw new Error(stderr);
  return servers.map(({ url, nameOf }) => {
    const resources = report.pages.find((page) => page.url === url)?.resources ?? [];
    return Object.fromEntries(
      resources.filter(({ stage }) => stage !== "icon").map(({ url, bytes }) => [nameOf(url), bytes]),
    );
  });
}

/** Chromium asks for icons when it pleases, so cases that declare one name it favicon-something. */
const withoutIcons = (loads) => Object.fromEntries(Object.entries(loads).filter(([name]) => !name.includes("favicon")));

export interface Options {
  engine?: "static" | "browser";
  /** For the cases that name none. */
  devices?: ("mobile" | "desktop")[];
  /** How long each round of waiting is. Pages with timers need more. */
  quietMs?: number;
}

const devicesOf = (one, { devices = ["mobile"] }: Options) => one.devices ?? devices;

/** For each "name (device)", the bytes by URL that Chromium loaded and that dist/ measured. */
export async function compareWithChromium(cases: Record<string, Case>, options: Options = {}) {
  const { engine = "static", quietMs = 15 } = options;
  const results = {};
  const browser = await launchChromium();
  try {
    for (const device of Object.keys(DEVICES)) {
      const names = Object.keys(cases).filter((name) => devicesOf(cases[name], options).includes(device));
      if (names.length === 0) continue;
      const servers = await Promise.all(names.map((name) => serveCase(cases[name])));
      try {
        const truth = [];
        const queue = servers.entries();
        const work = async () => {
          const visit = await openTab(browser, device, quietMs);
          for (const [index, server] of queue) truth[index] = await visit(server);
        };
        await Promise.all(names.slice(0, TABS).map(work));
        for (const [index, measured] of (await measure(servers, engine, device)).entries())
          results[`${names[index]} (${device})`] = {
            chromium: withoutIcons(truth[index]),
            measured: withoutIcons(measured),
          };
      } finally {
        for (const server of servers) server.close();
      }
    }
  } finally {
    await browser.close();
  }
  return results;
}

/** Defines a test for each case and device. `CASES=text` runs only the cases with that in their name. */
export function holdAgainstChromium(all: Record<string, Case>, options: Options = {}) {
  const cases = Object.fromEntries(
    Object.entries(all).filter(([name]) => new RegExp(process.env.CASES ?? "").test(name)),
  );
  let results;
  beforeAll(async () => {
    if (browserPath) results = await compareWithChromium(cases, options);
  }, 1_200_000);
  for (const [name, one] of Object.entries(all))
    for (const device of devicesOf(one, options))
      browserTest(`${name} (${device})`, ({ skip }) => {
        if (!(name in cases)) skip();
        const { chromium, measured } = results[`${name} (${device})`];
        expect(chromium).toHaveProperty(["index.html"]);
        expect(measured).toEqual(chromium);
      });
}
