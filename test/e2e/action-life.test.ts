import { expect, test } from "vitest";
import { fakeGitHub } from "../support/github/index.js";
import { HARMLESS, HEAVY, OVER_BUDGET, SITE, script } from "../support/github/site.js";

const regressions = ({ report }, status) =>
  report.checks.filter((check) => check.kind === "regression" && check.status === status);

test("a repository's life, from its first run to a fork's pull request", async () => {
  const github = await fakeGitHub(SITE);
  const short = () => github.branches.main.slice(0, 7);

  // The pull request that adds the workflow: there is nothing to compare with.
  const setup = github.openPull({ ".github/workflows/pagebudget.yml": "" });
  const first = await github.job(github.onPull(setup));
  expect(first).toMatchObject({ code: 0, outputs: { result: "pass" } });
  expect(first.notices[0].message).toMatch(/no baseline for main yet.*from the next time/);
  expect(first.report.checks).toContainEqual(expect.objectContaining({ kind: "budget", status: "pass" }));
  expect(github.artifacts).toEqual([]);

  // Its merge is a push, which stores the baseline.
  expect((await github.job(github.merge(setup))).code).toBe(0);
  expect(github.artifacts).toHaveLength(1);

  const harmless = await github.job(github.onPull(github.openPull(HARMLESS)));
  expect(harmless.code).toBe(0);
  expect(regressions(harmless, "pass")).not.toEqual([]);
  expect(harmless.summary).toContain(`Against commit ${short()} of main, the base: no page changed.`);
  expect(github.comments).toEqual([]);

  const pull = github.openPull(HEAVY);
  const heavy = await github.job(github.onPull(pull));
  expect(heavy).toMatchObject({ code: 1, outputs: { result: "fail" } });
  expect(heavy.log).not.toContain("DeprecationWarning");
  const [comment] = github.commentsOn(pull);
  expect(comment.startsWith(heavy.summary)).toBe(true);
  expect(comment.split("\n").slice(0, 5).join("\n")).toMatch(/Failed.*1 page heavier.*`\/app\.js` \+50(\.\d)? kB/s);
  expect(comment).toContain("add the label `pagebudget:accept`");

  // A second push updates the comment.
  github.pushToPull(pull, { "dist/app.js": script(40_000) });
  const secondRun = github.onPull(pull);
  expect((await github.job(secondRun)).code).toBe(1);
  expect(github.commentsOn(pull)).toEqual([expect.stringMatching(/`\/app\.js` \+30(\.\d)? kB/)]);

  // The re-run's event has no label.
  pull.labels.push({ name: "pagebudget:accept" });
  const accepted = await github.job(github.again(secondRun));
  expect(accepted.code).toBe(0);
  expect(regressions(accepted, "warn")).not.toEqual([]);
  expect(github.commentsOn(pull)).toEqual([expect.stringMatching(/^### ⚠️ .*Passed/)]);

  // Neither the merge nor the next pull request pays for what was accepted.
  expect((await github.job(github.merge(pull))).code).toBe(0);
  const next = await github.job(github.onPull(github.openPull(HARMLESS)));
  expect(next.code).toBe(0);
  expect(next.summary).toContain(`commit ${short()} of main, the base: no page changed`);

  // A fork cannot comment, and is gated all the same. The label lifts no budget.
  const fork = github.openPull(OVER_BUDGET, { fork: true, head: "main" });
  fork.labels.push({ name: "pagebudget:accept" });
  const forked = await github.job(github.onPull(fork));
  expect(forked.code).toBe(1);
  expect(forked.summary).toMatch(/over the budget of 200 kB/);
  expect(forked.warnings.at(-1).message).toMatch(/403.*pull-requests: write.*job summary/);
  expect(github.commentsOn(fork)).toEqual([]);
  expect(github.artifacts.map(({ run }) => run.event)).toEqual(["push", "push"]);
});
