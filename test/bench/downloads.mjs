// Real sites and Lighthouse, fetched once from npm and Debian packages into a folder outside the checkout.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export const CACHE =
  process.env.PAGEBUDGET_BENCH_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "pagebudget-bench");

export const SITES = JSON.parse(readFileSync(new URL("sites.json", import.meta.url), "utf8")).map((site) => ({
  ...site,
  folder: join(CACHE, "sites", site.name, site.root),
}));

// Lighthouse 13 needs Node 22.
const LIGHTHOUSE = `lighthouse@${Number.parseInt(process.versions.node, 10) >= 22 ? 13 : 12}`;
export const LIGHTHOUSE_PACKAGE = join(CACHE, LIGHTHOUSE, "node_modules", "lighthouse");

export const htmlFilesOf = ({ folder }) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".html"))
    .sort();

/** The folder appears only when it is whole, so that an interrupted download starts again. */
function once(folder, fill) {
  if (existsSync(folder)) return;
  console.log(`Fetching ${folder}`);
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial, { recursive: true });
  fill(
    (program, ...args) => execFileSync(program, args, { cwd: partial, stdio: ["ignore", "ignore", "inherit"] }),
    partial,
  );
  renameSync(partial, folder);
}

export function fetchSite({ name, npm, deb }) {
  once(join(CACHE, "sites", name), (run, folder) => {
    if (npm) run("npm", "pack", "--silent", npm);
    else run("apt-get", "download", "-qq", "-o", "APT::Sandbox::User=root", ...deb);
    for (const archive of readdirSync(folder)) {
      if (npm) run("tar", "xzf", archive, "--strip-components=1");
      else run("dpkg-deb", "-x", archive, ".");
      rmSync(join(folder, archive));
    }
  });
}

export function fetchLighthouse() {
  once(join(CACHE, LIGHTHOUSE), (run, folder) => {
    writeFileSync(join(folder, "package.json"), "{}");
    run("npm", "install", "--silent", "--ignore-scripts", LIGHTHOUSE);
  });
}
