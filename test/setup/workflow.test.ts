import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { planWorkflow } from "../../src/setup/workflow.js";
import { root } from "../support/cli.js";
import { folderWith } from "../support/files.js";
import { PERMISSIONS } from "../support/github/index.js";
import { metadata } from "../support/github/runner.js";

const manifest = (more = {}) =>
  JSON.stringify({ scripts: { build: "vite build" }, devDependencies: { pagebudget: "file:pagebudget.tgz" }, ...more });

function planFor(files, { config = "pagebudget.yml", site = "dist", branch = "main" } = {}) {
  const folder = folderWith(files);
  execFileSync("git", ["init", "--quiet", `--initial-branch=${branch}`], { cwd: folder });
  const plan = planWorkflow({ configFile: join(folder, config), site });
  const workflow = parse(plan.text);
  const [job] = Object.values(workflow.jobs);
  return { ...plan, folder, workflow, job, commands: job.steps.flatMap(({ run }) => run ?? []) };
}

const NPM = { "package.json": manifest(), "package-lock.json": "" };
const MONOREPO = { "package.json": "{}", "pnpm-lock.yaml": "", ".nvmrc": "22", "apps/my web/package.json": manifest() };

test("for a plain npm project it is the example, with the permissions that the Action is tested under", () => {
  const { text, file, folder, todo, workflow } = planFor(NPM);
  expect(text).toBe(readFileSync(join(root, "examples/github/pagebudget.yml"), "utf8"));
  expect([file, todo]).toEqual([join(folder, ".github/workflows/pagebudget.yml"), []]);
  expect(workflow.permissions).toEqual(PERMISSIONS);
  expect(workflow.on.pull_request.types).toContain("labeled");
  expect(workflow.on.schedule).toHaveLength(1);
});

test.each([
  [{}, "npm install", "npm run build"],
  [{ "pnpm-lock.yaml": "" }, "pnpm install --frozen-lockfile", "pnpm run build"],
  [{ "yarn.lock": "" }, "yarn install --frozen-lockfile", "yarn run build"],
  [{ "yarn.lock": "", ".yarnrc.yml": "" }, "yarn install --immutable", "yarn run build"],
  [
    { "yarn.lock": "", "package.json": manifest({ packageManager: "yarn@4.1.0" }) },
    "yarn install --immutable",
    "yarn run build",
  ],
  [{ "bun.lock": "" }, "bun install --frozen-lockfile", "bun run build"],
  [{ "package-lock.json": "", "package.json": `\ufeff${manifest()}` }, "npm ci", "npm run build"],
])("follows the package manager of %j", (files, ...commands) => {
  expect(planFor({ "package.json": manifest(), ...files }).commands.slice(-2)).toEqual(commands);
});

test("in a monorepo it installs at the top, builds in the package and names the budget file", () => {
  const { file, folder, job } = planFor(MONOREPO, { config: "apps/my web/pagebudget.yml" });
  expect(file).toBe(join(folder, ".github/workflows/pagebudget-apps-my-web.yml"));
  expect(job.steps).toEqual(
    expect.arrayContaining([
      { uses: expect.stringContaining("setup-node"), with: { "node-version-file": ".nvmrc" } },
      { run: "pnpm install --frozen-lockfile" },
      { run: "pnpm run build", "working-directory": "apps/my web" },
      {
        uses: "./apps/my web/node_modules/pagebudget",
        id: "pagebudget",
        with: { config: "apps/my web/pagebudget.yml" },
      },
    ]),
  );
});

test.each(["trunk", "1.0", "true"])("stores the baseline on the default branch %s", (branch) => {
  expect(planFor(NPM, { branch }).workflow.on.push.branches).toEqual([branch]);
});

test("takes the default branch from the remote, not the branch that is checked out", () => {
  const { folder } = planFor(NPM, { branch: "add-budgets" });
  execFileSync("git", ["symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/develop"], { cwd: folder });
  const { text } = planWorkflow({ configFile: join(folder, "pagebudget.yml"), site: "dist" });
  expect(parse(text).on.push.branches).toEqual(["develop"]);
});

test("passes on the secrets that the site's URL refers to", () => {
  const { job, todo } = planFor(NPM, { site: `https://\${USER_NAME}@example.com/?token=\${TOKEN}` });
  const { env } = job.steps.find(({ id }) => id === "pagebudget");
  expect(env).toEqual({ USER_NAME: `\${{ secrets.USER_NAME }}`, TOKEN: `\${{ secrets.TOKEN }}` });
  expect(todo[0]).toMatch(/USER_NAME and TOKEN.*secrets/);
});

test("says what is left to do", () => {
  expect(planFor({}).todo).toEqual([
    expect.stringContaining("devDependencies"),
    expect.stringContaining("`build` script"),
  ]);
  expect(planFor(NPM, { site: "https://example.com" }).todo).toEqual([expect.stringContaining("preview")]);
  expect(() => planFor({ "package.json": "{" })).toThrow(/package\.json cannot be read/);
});

/** The docs' excerpts, with what it takes to make each a whole workflow. */
function workflowsInDocs() {
  const docs = ["github-action", "recipes"].map((name) => readFileSync(join(root, `docs/${name}.md`), "utf8")).join();
  const excerpts = docs.match(/(?<=```yaml\n)[^`]*uses:[^`]*/g).map((text) => parse(text));
  const jobOf = (steps) => ({ "runs-on": "ubuntu-latest", steps: [{ id: "deploy", run: "true" }, ...steps] });
  return excerpts.map((part) =>
    stringify({ on: "pull_request", ...(part.jobs ? part : { jobs: { a: jobOf(part) } }) }),
  );
}

describe("every workflow", () => {
  const files = [".github/workflows", "examples/github"].flatMap((folder) =>
    readdirSync(join(root, folder)).map((name) => join(root, folder, name)),
  );

  test.each(files)("%s uses only GitHub's actions and this one, with inputs that it has", (file) => {
    const steps = Object.values(parse(readFileSync(file, "utf8")).jobs).flatMap((job) => job.steps);
    const others = steps.filter(({ uses }) => uses && !uses.startsWith("actions/"));
    expect(others).not.toEqual([]);
    for (const step of others) {
      expect(step.uses).toMatch(/^\.\/(node_modules\/pagebudget)?$/);
      expect(Object.keys(metadata.inputs)).toEqual(expect.arrayContaining(Object.keys(step.with ?? {})));
    }
  });

  test("in the docs names no other repository either", () => {
    const pages = readdirSync(root).concat(readdirSync(join(root, "docs")).map((name) => join("docs", name)));
    const text = pages.flatMap((name) => (name.endsWith(".md") ? readFileSync(join(root, name), "utf8") : [])).join();
    const used = text.match(/(?<=(?:^[ -]*|`)uses: )[^\s`]+/gm);
    expect(used.filter((action) => !/^actions\/|^\.\/(.*node_modules\/pagebudget)?$/.test(action))).toEqual([]);
  });

  const hasActionlint = !spawnSync("actionlint", ["--version"]).error;
  test.runIf(hasActionlint)("is accepted by actionlint, if that is on the PATH", () => {
    const written = [
      planFor({}),
      planFor({ ...NPM, "yarn.lock": "", ".yarnrc.yml": "" }, { site: `https://example.com/?t=\${TOKEN}` }),
      planFor(MONOREPO, { config: "apps/my web/pagebudget.yml" }),
    ]
      .map(({ text }) => text)
      .concat(workflowsInDocs())
      .map((text) => join(folderWith({ "workflow.yml": text }), "workflow.yml"));
    const { status, stdout } = spawnSync("actionlint", [...files, ...written], { encoding: "utf8" });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  });
});
