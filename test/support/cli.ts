import { execFile } from "node:child_process";
import { resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

/** Runs a bundled entry point. No proxy of the machine is passed on, so that tests reach only their own servers. */
export function runBundle(entry, args, { cwd = root, env = {} } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/_proxy$|^GITHUB_|_COLOR$/i.test(name));
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env }, maxBuffer: 1 << 28 };
  return new Promise((done) =>
    execFile(process.execPath, [resolve(root, "dist", entry), ...args], options, (error, stdout, stderr) =>
      done({ code: error ? error.code : 0, stdout, stderr }),
    ),
  );
}

export const cli = (args, options) => runBundle("cli.js", args, options);

/** The same, with the JSON report parsed. `report` is undefined if the run ended before it had one. */
export async function cliReport(args, options) {
  const run = await cli([...args, "--json", "-"], options);
  return { ...run, report: run.stdout ? JSON.parse(run.stdout) : undefined };
}
