// `pagebudget measure` beside Lighthouse, whole process against whole process.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "parse5";
import { root } from "../../scripts/build-time.mjs";
import { htmlFilesOf, LIGHTHOUSE_PACKAGE } from "./downloads.mjs";
import { judge, table } from "./figures.mjs";
import { fastestOf, measure, scratch, timeCli, timeNode } from "./processes.mjs";
import { browserPath, median } from "./project.mjs";
import { serveSite } from "./server.mjs";

/** Lighthouse at its fastest: only the audits that weigh a page. */
const LIGHTHOUSE_FLAGS = [
  "--quiet",
  "--only-audits=total-byte-weight,resource-summary",
  "--disable-full-page-screenshot",
  "--no-enable-error-reporting",
  "--chrome-flags=--headless --no-sandbox",
  "--output=json",
  `--output-path=${join(scratch, "lighthouse.json")}`,
];

const lighthouse = (url) =>
  timeNode([join(LIGHTHOUSE_PACKAGE, "cli", "index.js"), url, ...LIGHTHOUSE_FLAGS], {
    env: { CHROME_PATH: browserPath },
  });

/** `seconds` are for each page of the report. */
async function pagebudget(engine, targets) {
  const { seconds, megabytes, pages } = await measure([...targets, "--engine", engine, "--block", "third-party"]);
  return { seconds: seconds / pages.length, megabytes };
}

/** Seconds a page for what no engine can avoid, on one core: to compress and to parse the HTML. */
function floor({ folder }, files) {
  const start = performance.now();
  for (const file of files) {
    const html = readFileSync(join(folder, file));
    gzipSync(html);
    parse(html.toString());
  }
  return (performance.now() - start) / 1000 / files.length;
}

async function onePage(site, runs) {
  const server = await serveSite(site);
  const url = `${server.origin}/${site.pages[0]}`;
  const peer = await fastestOf(runs, () => lighthouse(url));
  const firstRun = await fastestOf(runs, () => {
    rmSync(join(root, ".cache"), { recursive: true, force: true });
    return pagebudget("static", [url]);
  });
  const statically = await fastestOf(runs, () => pagebudget("static", [url]));
  const inBrowser = await fastestOf(runs, () => pagebudget("browser", [url]));
  server.close();
  return { peer: peer.seconds, firstRun, statically, inBrowser };
}

async function manyPages(site, files) {
  const server = await serveSite(site);
  const spread = (count) =>
    Array.from(
      { length: count },
      (_, i) => `${server.origin}/${files[Math.floor(((i + 0.5) * files.length) / count)]}`,
    );
  let peer = 0;
  for (const url of spread(3)) peer += (await lighthouse(url)).seconds / 3;
  const inBrowser = await pagebudget("browser", spread(30));
  server.close();
  return { peer, statically: await pagebudget("static", [site.folder]), inBrowser };
}

const milliseconds = (seconds) => (seconds * 1000).toFixed(seconds < 0.1 ? 1 : 0);

export default async function speed({ small, large, runs = 2 }) {
  const { version } = JSON.parse(readFileSync(join(LIGHTHOUSE_PACKAGE, "package.json"), "utf8"));
  const row = table("ms a page", `Lighthouse ${version}`, "Static", "Browser");
  const print = (name, { peer, statically, inBrowser }) =>
    row(name, ...[peer, statically.seconds, inBrowser.seconds].map(milliseconds));

  const singles = [];
  for (const site of small) {
    singles.push(await onePage(site, runs));
    print(`${site.name}, one page`, singles.at(-1));
  }
  const wholes = [];
  for (const site of large) {
    const files = htmlFilesOf(site);
    wholes.push({ name: site.name, ...(await manyPages(site, files)), least: floor(site, files) });
    print(`${site.name}, ${files.length} pages (browser: 30)`, wholes.at(-1));
  }
  for (const { name, statically, least } of wholes) {
    const overFloor = (statically.seconds / least).toFixed(1);
    console.log(`\nThe floor for ${name} is ${milliseconds(least)} ms a page. The site takes ${overFloor} times that.`);
  }

  const help = await fastestOf(5 * runs, () => timeCli(["--help"]));
  const empty = await fastestOf(5 * runs, () => timeNode(["--eval", ""]));
  const timesAsFast = (name, results, engine, min) => {
    const value = median(results.map((result) => result.peer / result[engine].seconds));
    return { name: `${name}: times as fast as Lighthouse`, value, min };
  };
  judge([
    timesAsFast("One page, static", singles, "statically", 15),
    timesAsFast("One page, static, the first run after an install", singles, "firstRun"),
    timesAsFast("One page, browser", singles, "inBrowser", 4),
    ...wholes.flatMap((whole) => [
      timesAsFast(`30 pages of ${whole.name}, browser`, [whole], "inBrowser", 10),
      timesAsFast(`All of ${whole.name}, static`, [whole], "statically", 300),
      {
        name: `All of ${whole.name}: peak memory`,
        value: whole.statically.megabytes,
        digits: 0,
        unit: " MB",
        max: 500,
      },
    ]),
    { name: "`--help`: times an empty Node script", value: help.seconds / empty.seconds, max: 2 },
  ]);
}
