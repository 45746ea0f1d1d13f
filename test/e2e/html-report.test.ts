// The HTML report as a reader gets it: written by dist/, opened from disk in Chromium, with the network off.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { plainText } from "../../src/common/format.js";
import { browserPath, browserTest, launchChromium } from "../support/chromium.js";
import { cli } from "../support/cli.js";
import { folderWith, html, noise, writeFiles } from "../support/files.js";
import { hostileText } from "../support/hostile.js";
import { png } from "../support/png.js";
import { documentAt, page, report, resource } from "../support/record.js";

const BUDGETS = "site: site\nengine: static\nbudgets:\n  - bytes: 100 kB\n    requests.image: 5\n";
const document = (title, body = "") =>
  html(`<title>${title}</title><link rel="stylesheet" href="/site.css"><p>Text${body}`);
const sheet = (size) => `.hero { background: url(/hero.png) } /* ${noise(size).toString("base64")} */`;

/** A run in which the shared stylesheet grew and the gallery is over its budget. */
async function regression() {
  const cwd = folderWith({
    "pagebudget.yml": BUDGETS,
    "site/index.html": document("Home"),
    "site/about.html": document("Who we are", '<img src="/team.png">'),
    "site/gallery.html": document(
      "Gallery",
      '<div class="hero">Hero</div><img src="/big.png" width="100" height="50">',
    ),
    "site/site.css": sheet(1000),
    "site/team.png": png(400, 400, 20_000),
    "site/hero.png": png(400, 400, 30_000),
    "site/big.png": png(3000, 1500, 200_000),
  });
  await cli(["check", "--json", "before.json"], { cwd });
  writeFiles(cwd, { "site/site.css": sheet(9000) });
  const { code } = await cli(["check", "--baseline", "before.json", "--json", "report.json", "--html", "report.html"], {
    cwd,
  });
  expect(code).toBe(1);
  return cwd;
}

async function rendered(stored) {
  const cwd = folderWith();
  writeFileSync(join(cwd, "report.json"), JSON.stringify(stored));
  const { stderr } = await cli(["report", "report.json", "--html", "report.html"], { cwd });
  expect(stderr).not.toContain("report.json");
  return cwd;
}

test("a stored report gives the same file as the run", async () => {
  const cwd = await regression();
  const { stdout } = await cli(["report", "report.json", "--html", "-"], { cwd });
  expect(stdout).toBe(readFileSync(join(cwd, "report.html"), "utf8"));
});

describe("in Chromium", () => {
  let browser;
  beforeAll(async () => {
    if (browserPath) browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** The test fails on any console error, dialog or request. */
  async function open(folder, fragment = "") {
    const tab = await browser.newPage();
    const faults = [];
    tab.on("console", (message) => faults.push(message.text()));
    tab.on("pageerror", (error) => faults.push(error.message));
    tab.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    tab.on("request", (request) => /report\.html|^data:/.test(request.url()) || faults.push(request.url()));
    onTestFinished(async () => {
      await tab.close();
      expect(faults).toEqual([]);
    });
    await tab.setOfflineMode(true);
    await tab.setViewport({ width: 1280, height: 900 });
    await tab.goto(pathToFileURL(join(folder, "report.html")).href + fragment);
    await tab.waitForSelector(".view");
    return tab;
  }

  const texts = (tab, selector) => tab.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
  const listed = (tab) => texts(tab, '[aria-label="Pages"] tbody a');
  const press = (tab, text) => tab.locator(`button::-p-text(${text})`).click();

  browserTest("the table of pages sorts and filters, and the back button returns to it as it was", async () => {
    const tab = await open(await regression());
    expect(await texts(tab, '[aria-label="Changed resources"] td')).toEqual([
      "/site.css",
      "stylesheet",
      "grew",
      expect.stringMatching(/^\+8/),
      "3",
    ]);
    expect((await texts(tab, ".aside"))[1]).toMatch(/^Why\/site.css grew by 8/);
    await press(tab, "Weight");
    expect(await listed(tab)).toEqual(["/gallery.html", "/about.html", "/"]);
    await press(tab, "Weight");
    expect(await listed(tab)).toEqual(["/", "/about.html", "/gallery.html"]);
    await tab.type("input", "WHO are");
    expect(await listed(tab)).toEqual(["/about.html"]);

    await tab.click('[aria-label="Pages"] tbody a');
    await tab.waitForSelector(".treemap button");
    expect(await texts(tab, "h1")).toEqual(["/about.html"]);
    await tab.goBack();
    await tab.waitForSelector("input");
    expect(await listed(tab)).toEqual(["/about.html"]);
    expect(await texts(tab, ":focus")).toEqual(["/about.html"]);
    await tab.reload();
    await tab.waitForSelector("input");
    expect(await texts(tab, '[role="status"], [aria-sort="ascending"]')).toEqual(["1 of 3 pages", "Weight"]);
  });

  browserTest("a link opens a page, and the keyboard opens the chain that loaded a resource", async () => {
    const tab = await open(await regression(), "#page=/gallery.html");
    await tab.waitForSelector(".treemap button");
    const areas = await tab.$$eval(".treemap button", (all) => all.map((tile) => tile.offsetWidth * tile.offsetHeight));
    expect(areas[0] / areas[1]).toBeCloseTo(200 / 30, 0);
    expect((await texts(tab, ".critical .url")).at(0)).toBe("/gallery.html");
    expect(await texts(tab, ".advice li .grow")).toContain("Serve /big.png at 175×88 on mobile, not 3000×1500");
    expect(await texts(tab, ".bars > li")).toHaveLength(7);

    await tab.focus('.treemap [title^="hero.png"]');
    await tab.keyboard.press("Enter");
    expect(await texts(tab, "dialog[open] .chain .url")).toEqual(["/gallery.html", "/site.css", "/hero.png"]);
    expect(await texts(tab, ".chain code")).toEqual([
      expect.stringContaining("<link"),
      expect.stringContaining(".hero"),
    ]);
    await tab.reload();
    await tab.waitForSelector("dialog[open]");
    await tab.keyboard.press("Escape");
    await tab.waitForFunction(() => !location.hash.includes("resource"));
  });

  browserTest(
    "no view has a serious axe-core finding or scrolls sideways, light and wide or dark and narrow",
    async () => {
      const folder = await regression();
      for (const fragment of ["", "#page=/gallery.html", "#page=/gallery.html&resource=/big.png"]) {
        const tab = await open(folder, fragment);
        await tab.evaluate(axe.source);
        for (const [value, width] of [
          ["light", 1280],
          ["dark", 360],
        ]) {
          await tab.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
          await tab.setViewport({ width, height: 800 });
          await tab.waitForSelector(`[data-theme="${value}"]`);
          const { violations } = await tab.evaluate("axe.run({ preload: false })");
          const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
          expect(found, `${fragment} ${value}`).toEqual([]);
          expect(await tab.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
        }
      }
    },
  );

  browserTest("whatever a page said stays text, in every view", async () => {
    const sayings = [...new Set([`</script><!--<img src=x onerror=alert(1)>&"'#`, ...fc.sample(hostileText, 25)])];
    const pages = sayings.map((said, n) => {
      const url = `javascript:alert(1)//${said}`;
      return page(`/${100 + n}${said.toWellFormed()}`, {
        url,
        title: said,
        finalUrl: said,
        resources: [documentAt("/"), resource(url, { via: said, gzipBytes: 1 })],
        uncounted: [{ url, type: "script", reason: "failed", message: said }],
        companies: [{ name: said, kind: "tracker", beforeConsent: true }],
        behaviour: { rendered: page("/").source, popovers: [{ element: said, trigger: "exit", text: said }] },
      });
    });
    const checks = pages.map(({ path, title }) => ({
      path,
      device: "mobile",
      kind: "load",
      status: "error",
      reason: title,
    }));
    const tab = await open(await rendered(report(pages, { checks, notices: sayings })));
    const expectInert = async () =>
      expect(await texts(tab, 'main :is(img, script, [onerror], a:not([href^="#"]))')).toEqual([]);
    await expectInert();
    expect(await texts(tab, ".notice")).toEqual(sayings.map(plainText));

    await tab.$eval(".table .more", (more) => more.click());
    const links = await tab.$$eval('[aria-label="Pages"] tbody a', (all) => all.map(({ href }) => href));
    for (const [index, { path }] of pages.entries()) {
      await tab.goto(links[index]);
      await tab.waitForFunction((text) => document.querySelector("h1").textContent === text, {}, plainText(path));
      await (await tab.waitForSelector('.treemap [title$="image"]')).press("Enter");
      expect(await texts(tab, "dialog[open] .chain code")).toEqual([plainText(sayings[index])]);
      await expectInert();
    }
  });

  browserTest(
    "a report of one page opens on it, and says why it was not measured and that a cache was used",
    async () => {
      const lost = { url: "/lost", path: "/lost", device: "mobile", kind: "status", reason: "It answered 404." };
      const tab = await open(await rendered(report([], { command: "measure", unmeasured: [lost], cached: true })));
      expect(await texts(tab, "h1, .notice")).toEqual([
        "/lost",
        "It answered 404.",
        expect.stringContaining("used a cache"),
      ]);
    },
  );

  browserTest("3,000 pages take under 500 bytes each, and the last one opens", async () => {
    const shared = Array.from({ length: 15 }, (_, n) =>
      resource(`/assets/${n}.png`, { digest: noise(8, `${n}`).toString("hex") }),
    );
    const pages = Array.from({ length: 3000 }, (_, n) => {
      const path = `/docs/${1000 + n}.html`;
      const own = shared.map((each, index) => ({ ...each, initiator: path, offset: n + 90 * index }));
      return page(path, { title: `Chapter ${n}`, resources: [...own, documentAt(path, { bytes: 5000 + n })] });
    });
    const folder = await rendered(report(pages));
    expect(readFileSync(join(folder, "report.html")).length).toBeLessThan(3000 * 500);
    const tab = await open(folder, "#filter=3999");
    await tab.click('[aria-label="Pages"] tbody a');
    await tab.waitForSelector(".treemap");
    expect(await texts(tab, ".headline .note")).toEqual(["Chapter 2999"]);
  });
});
