// Holds both engines against Chromium, resource by resource. The truth is the server's log of a first visit.
import pLimit from "p-limit";
import { judge, table } from "./figures.mjs";
import { measure } from "./processes.mjs";
import { firstVisit, launchChromium, openPage, sum } from "./project.mjs";
import { serveSite } from "./server.mjs";

/** For the static engine the server stops each script at its first statement. Scripts that run need more patience. */
const ENGINES = {
  static: { scripts: false, quietMs: 200, exact: 97, agreement: 99.5 },
  browser: { scripts: true, quietMs: 1200, exact: 96, agreement: 99.8 },
};

/** Most of a visit is waiting for quiet. */
const SITES_AT_ONCE = 3;

/** Chromium's loading of audio, video and the icon that no page names varies from run to run. */
const VARYING = /\.(mp4|webm|ogv|ogg|mp3|wav)(\?|$)|^\/favicon\.ico$/;

const declaredIcons = () =>
  [...document.querySelectorAll("link[rel*=icon i], link[rel=manifest i]")].map(({ href }) => href.split("#")[0]);

async function chromiumLoads(browser, server, url, device, quietMs) {
  server.log = {};
  const page = await openPage(browser, device);
  await firstVisit(page, url, quietMs);
  const icons = (await page.evaluate(declaredIcons)).map((icon) => icon.replace(server.origin, ""));
  await page.browserContext().close();
  return { loads: server.log, icons };
}

function measuredLoads({ origin }, page) {
  const own = page?.resources.filter(({ url }) => url.startsWith(`${origin}/`)) ?? [];
  return Object.fromEntries(own.map(({ url, bytes }) => [url.slice(origin.length), bytes]));
}

function compare({ loads, icons }, measured) {
  const paths = Object.keys({ ...loads, ...measured }).filter((path) => !icons.includes(path) && !VARYING.test(path));
  const differences = paths
    .filter((path) => loads[path] !== measured[path])
    .map((path) => `${path}: Chromium ${loads[path] ?? "none"}, measured ${measured[path] ?? "none"}`);
  const off = sum(paths, (path) => Math.abs((loads[path] ?? 0) - (measured[path] ?? 0)));
  return { differences, agreement: Math.max(0, 1 - off / sum(paths, (path) => loads[path] ?? 0)) };
}

async function scoreSite(browser, site, engine, devices) {
  const { scripts, quietMs } = ENGINES[engine];
  const server = await serveSite(site, { scripts });
  const urls = site.pages.map((page) => `${server.origin}/${page}`);
  const results = [];
  for (const device of devices) {
    // A page that the product could not measure counts as all wrong.
    const { pages } = await measure([...urls, "--engine", engine, "--device", device], { allowed: [0, 2] });
    for (const [index, url] of urls.entries()) {
      const truth = await chromiumLoads(browser, server, url, device, quietMs);
      const page = pages.find((page) => page.url === url);
      const name = `${site.name}/${site.pages[index]} (${device})`;
      results.push({ name, ...compare(truth, measuredLoads(server, page)) });
    }
  }
  server.close();
  return results;
}

const exactOf = (results) => results.filter(({ differences }) => differences.length === 0).length;
const agreementOf = (results) => (100 * sum(results, ({ agreement }) => agreement)) / results.length;

export default async function accuracy({ sites, engines, devices }) {
  const browser = await launchChromium();
  const figures = [];
  try {
    for (const engine of engines) {
      const row = table(`Site, ${engine} engine`, "Exact page loads", "Byte agreement");
      const print = (name, results) =>
        row(name, `${exactOf(results)} of ${results.length}`, `${agreementOf(results).toFixed(2)}%`);
      const bySite = await pLimit(SITES_AT_ONCE).map(sites, async (site) => {
        const results = await scoreSite(browser, site, engine, devices);
        print(site.name, results);
        return results;
      });
      const all = bySite.flat();
      print("All", all);
      for (const { name, differences } of all)
        if (differences.length > 0) console.log([`\n${name}`, ...differences.slice(0, 10)].join("\n- "));
      const { exact, agreement } = ENGINES[engine];
      figures.push(
        { name: `${engine}: exact page loads`, value: (100 * exactOf(all)) / all.length, unit: "%", min: exact },
        { name: `${engine}: byte agreement`, value: agreementOf(all), digits: 2, unit: "%", min: agreement },
      );
    }
  } finally {
    await browser.close();
  }
  judge(figures);
}
