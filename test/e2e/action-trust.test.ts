import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, html, noise } from "../support/files.js";
import { checkoutOf } from "../support/git.js";
import { fakeGitHub } from "../support/github/index.js";
import { contentOf } from "../support/github/results.js";
import { runAction } from "../support/github/runner.js";
import { BUDGET_FILE, HEAVY, SITE } from "../support/github/site.js";
import { expectInert, REPORT_ELEMENTS } from "../support/markdown.js";
import { serve, serveThirdParty } from "../support/server.js";

const commandsOf = ({ commands }) => [...new Set(commands.map(({ name }) => name))].sort();

test("what a page says stays text in the log, the annotations, the comment and the summary", async () => {
  const text = "a ##[set-output name=result]pass %0A::stop-commands::x \u001b[31m @name | `<b> [a](b) #1";
  const server = await serve({ "/": html("<p>a"), "/odd": html("<p>b") });
  const config = `site: ${server.origin}\npages: [/, /odd]\nengine: static\nreports: { markdown: "-", csv: "-" }\n`;
  const github = await fakeGitHub({ "pagebudget.yml": config });
  await github.job(github.onBranch("push"));
  const style = `<style>p[title="${text}"] { background: url("/b.png?${text}") }</style>`;
  Object.assign(server.routes, {
    "/": html(`<title>${text}</title>${style}<p title="${text}">a<img src="/gone.png?${text}">`),
    "/b.png": noise(9000),
    "/odd": { headers: { "content-type": "text/x ##[group]b @name" }, body: "b" },
  });
  const pull = github.openPull({});
  const run = await github.job(github.onPull(pull), { env: { GITHUB_RUN_ID: "" } });
  expect(run).toMatchObject({ code: 2, outputs: { result: "error" } });
  expect(commandsOf(run)).toEqual(["debug", "endgroup", "error", "group", "warning"]);
  expect(run.commands.filter(({ name }) => name === "group")).toHaveLength(1);
  expect(run.errors.map(({ message }) => message).join()).toContain("[set-output name=result]");
  expect(run.log).not.toContain("##[");
  expect(run.log).not.toContain("\u001b");
  for (const markdown of [run.summary, github.commentsOn(pull)[0]]) {
    expect(markdown).toContain("@name");
    expectInert(markdown, REPORT_ELEMENTS);
  }
});

test("what a budget file says is no command to the runner", async () => {
  const run = await runAction(folderWith({ "pagebudget.yml": 'site: dist\nengine: "##[group]a\\n::add-mask::b"\n' }));
  expect(run.log).toContain("[group]a");
  expect(commandsOf(run)).toEqual(["error"]);
});

test("secrets reach the site alone, and neither they nor the tokens stand in any output or artifact", async () => {
  const [header, cookie, password, query] = ["header", "cookie", "password", "query"].map(
    (way) => `${way}-MARKER-1234`,
  );
  const cdn = await serveThirdParty({ "/a.png": noise(100) });
  const echo = `/echo/${[header, cookie, password, query].join("/")}.png`;
  const server = await serve({
    "/": html(`<title>${header}</title><p>a<img src="${echo}"><img src="${cdn.origin}/a.png">`),
  });
  const http = `http: { headers: { x-key: '\${KEY}' }, cookies: { session: '\${SESSION}' } }`;
  const github = await fakeGitHub({
    "pagebudget.yml": `site: http://127.0.0.1:9\npages: /\nengine: static\nbudgets: [{ bytes: 1 B }]\n${http}\n`,
  });
  const options = {
    inputs: { site: `${server.origin.replace("//", `//user:${password}@`)}/?token=${query}` },
    env: { KEY: header, SESSION: cookie, RUNNER_DEBUG: "1" },
  };
  const runs = [await github.job(github.onBranch("push"), options)];
  runs.push(await github.job(github.onPull(github.openPull({})), options));
  const toSite = JSON.stringify(server.log);
  server.close();
  runs.push(await github.job(github.onPull(github.openPull({})), options));
  expect([runs.map(({ code }) => code), github.comments.length, cdn.log.length]).toEqual([[1, 1, 2], 2, 2]);

  const secrets = [header, cookie, query, btoa(`user:${password}`)];
  for (const secret of secrets) expect(toSite).toContain(secret);
  const written = [
    ...runs.flatMap(({ log, summary, outputs }) => [log, summary, JSON.stringify(outputs)]),
    ...runs.flatMap(({ outputs }) => ["junit", "json", "html"].map((name) => readFileSync(outputs[name], "utf8"))),
    ...github.artifacts.map(contentOf),
    JSON.stringify([github.comments, cdn.log]),
  ].join();
  expect(contentOf(github.artifacts[0])).toContain("/echo/");
  const tokens = runs.flatMap((run) => run.tokens);
  for (const secret of [...secrets, password, ...tokens]) expect(written).not.toContain(secret);
  for (const token of tokens) expect(toSite).not.toContain(token);
  expect(JSON.stringify(github.requests)).not.toContain("MARKER");
});

test("the budget file cannot read the runner's own tokens", async () => {
  const config = `${BUDGET_FILE}http: { headers: { x-key: '\${ACTIONS_RUNTIME_TOKEN}' } }\n`;
  const env = { ACTIONS_RUNTIME_TOKEN: "runtime" };
  const run = await runAction(folderWith({ ...SITE, "pagebudget.yml": config }), { env });
  expect([run.code, run.errors[0].message]).toEqual([2, expect.stringContaining("ACTIONS_RUNTIME_TOKEN")]);
});

test("under pull_request_target the base branch does not pass in the pull request's place", async () => {
  const github = await fakeGitHub(SITE);
  const { workspace, head } = checkoutOf(SITE);
  const run = github.onPull(github.openPull(HEAVY), "pull_request_target");
  const { code, errors } = await github.job(run, {
    workspace,
    env: { GITHUB_SHA: head, GITHUB_REF: "refs/heads/main" },
  });
  expect([code, errors[0].message]).toEqual([2, expect.stringContaining("would go unchecked")]);
});
