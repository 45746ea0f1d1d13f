import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../support/cli.js";
import { folderWith } from "../support/files.js";
import { fakeGitHub } from "../support/github/index.js";
import { refusal } from "../support/github/rest.js";
import { HARMLESS, HEAVY, multiplied, OVER_BUDGET, page, SITE, script } from "../support/github/site.js";
import { rowsUnder } from "../support/markdown.js";

const READER = { login: "a-reader", type: "User" };

test("finds its own comment behind 300 others, leaves copies of it alone, and updates it when all is well", async () => {
  const github = await fakeGitHub(SITE);
  const pull = github.openPull(OVER_BUDGET);
  await github.job(github.onPull(pull));
  const [own] = github.comments;
  const others = Array.from({ length: 300 }, (_, index) => ({
    ...own,
    id: github.nextId(),
    user: index % 2 ? READER : { login: "another[bot]", type: "Bot" },
  }));
  github.comments.unshift(...structuredClone(others));

  github.pushToPull(pull, SITE);
  expect((await github.job(github.onPull(pull))).code).toBe(0);
  expect(github.comments).toEqual([...others, { ...own, body: expect.stringMatching(/^### ✅/) }]);
});

test("with a personal token, the comment is that person's", async () => {
  const github = await fakeGitHub(SITE);
  const pull = github.openPull(OVER_BUDGET);
  for (const _ of [1, 2]) await github.job(github.onPull(pull), { user: READER });
  expect(github.comments.map(({ user }) => user)).toEqual([READER]);
});

test("a token that may not ask whose it is counts as the workflow's", async () => {
  const github = await fakeGitHub(SITE);
  const errors = [{ type: "FORBIDDEN", message: "Resource not accessible by integration" }];
  github.faults.push({ when: /graphql/, reply: { json: { data: null, errors } } });
  const pull = github.openPull(OVER_BUDGET);
  await github.job(github.onPull(pull));
  github.pushToPull(pull, SITE);
  await github.job(github.onPull(pull));
  expect(github.commentsOn(pull)).toEqual([expect.stringMatching(/^### ✅/)]);
});

test("an edit to the prose passes, and is in the summary but not worth a comment", async () => {
  const github = await fakeGitHub(SITE);
  await github.job(github.onBranch("push"));
  const edited = `${page("about")} We have moved, and are now open on Sundays from eight until noon.`;
  const run = await github.job(github.onPull(github.openPull({ "dist/about.html": edited })));
  expect([run.code, run.summary, github.comments]).toEqual([0, expect.stringContaining("1 page heavier"), []]);
});

test("5,000 pages that each fail in their own way fit the comment, the summary and the annotations", async () => {
  const github = await fakeGitHub(SITE);
  await github.job(github.onBranch("push"));
  const pull = github.openPull(OVER_BUDGET);
  const { report } = await github.job(github.onPull(pull));
  const merge = folderWith({ "report.json": JSON.stringify(multiplied(report, 5000)) });
  const run = await github.job(github.onPull(pull), { inputs: { merge } });
  const comment = github.commentsOn(pull).at(-1);
  expect([run.code, comment.startsWith(run.summary)]).toEqual([1, true]);
  expect(Buffer.byteLength(comment)).toBeLessThan(65_536);
  expect(rowsUnder(comment, "Heavier")[0][0]).toMatch(/-4999$/);
  expect(comment).toMatch(/on 5,000 pages.*#### Failures\n\n- `[^`]*-4999`.*And 4,9\d\d more.*<\/sub>/s);
  expect(run.errors.length).toBeLessThanOrEqual(10);
  expect(run.errors[0].message).toMatch(/-4999.*4,999 more pages/s);
  expect(run.log.split("\n").length).toBeLessThan(1000);
});

test("jobs and matrix jobs each keep a baseline and a comment of their own", async () => {
  const github = await fakeGitHub(SITE);
  const jobs = [{ key: "web", matrix: { locale: "en" } }, { key: "web", matrix: { locale: "de" } }, { key: "docs" }];
  const all = async (run) => {
    const results = [];
    for (const job of jobs) results.push((await github.job(run, job)).code);
    return results;
  };
  expect(await all(github.onBranch("push"))).toEqual([0, 0, 0]);
  expect(new Set(github.artifacts.map(({ name }) => name)).size).toBe(3);

  const pull = github.openPull(HEAVY);
  expect(await all(github.onPull(pull))).toEqual([1, 1, 1]);
  github.pushToPull(pull, SITE);
  await github.job(github.onPull(pull), jobs[1]);
  expect(github.commentsOn(pull).map((body) => body.split(" · ")[0])).toEqual([
    "### ❌ pagebudget (web, en)",
    "### ✅ pagebudget (web, de)",
    "### ❌ pagebudget (docs)",
  ]);
});

test("one `name` shares a baseline between jobs, and an improvement is worth a comment", async () => {
  const github = await fakeGitHub(SITE);
  const inputs = { name: 'shop: "a/b" -->' };
  await github.job(github.onBranch("push"), { key: "deploy", inputs });
  const pull = github.openPull({ "dist/app.js": script(5000) });
  expect((await github.job(github.onPull(pull), { key: "test", inputs })).code).toBe(0);
  expect(github.commentsOn(pull)).toEqual([expect.stringContaining("1 page lighter")]);
});

test("the run of an older commit, and one with `comment: false`, write no comment", async () => {
  const github = await fakeGitHub(SITE);
  const pull = github.openPull(OVER_BUDGET);
  const slow = github.onPull(pull);
  github.pushToPull(pull, HARMLESS);
  expect((await github.job(slow)).code).toBe(1);
  expect((await github.job(github.onPull(pull), { inputs: { comment: "False" } })).code).toBe(1);
  expect(github.comments).toEqual([]);
});

test("a comment that was made although GitHub answered 502 is not made twice", async () => {
  const github = await fakeGitHub(SITE);
  const reply = refusal(502, "Bad Gateway", { "retry-after": "0" });
  github.faults.push({ when: /^POST .*comments$/, reply, times: 1, afterActing: true });
  const run = await github.job(github.onPull(github.openPull(OVER_BUDGET)));
  expect([github.comments.length, run.warnings]).toEqual([1, []]);
});

test("a mistake in the budget file replaces the earlier verdict", async () => {
  const github = await fakeGitHub(SITE);
  const pull = github.openPull(OVER_BUDGET);
  await github.job(github.onPull(pull));
  github.pushToPull(pull, { "pagebudget.yml": "site: dist\nbudget: []\n" });
  expect((await github.job(github.onPull(pull))).code).toBe(2);
  expect(github.commentsOn(pull)).toEqual([expect.stringMatching(/Could not be checked.*budgets/s)]);
});

test("a label that cannot be read accepts nothing, and says why", async () => {
  const github = await fakeGitHub(SITE);
  await github.job(github.onBranch("push"));
  const pull = github.openPull(HEAVY);
  pull.labels.push({ name: "pagebudget:accept" });
  const run = await github.job(github.onPull(pull), { permissions: { contents: "read", actions: "read" } });
  expect([run.code, run.summary]).toEqual([1, expect.stringMatching(/look for the label.*pull-requests: read/)]);
});

test("shards are judged apart, and only the merging job comments and stores the baseline", async () => {
  const more = Object.fromEntries([1, 2, 3, 4].map((number) => [`dist/${number}.html`, page(`page ${number}`)]));
  const github = await fakeGitHub({ ...SITE, ...more });
  const shard = (run, index) => github.job(run, { key: "shard", matrix: { index }, inputs: { shard: `${index}/2` } });
  const merge = (run, from = "true") => github.job(run, { inputs: { merge: from } });
  const baselines = () => github.artifacts.filter(({ name }) => name.includes("baseline"));

  const push = github.onBranch("push");
  await shard(push, 1);
  const lacking = await merge(push);
  expect([lacking.code, lacking.errors[0].message]).toEqual([2, expect.stringContaining("2/2 is missing")]);
  await shard(push, 2);
  expect(baselines()).toEqual([]);
  const whole = await merge(push);
  expect([whole.code, baselines().length]).toEqual([0, 1]);
  const single = await cli(["check", "--json", "-"], { cwd: whole.workspace });
  expect(whole.report.pages).toEqual(JSON.parse(single.stdout).pages);

  const pull = github.openPull(HEAVY);
  const run = github.onPull(pull);
  const parts = [await shard(run, 1), await shard(run, 2)];
  expect([parts.map(({ code }) => code).sort(), github.comments]).toEqual([[0, 1], []]);
  const merged = await merge(run);
  expect(merged.code).toBe(1);
  expect(github.commentsOn(pull)).toEqual([expect.stringMatching(/on 6 pages.*`\/app\.js` \+50/s)]);
  const fromFiles = await merge(run, `${dirname(parts[0].outputs.json)}\n${parts[1].outputs.json}`);
  expect(readFileSync(fromFiles.outputs.json, "utf8")).toBe(readFileSync(merged.outputs.json, "utf8"));

  // "Re-run failed jobs", once the label is there.
  pull.labels.push({ name: "pagebudget:accept" });
  await shard(github.again(run), parts.findIndex(({ code }) => code === 1) + 1);
  expect((await merge(run)).code).toBe(0);
  expect(baselines()).toHaveLength(1);
});
