// `npm run bench`: fetches what the chosen benchmarks need, then runs them with no network but loopback.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/build-time.mjs";
import { fetchLighthouse, fetchSite } from "./downloads.mjs";
import { readOptions, USAGE } from "./options.mjs";

const args = process.argv.slice(2);

function run(program, ...args) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$|^GITHUB_/i.test(name)));
  const { status, error } = spawnSync(program, args, { stdio: "inherit", env });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 2);
}

try {
  const { help, parts, needed } = readOptions(args);
  if (help) {
    console.log(USAGE);
    process.exit();
  }
  if (process.platform !== "linux") throw new Error("The benchmarks need Linux, for its network namespaces.");
  for (const site of needed) fetchSite(site);
  if (parts.includes("speed")) fetchLighthouse();
  run(process.execPath, join(root, "scripts", "bundle.mjs"));
  // The sites link to CDNs, which must be neither timed nor troubled.
  const namespace = ["--net", ...(process.getuid() === 0 ? [] : ["--map-root-user"])];
  const offline = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
  run("unshare", ...namespace, ...offline, process.execPath, join(import.meta.dirname, "offline.mjs"), ...args);
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
