// Every command and report format, through the command line, the Action and the library, on a small and a large site.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { table } from "./figures.mjs";
import { longPage, utilityPage } from "./generated.mjs";
import { dist, fastestOf, scratch, timeCli, timeNode } from "./processes.mjs";
import { serveSite } from "./server.mjs";

const FORMATS = ["json", "junit", "markdown", "csv", "html"];

function action(cwd, inputs) {
  const files = { GITHUB_OUTPUT: join(cwd, "output"), GITHUB_STEP_SUMMARY: join(cwd, "summary") };
  for (const file of Object.values(files)) writeFileSync(file, "");
  const all = Object.entries({ comment: "false", "report-dir": "pagebudget-report", ...inputs });
  const given = Object.fromEntries(all.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]));
  return timeNode([dist("action.js")], { cwd, env: { ...files, ...given, GITHUB_WORKSPACE: cwd, RUNNER_TEMP: cwd } });
}

function library(cwd, call) {
  const script = `import { check, measure } from ${JSON.stringify(pathToFileURL(dist("index.js")))}; await ${call};`;
  return timeNode(["--input-type=module", "--eval", script], { cwd });
}

/** In this order: later ones read what earlier ones wrote. `init` writes the budget file that the others use. */
function tasks({ folder, pages }, origin, cwd) {
  const cli = (...args) => timeCli(args, { cwd });
  const statically = ["--engine", "static", "--block", "third-party"];
  const options = 'engine: "static", block: ["third-party"]';
  const check = (...args) => cli("check", ...args);
  const crawl = (...args) => cli("measure", `${origin}/${pages[0]}`, "--crawl", ...statically, ...args);
  const init = () => {
    rmSync(join(cwd, "pagebudget.yml"), { force: true });
    return cli("init", folder, ...statically);
  };
  return {
    "measure a folder": () => cli("measure", folder, ...statically),
    init,
    check: () => check("--json", "base.json"),
    "check --baseline": () => check("--baseline", "base.json"),
    "check --baseline-site": () => check("--baseline-site", folder),
    "check, all five reports": () => check(...FORMATS.flatMap((format) => [`--${format}`, `all.${format}`])),
    "check --shard 1/2": () => check("--shard", "1/2", "--json", "1.json"),
    "check --shard 2/2": () => check("--shard", "2/2", "--json", "2.json"),
    "report, merging them": () => cli("report", "1.json", "2.json", "--json", "merged.json"),
    "report, terminal": () => cli("report", "base.json"),
    ...Object.fromEntries(
      FORMATS.map((format) => [`report --${format}`, () => cli("report", "base.json", `--${format}`, `out.${format}`)]),
    ),
    ratchet: () => cli("ratchet"),
    "css --property color": () => cli("css", folder, "--property", "color"),
    "css --json": () => cli("css", folder, "--json", "css.json"),
    "measure --crawl": () => crawl(),
    "the same, filling a cache": () => crawl("--cache", "cache", "--refetch"),
    "the same, from the cache": () => crawl("--cache", "cache"),
    "Action, with a baseline": () => action(cwd, { baseline: "base.json" }),
    "Action, merging shards": () => action(cwd, { merge: "1.json\n2.json" }),
    "library: measure()": () => library(cwd, `measure([${JSON.stringify(folder)}], { ${options} })`),
    "library: check()": () => library(cwd, 'check({ baseline: "base.json" })'),
  };
}

const cost = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;

export default async function wide({ small: [small], large, runs = 1 }) {
  const columns = [];
  for (const site of [small, ...large]) {
    const cwd = join(scratch, `wide-${columns.length}`);
    mkdirSync(cwd);
    const server = await serveSite(site);
    columns.push({ server, tasks: tasks(site, server.origin, cwd) });
  }
  const row = table("Time, peak memory", small.name, ...large.map(({ name }) => name));
  for (const name of Object.keys(columns[0].tasks)) {
    const costs = [];
    for (const { tasks } of columns) costs.push(await fastestOf(runs, tasks[name]));
    row(name, ...costs.map(cost));
  }
  for (const { server } of columns) server.close();

  const heavyRow = table("Time, peak memory", "Static", "Browser");
  for (const [name, folder] of [
    ["A page of 6 MB", longPage()],
    ["A page with a utility stylesheet of 2 MB", utilityPage()],
  ]) {
    const costs = [];
    for (const engine of ["static", "browser"])
      costs.push(await fastestOf(runs, () => timeCli(["measure", folder, "--engine", engine])));
    heavyRow(name, ...costs.map(cost));
  }
}
