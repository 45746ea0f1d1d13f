// Holds dist/ against a real Chromium that shares nothing with it: the truth is the server's log of that browser's visit.
import { isDeepStrictEqual } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { DEVICES } from "../../src/model/device.js";
import { type Case, serveCase } from "./cases.js";
import { cliReport } from "./cli.js";
import { browserPath, firstVisit, launchChromium, openPage } from "./visitor.js";

export { browserPath, type Case, launchChromium };

const ADVICE = "Install Chrome or Chromium (apt-get install chromium), or set CHROME_PATH.";
const TABS = 3;
const MOST_VISITS = 3;
// Every case is on one site, so a tab can keep its process, which is most of the cost of a visit.
const ONE_PROCESS = [
  "--disable-site-isolation-trials",
  "--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance",
];

let hasToldOfSkips = false;

/** `test`, for one that needs a browser. With none it is skipped, or in CI it fails. */
export function browserTest(name, body, timeout?) {
  test(
    name,
    (context) => {
      if (browserPath) return body(context);
      if (process.env.CI) throw new Error(`No browser was found. ${ADVICE}`);
      // The usual reporter shows no reasons, and hides the console of a test that did not fail.
      if (!hasToldOfSkips) process.stderr.write(`Skipped: the browser tests of ${context.task.file.name}. ${ADVICE}\n`);
      hasToldOfSkips = true;
      context.skip(`no browser. ${ADVICE}`);
    },
    timeout,
  );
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
  const browser = await launchChromium(ONE_PROCESS);
  try {
    for (const device of Object.keys(DEVICES)) {
      const names = Object.keys(cases).filter((name) => devicesOf(cases[name], options).includes(device));
      if (names.length === 0) continue;
      const servers = await Promise.all(names.map((name) => serveCase(cases[name])));
      try {
        const truth = [];
        const queue = servers.entries();
        const work = async () => {
          const page = await openPage(browser, device);
          for (const [index, { url, log }] of queue) {
            await firstVisit(page, url, quietMs);
            truth[index] = { ...log };
          }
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
    if (!browserPath) return;
    results = await compareWithChromium(cases, options);
    // On a busy machine Chromium's parser may overtake its preload scanner, so a page that differs is visited again.
    for (let visits = 1; visits < MOST_VISITS; visits++) {
      const differs = ([name]) =>
        Object.entries(results).some(
          ([key, { chromium, measured }]) => key.startsWith(`${name} (`) && !isDeepStrictEqual(chromium, measured),
        );
      const again = Object.entries(cases).filter(differs);
      if (again.length > 0) Object.assign(results, await compareWithChromium(Object.fromEntries(again), options));
    }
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
