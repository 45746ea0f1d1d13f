// The half of main.mjs that runs inside the network namespace.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { readOptions } from "./options.mjs";
import { browserPath } from "./project.mjs";

const options = readOptions(process.argv.slice(2));
if (!browserPath) throw new Error("The benchmarks need Chrome or Chromium. Install one, or set CHROME_PATH.");
const chrome = execFileSync(browserPath, ["--version"], { stdio: ["ignore", "pipe", "ignore"] });
console.log(`${availableParallelism()} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
console.log(`Node ${process.versions.node}, ${chrome.toString().trim()}`);
if (loadavg()[0] > availableParallelism()) console.log("The machine is busy, so every time below will be too long.");

let unmeasured = false;
for (const part of options.parts) {
  console.log(`\n## ${part}`);
  const start = performance.now();
  try {
    await (await import(`./${part}.mjs`)).default(options);
    console.log(`\nThis part took ${Math.round((performance.now() - start) / 1000)} s.`);
  } catch (error) {
    console.error(error);
    unmeasured = true;
  }
}
// A part that failed may have left its server listening.
if (unmeasured) process.exit(2);
