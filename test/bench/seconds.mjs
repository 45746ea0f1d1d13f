// Holds the `seconds` metric against Chromium's time to its last byte over a link that is slowed at packet level.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { judge, table } from "./figures.mjs";
import { measure, repeat } from "./processes.mjs";
import { LINKS, launchChromium, median, openPage } from "./project.mjs";
import { CERTIFICATE, serveSite } from "./server.mjs";

/** As slow-link.py has them. */
const [SERVER, SLOW_SERVER, PORT] = ["192.0.2.1", "192.0.2.2", 8080];
/** The most that errors may be, in percent. */
const TARGETS = { http: { median: 2, worst: 12 }, https: { worst: 10 }, h2: { worst: 10 } };

async function withSlowLink({ down, up, rtt }, use) {
  const args = [join(import.meta.dirname, "slow-link.py"), PORT, down, up, rtt];
  const link = spawn("python3", args, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(link, "exit");
  try {
    if (await Promise.race([ended, once(link.stdout, "data").then(() => false)]))
      throw new Error("The slow link did not start. It needs python3, iproute2 and /dev/net/tun.");
    await use();
  } finally {
    link.kill();
    await ended;
  }
}

/** Runs in a frame. Icons are not part of the initial load. */
function lastByte() {
  const declared = [...document.querySelectorAll("link[rel*=icon i], link[rel=manifest i]")].map(({ href }) => href);
  const isIcon = ({ name, initiatorType }) =>
    initiatorType !== "img" && (declared.includes(name) || name === `${location.origin}/favicon.ico`);
  const counted = performance.getEntries().filter((entry) => entry.transferSize > 0 && !isIcon(entry));
  return performance.timeOrigin + Math.max(...counted.map(({ responseEnd }) => responseEnd));
}

const firstConnection = () => performance.timeOrigin + performance.getEntriesByType("navigation")[0].connectStart;

async function timeLoad(browser, url) {
  const page = await openPage(browser, "mobile");
  // The start of the page's process is no part of the load.
  await sleep(500);
  await page.goto(url, { waitUntil: "networkidle0", timeout: 600_000 });
  // A frame from another site did not load.
  const own = page.frames().filter((frame) => frame.url().includes(SLOW_SERVER));
  const ends = await Promise.all(own.map((frame) => frame.evaluate(lastByte)));
  const start = await page.evaluate(firstConnection);
  await page.browserContext().close();
  return (Math.max(...ends) - start) / 1000;
}

async function chromiumSeconds(browser, site, protocol, runs) {
  const server = await serveSite(site, { scripts: false, protocol, host: SERVER, port: PORT });
  const url = `${server.origin.replace(SERVER, SLOW_SERVER)}/${site.pages[0]}`;
  const times = await repeat(runs, () => timeLoad(browser, url));
  server.close();
  return times;
}

async function predictedSeconds(site, protocol, network) {
  const server = await serveSite(site, { scripts: false, protocol });
  const args = [`${server.origin}/${site.pages[0]}`, "--engine", "static", "--network", network];
  const env = protocol === "http" ? {} : { NODE_EXTRA_CA_CERTS: CERTIFICATE };
  const { pages } = await measure([...args, "--block", "third-party"], { env });
  server.close();
  return pages[0].metrics.seconds;
}

export default async function seconds({ sites, networks, protocols, runs = 1 }) {
  const browser = await launchChromium([
    "--ignore-certificate-errors",
    `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${SLOW_SERVER}`,
  ]);
  const figures = [];
  try {
    for (const protocol of protocols) {
      const row = table(`Site, ${protocol}`, "Network", "Chromium (s)", "Its range", "Predicted (s)", "Error");
      const errors = [];
      for (const network of networks)
        await withSlowLink(LINKS[network], async () => {
          for (const site of sites) {
            const times = await chromiumSeconds(browser, site, protocol, runs);
            const predicted = await predictedSeconds(site, protocol, network);
            const error = 100 * (predicted / median(times) - 1);
            errors.push(Math.abs(error));
            const range = [Math.min(...times), Math.max(...times)].map((time) => time.toFixed(2)).join(" to ");
            row(site.name, network, median(times).toFixed(2), range, predicted.toFixed(2), `${error.toFixed(1)}%`);
          }
        });
      const values = { median: median(errors), worst: Math.max(...errors) };
      console.log(`\nOver ${errors.length} loads, the median error is ${values.median.toFixed(1)}%.`);
      for (const [kind, max] of Object.entries(TARGETS[protocol]))
        figures.push({ name: `${protocol}: ${kind} error`, value: values[kind], unit: "%", max });
    }
  } finally {
    await browser.close();
  }
  judge(figures);
}
