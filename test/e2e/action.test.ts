import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../support/files.js";
import { fakeGitHub } from "../support/github/index.js";
import { metadata, runAction } from "../support/github/runner.js";
import { BUDGET_FILE, HEAVY, OVER_BUDGET, SITE } from "../support/github/site.js";

test("passes, then fails against its own report with the script's name, and keeps that baseline", async () => {
  const workspace = folderWith(SITE);
  const first = await runAction(workspace);
  expect(first.code, first.log).toBe(0);
  expect(Object.keys(first.outputs).sort()).toEqual(Object.keys(metadata.outputs).sort());
  expect(readdirSync(join(workspace, "pagebudget-report")).sort()).toEqual(["junit.xml", "report.html", "report.json"]);

  writeFiles(workspace, HEAVY);
  const second = await runAction(workspace, { inputs: { baseline: "pagebudget-report/report.json" } });
  expect(second).toMatchObject({ code: 1, outputs: { result: "fail" }, report: first.report });
  expect(readFileSync(second.outputs.junit, "utf8")).toMatch(/<failure.*app\.js/s);
});

test("annotates the budget's line, once for all its pages, and writes the reports that the file asks for", async () => {
  const files = { ...SITE, ...OVER_BUDGET, "dist/twin.html": SITE["dist/index.html"] };
  files["pagebudget.yml"] += "reports: { csv: pages.csv, markdown: '-' }\n";
  const workspace = folderWith(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`apps/web/${name}`, text])),
  );
  const run = await runAction(workspace, { inputs: { config: "apps/web/pagebudget.yml", "report-dir": "out/a b" } });
  expect(run.errors).toEqual([expect.objectContaining({ file: "apps/web/pagebudget.yml", line: "4" })]);
  expect(run.errors[0].message).toMatch(/over the budget of 200 kB.*app\.js.*1 more page/s);
  expect(run.outputs.html).toBe(join(workspace, "out", "a b", "report.html"));
  expect(readFileSync(join(workspace, "apps/web/pages.csv"), "utf8")).toContain("/about");
  expect(run.log).toContain("### ❌ pagebudget");
});

test("annotates each mistake in the budget file, with no stack trace", async () => {
  const run = await runAction(
    folderWith({ ...SITE, "pagebudget.yml": `${BUDGET_FILE}    bytes.scripts: 5 kB\n    seconds: 4 kB\n` }),
  );
  expect(run).toMatchObject({ code: 2, outputs: { result: "error" } });
  expect(run.errors.map(({ file, line }) => `${file}:${line}`)).toEqual(["pagebudget.yml:5", "pagebudget.yml:6"]);
  expect(run.summary).toContain("bytes.script");
  expect(run.log).not.toMatch(/^\s+at /m);
});

test.each([
  [{ shard: "5/4" }, /5\/4/],
  [{ shard: "1/2", merge: "true" }, /not both/],
  [{ comment: "sometimes" }, /"comment" must be true or false/],
  [{ baseline: "missing.json" }, /missing\.json does not exist/],
  [{ merge: "dist" }, /holds no report\.json/],
  [{ merge: "true" }, /set "merge" to their folder/],
])("refuses the inputs %j", async (inputs, message) => {
  const run = await runAction(folderWith(SITE), { inputs });
  expect([run.code, run.outputs, run.errors[0].message]).toEqual([
    2,
    { result: "error" },
    expect.stringMatching(message),
  ]);
});

test("says what to do when there is no budget file", async () => {
  const run = await runAction(folderWith());
  expect([run.code, run.errors[0].message]).toEqual([2, expect.stringContaining("Check the repository out")]);
});

test("loads GitHub's clients only for an event that needs them, and no engine to merge", async () => {
  const MARKS = { api: "octokit-core.js", artifacts: "BlockBlobClient", engine: "imagesrcset" };
  const loadedBy = ({ log }) => {
    const files = new Set(log.match(/(?<=: load ")[^"]+\/dist\/[^"]+/g));
    const code = [...files].map((file) => readFileSync(file, "utf8")).join();
    return Object.keys(MARKS).filter((name) => code.includes(MARKS[name]));
  };
  const github = await fakeGitHub(SITE);
  const env = { NODE_DEBUG: "module" };
  const alone = await runAction(folderWith(SITE), { env });
  expect(loadedBy(alone)).toEqual(["engine"]);
  expect(loadedBy(await runAction(alone.workspace, { env, inputs: { merge: alone.outputs.json } }))).toEqual([]);
  expect(loadedBy(await github.job(github.onPull(github.openPull({})), { env }))).toEqual(["api", "engine"]);
  expect(loadedBy(await github.job(github.onBranch("push"), { env }))).toEqual(["api", "artifacts", "engine"]);
});
