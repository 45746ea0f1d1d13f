// Runs the Action as a runner does: from action.yml, out of a copy with no node_modules, with files for what it leaves.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { parse } from "yaml";
import { root } from "../cli.js";
import { folderWith } from "../files.js";

export const metadata = parse(readFileSync(join(root, "action.yml"), "utf8"));

const checkout = mkdtempSync(join(tmpdir(), "pagebudget-action-"));
for (const name of ["dist", "package.json"]) cpSync(join(root, name), join(checkout, name), { recursive: true });
afterAll(() => rmSync(checkout, { recursive: true, force: true }));

const unescapeCommand = (text) => text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);

/** The runner obeys `::name::` at the start of a line, and otherwise `##[name]` anywhere in one. */
function commandIn(line) {
  const [, name, properties = "", message = ""] =
    /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/.exec(line) ?? [];
  const pairs = properties.split(",").map((pair) => pair.split(/=(.*)/, 2).map(unescapeCommand));
  return name && { ...Object.fromEntries(pairs.filter(([key]) => key)), name, message: unescapeCommand(message) };
}

function inputsEnv(inputs, context) {
  const unknown = Object.keys(inputs).filter((name) => !metadata.inputs[name]);
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`);
  return Object.fromEntries(
    Object.entries(metadata.inputs).map(([name, { default: given = "" }]) => [
      `INPUT_${name.toUpperCase()}`,
      String(inputs[name] ?? given.replace(/\$\{\{ (.*) \}\}/, (_, expression) => context[expression])),
    ]),
  );
}

/** With no `env` from `fakeGitHub`, there is no event and no service to reach. ACTION_NODE names another Node. */
export async function runAction(workspace, { inputs = {}, env = {}, payload = {}, token = "", matrix = null } = {}) {
  const temp = folderWith({ "event.json": JSON.stringify(payload), output: "", summary: "" });
  const inherited = Object.entries(process.env).filter(([name]) => !/_proxy$|^(GITHUB|ACTIONS)_|_COLOR$/i.test(name));
  const context = { "github.token": token, "toJSON(matrix)": JSON.stringify(matrix, null, 2) };
  const options = {
    cwd: workspace,
    maxBuffer: 1 << 28,
    env: {
      ...Object.fromEntries(inherited),
      ...inputsEnv(inputs, context),
      GITHUB_ACTIONS: "true",
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_PATH: join(temp, "event.json"),
      GITHUB_OUTPUT: join(temp, "output"),
      GITHUB_STEP_SUMMARY: join(temp, "summary"),
      RUNNER_TEMP: temp,
      ...env,
    },
  };
  const { code, log } = await new Promise((done) =>
    execFile(
      process.env.ACTION_NODE ?? process.execPath,
      [join(checkout, metadata.runs.main)],
      options,
      (error, ...out) => done({ code: error ? error.code : 0, log: out.join("") }),
    ),
  );
  const read = (name) => readFileSync(join(temp, name), "utf8");
  const pairs = [...read("output").matchAll(/^(.+)<<(.+)\r?\n([\s\S]*?)\r?\n\2$/gm)];
  const outputs = Object.fromEntries(pairs.map(([, name, , value]) => [name, value]));
  const commands = log.split(/\r\n|\r|\n/).flatMap((line) => commandIn(line) ?? []);
  const named = (wanted) => commands.filter(({ name }) => name === wanted);
  return {
    code,
    log,
    outputs,
    commands,
    errors: named("error"),
    warnings: named("warning"),
    notices: named("notice"),
    summary: read("summary"),
    workspace,
    report: outputs.json && JSON.parse(readFileSync(outputs.json, "utf8")),
  };
}
