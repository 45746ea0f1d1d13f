// A user's project, as the tests of the gate need it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { stringify } from "yaml";
import { browserTest } from "./chromium.js";
import { cli, cliReport } from "./cli.js";
import { folderWith, html, writeFiles } from "./files.js";

export const ROOMY = [{ bytes: "50 MB" }];

/** A page with some text of its own, so that it is no app shell. */
export const article = (body = "") => html(`<title>Tides</title><h1>Tides</h1><p>Twice a day.<p>Mostly.${body}`);

/** A folder with a budget file. Unless `settings` says otherwise, it has a roomy budget and the static engine. */
export function project(settings, files = {}) {
  const cwd = folderWith(files);
  const write = (more) => writeFiles(cwd, more);
  const configure = (changes) =>
    write({ "pagebudget.yml": stringify({ engine: "static", budgets: ROOMY, ...settings, ...changes }) });
  configure({});
  return {
    cwd,
    write,
    configure,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    run: (args, env?) => cli(args, { cwd, env }),
    check: (args = [], env?) => cliReport(["check", ...args], { cwd, env }),
    /** Stores today's report as base.json. */
    async store(args = []) {
      const { code, stdout, stderr } = await cli(["check", "--json", "base.json", ...args], { cwd });
      if (code !== 0) throw new Error(stdout + stderr);
    },
    compare: (args = []) => cliReport(["check", "--baseline", "base.json", ...args], { cwd }),
  };
}

/** One test for each engine. `body` is given the engine's name. */
export function inBothEngines(name, body) {
  test(`${name} (static)`, () => body("static"));
  browserTest(`${name} (browser)`, () => body("browser"));
}

export const withStatus = ({ checks }, wanted) => checks.filter(({ status }) => status === wanted);

/** `{ path: reason }` of the errors. */
export const errorsOf = (report) =>
  Object.fromEntries(withStatus(report, "error").map(({ path, reason }) => [path, reason]));

export const resourceOf = (page, ending) => page.resources.find(({ url }) => url.endsWith(ending));

export const redirect = (location, headers = {}) => ({ status: 302, headers: { location, ...headers } });
