import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkoutOf } from "../support/git.js";
import { fakeGitHub, PERMISSIONS } from "../support/github/index.js";
import { FORK_ID } from "../support/github/repository.js";
import { refusal } from "../support/github/rest.js";
import { BUDGET_FILE, HARMLESS, HEAVY, OVER_BUDGET, page, SITE } from "../support/github/site.js";
import { serve } from "../support/server.js";

async function withBaseline(files = SITE) {
  const github = await fakeGitHub(files);
  const pushed = await github.job(github.onBranch("push"));
  expect(github.artifacts, pushed.log).toHaveLength(1);
  return { ...github, pushed, stored: github.branches.main };
}

const limitEndingIn = (seconds) => ({
  "x-ratelimit-remaining": "0",
  "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + seconds),
});
const label = ({ report }) => report.baseline?.label;
const at = (sha, where = "the base") => `commit ${sha.slice(0, 7)} of main, ${where}`;
const pullRun = (github, changed, options?) => github.job(github.onPull(github.openPull(changed)), options);

test("takes the nearest earlier commit, past a page of commits and of artifacts, and never a later one", async () => {
  const github = await withBaseline();
  const [artifact] = github.artifacts;
  for (let count = 0; count < 120; count++) github.push({ count: String(count) });
  const run = github.onPull(github.openPull(HEAVY));
  for (let count = 0; count < 120; count++) {
    github.artifacts.push({ ...artifact, id: github.nextId(), run: github.push({ count: String(count) }) });
  }
  const heavy = await github.job(run);
  expect(heavy.code).toBe(1);
  expect(label(heavy)).toBe(at(github.stored, "120 commits before the base"));
  expect(heavy.summary).toContain("include those of 120 earlier commits");
});

test("compares with the commit that the test merge was made on, and stores a push that failed its budget", async () => {
  const github = await withBaseline();
  const old = github.openPull(HARMLESS);
  expect((await github.job(github.push(OVER_BUDGET))).code).toBe(1);
  const run = await github.job(github.onPull(old));
  expect(label(run)).toBe(at(github.branches.main));
  expect(run.report.checks.filter(({ status }) => status === "fail").map(({ kind }) => kind)).toEqual(["budget"]);
});

test("a job that checks out the pull request's head compares with the merge base", async () => {
  const github = await withBaseline();
  const { workspace, head } = checkoutOf(SITE);
  const pull = github.openPull(HARMLESS);
  github.commits.set(head, { ...github.commits.get(pull.head.sha), sha: head });
  pull.head.sha = head;
  await github.job(github.push({ "dist/app.js": "" }));

  const run = await github.job(github.onPull(pull), { workspace });
  expect([run.code, label(run)]).toEqual([0, at(github.stored)]);
});

test("trusts no artifact of a fork, a pull request, another branch or a workflow_run", async () => {
  const github = await withBaseline();
  const [artifact] = github.artifacts;
  const { sha } = github.push(HARMLESS);
  for (const [event, fields] of [
    ["push", { head_repository_id: FORK_ID }],
    ["pull_request", {}],
    ["workflow_run", {}],
    ["push", { head_branch: "topic" }],
  ]) {
    const run = github.startRun(event, { sha, head_branch: "main", ...fields });
    github.artifacts.push({ ...artifact, id: github.nextId(), run });
  }
  expect(label(await pullRun(github, HARMLESS))).toBe(at(github.stored, "1 commit before the base"));
});

test("a run with errors is not stored", async () => {
  const github = await withBaseline();
  const broken = await github.job(
    github.push({ "dist/about.html": page("about", '<script src="/gone.js"></script>') }),
  );
  expect(broken).toMatchObject({ code: 2, outputs: { result: "error" } });
  expect(github.artifacts).toHaveLength(1);
});

test("a push with other settings or other pages still becomes the baseline", async () => {
  const github = await withBaseline({ ...SITE, "pagebudget.yml": `${BUDGET_FILE}pages: /about\n` });
  for (const more of ["pages: /\n", "pages: /\ndevices: [desktop]\n"]) {
    expect((await github.job(github.push({ "pagebudget.yml": BUDGET_FILE + more }))).code).toBe(0);
  }
  expect(github.artifacts).toHaveLength(3);
});

test("`existing: warn` holds on the branch too", async () => {
  const github = await withBaseline({ ...SITE, ...OVER_BUDGET, "pagebudget.yml": `${BUDGET_FILE}existing: warn\n` });
  expect(github.pushed.code).toBe(1);
  expect((await github.job(github.push(HARMLESS))).code).toBe(0);
});

test("an expired baseline is a visible skip, until a scheduled run renews it", async () => {
  const github = await withBaseline();
  const skipped = async () => {
    const run = await pullRun(github, HEAVY);
    expect(run.code).toBe(0);
    expect(run.summary.split("\n")[2]).toMatch(/baseline of commit \w{7} has expired/);
    expect(readFileSync(run.outputs.junit, "utf8")).toMatch(/<skipped[^>]*has expired/);
  };
  github.faults.push({ when: /\/zip$/, reply: refusal(410, "Artifact has expired"), times: 1 });
  await skipped();
  github.artifacts[0].expired = true;
  await skipped();

  await github.job(github.onBranch("schedule"));
  expect((await pullRun(github, HEAVY)).code).toBe(1);
});

test("a baseline that cannot be read is an error that names the cause, and the budgets are still checked", async () => {
  const github = await withBaseline();
  const unreadable = async (cause, options?) => {
    const run = await pullRun(github, HARMLESS, options);
    expect(run).toMatchObject({ code: 2, outputs: { result: "error" } });
    expect(run.errors.map(({ message }) => message)).toEqual([expect.stringMatching(cause)]);
    expect(run.report.checks).toContainEqual(expect.objectContaining({ kind: "budget", status: "pass" }));
    expect(readFileSync(run.outputs.junit, "utf8")).toContain("<error");
  };
  await unreadable(/403.*"actions: read"/, { permissions: { ...PERMISSIONS, actions: undefined } });
  await unreadable(/"github-token" is empty/, { inputs: { "github-token": "" } });
  github.faults.push({
    when: /artifacts$/,
    reply: refusal(403, "API rate limit exceeded", limitEndingIn(3000)),
    times: 1,
  });
  await unreadable(/once the rate limit has been reset/);
  github.faults.push({ when: /\/zip$/, reply: { status: 503, headers: { "retry-after": "0" }, body: "<html>Down" } });
  await unreadable(/answered 503\. Run the job again/);
});

test("a passing fault of the API is tried again", async () => {
  const github = await withBaseline();
  github.faults.push(
    { when: /artifacts$/, reply: refusal(502, "Bad Gateway"), times: 1 },
    { when: /runs\/\d+$/, reply: "reset", times: 1 },
    { when: /\/zip$/, reply: refusal(403, "API rate limit exceeded", limitEndingIn(0)), times: 1 },
  );
  expect(label(await pullRun(github, HARMLESS))).toBe(at(github.stored));
});

test("a stored report that is not whole is an error, until the next push replaces it", async () => {
  const github = await withBaseline();
  const { zip } = github.artifacts[0];
  zip.write("export.json", zip.indexOf("report.json"));
  const run = await pullRun(github, HARMLESS);
  expect([run.code, run.errors[0].message]).toEqual([
    2,
    expect.stringMatching(/is not a whole.*Run the workflow on main/),
  ]);
  expect((await github.job(github.push(HARMLESS))).code).toBe(0);
  expect((await pullRun(github, HEAVY)).code).toBe(1);
});

test("an upload whose connection breaks is tried again, and one that broke off midway asks for a new run", async () => {
  const github = await fakeGitHub(SITE);
  github.faults.push({ when: /CreateArtifact/, reply: "reset", times: 1 });
  expect([(await github.job(github.onBranch("push"))).code, github.artifacts.length]).toEqual([0, 1]);

  github.faults.push({ when: /FinalizeArtifact/, reply: "reset", times: 1 });
  const run = github.push(HARMLESS);
  expect((await github.job(run)).errors[0].message).toMatch(/Could not store the baseline.*ECONNRESET/);
  expect((await github.job(github.again(run))).errors[0].message).toContain("start a new run");
});

test("a re-run replaces its artifact, and two gates of one name are an error", async () => {
  const github = await withBaseline();
  const [{ id, run }] = github.artifacts;
  const twin = await github.job(run);
  expect(twin.code).toBe(2);
  expect(twin.errors[0].message).toContain('Give each gate a "name"');

  expect((await github.job(github.again(run))).code).toBe(0);
  expect(github.artifacts.map((artifact) => artifact.id > id)).toEqual([true]);
});

test("a baseline that cannot be stored is an error", async () => {
  const github = await fakeGitHub(SITE);
  github.faults.push({
    when: /CreateArtifact/,
    reply: { status: 403, json: { msg: "insufficient usage to create artifact" } },
  });
  const run = await github.job(github.onBranch("workflow_dispatch"));
  expect(run.code).toBe(2);
  expect(run.summary).toMatch(/Could not store the baseline.*quota/);
});

test("the merge queue fails on growth, sees the label, and blames no entry for those ahead of it", async () => {
  const github = await withBaseline();
  const pull = github.openPull(HEAVY);
  const ahead = github.enqueue(pull);
  expect((await github.job(ahead)).code).toBe(1);
  pull.labels.push({ name: "Pagebudget:Accept" });
  expect((await github.job(github.again(ahead))).code).toBe(0);

  const behind = await github.job(github.enqueue(github.openPull(HARMLESS), ahead));
  expect([behind.code, label(behind)]).toEqual([0, at(github.stored, "1 commit before the base")]);
  expect([github.comments.length, github.artifacts.length]).toEqual([0, 1]);
});

test("a preview is found by its commit and compared with the deployment of its merge base", async () => {
  const github = await fakeGitHub({
    "pagebudget.yml": BUDGET_FILE.replace("site: dist", "site: http://127.0.0.1:9\npages: /"),
  });
  const deploy = async (sha, app) => {
    const host = await serve({ "/": SITE["dist/index.html"], "/site.css": "", "/app.js": app });
    return github.job(github.deploy(sha, host.origin));
  };
  const forkedAt = github.branches.main;
  expect((await deploy(forkedAt, SITE["dist/app.js"])).code).toBe(0);
  const pull = github.openPull(HARMLESS);
  await deploy(github.push(HARMLESS).sha, HEAVY["dist/app.js"]);

  const preview = await deploy(pull.head.sha, HEAVY["dist/app.js"]);
  expect([preview.code, label(preview)]).toEqual([1, at(forkedAt)]);
  expect(github.commentsOn(pull)).toEqual([expect.stringContaining("and run this job again")]);
  expect(github.artifacts).toHaveLength(2);

  const nowhere = await github.job(github.deploy(pull.head.sha, ""));
  expect([nowhere.code, nowhere.errors[0].message]).toEqual([2, expect.stringContaining("no environment_url")]);
  const pending = await github.job(github.deploy(pull.head.sha, "", "pending"));
  expect([pending.code, pending.errors[0].message]).toEqual([2, expect.stringContaining('state is "pending"')]);
});

test("a tag has no base: the budgets are checked alone, and GitHub is not asked", async () => {
  const github = await fakeGitHub({ ...SITE, ...OVER_BUDGET });
  const run = await github.job(github.startRun("push", { sha: github.branches.main, ref: "refs/tags/v1" }));
  expect([run.code, github.requests]).toEqual([1, []]);
});

test("on GitHub Enterprise Server the `baseline` input serves, with the comment and the label", async () => {
  const github = await fakeGitHub(SITE);
  const env = { GITHUB_SERVER_URL: "https://git.example.com", GITHUB_API_URL: `${github.origin}/api/v3` };
  const pushed = await github.job(github.onBranch("push"), { env });
  expect([pushed.code, github.artifacts]).toEqual([0, []]);
  expect(pushed.notices[0].message).toMatch(/Enterprise Server.*"baseline"/);

  const pull = github.openPull(HEAVY);
  const options = { env, inputs: { baseline: pushed.outputs.json } };
  expect((await github.job(github.onPull(pull), options)).code).toBe(1);
  pull.labels.push({ name: "pagebudget:accept" });
  expect((await github.job(github.onPull(pull), options)).code).toBe(0);
  expect(github.commentsOn(pull)).toEqual([expect.stringContaining("Passed")]);
});
