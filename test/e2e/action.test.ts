import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, html, writeFiles } from "../support/files.js";
import { metadata, runAction } from "../support/github/runner.js";
import { BUDGET_FILE, HEAVY, OVER_BUDGET, SITE } from "../support/github/site.js";
import { serve } from "../support/server.js";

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
  files["pagebudget.yml"] += "reports: { csv: pages.csv }\n";
  const workspace = folderWith(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`apps/web/${name}`, text])),
  );
  const run = await runAction(workspace, { inputs: { config: "apps/web/pagebudget.yml", "report-dir": "out/a b" } });
  expect(run.errors).toEqual([expect.objectContaining({ file: "apps/web/pagebudget.yml", line: "4" })]);
  expect(run.errors[0].message).toMatch(/over the budget of 200 kB.*app\.js.*1 more page/s);
  expect(run.outputs.html).toBe(join(workspace, "out", "a b", "report.html"));
  expect(readFileSync(join(workspace, "apps/web/pages.csv"), "utf8")).toContain("/about");
});

test("annotates each mistake in the budget file, with no stack trace", async () => {
  const run = await runAction(
    folderWith({ ...SITE, "pagebudget.yml": `${BUDGET_FILE}    bytes.scripts: 5 kB\n    seconds: 4\n` }),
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

test("what a page says is no command to the runner", async () => {
  const text = "a ##[set-output name=result]pass %0A::stop-commands::x \u001b[31m";
  const server = await serve({
    "/": html(
      `<title>${text}</title><style>p[title="${text}"] { background: url("/b.png?${text}") }</style><p title="${text}">a`,
    ),
    "/odd": { headers: { "content-type": "text/x ##[group]b" }, body: "b" },
  });
  const config = `site: ${server.origin}\npages: [/, /odd]\nengine: static\nbudgets: [{ bytes: 1 B }]\n`;
  const run = await runAction(folderWith({ "pagebudget.yml": config }));
  expect(run.code).toBe(2);
  expect(new Set(run.commands.map(({ name }) => name))).toEqual(new Set(["error", "warning"]));
  expect(run.log).not.toContain("##[");
  expect(run.log).not.toContain("\u001b");

  const mistake = await runAction(folderWith({ "pagebudget.yml": '"a\\n::add-mask::b ##[group]c": 1\n' }));
  expect(mistake.log).toContain("add-mask");
  expect(new Set(mistake.commands.map(({ name }) => name))).toEqual(new Set(["error"]));
});

test("secrets are masked for the job, and stand in none of its output", async () => {
  const secrets = ["header-secret-1", "password-secret-2", "query-secret-3"];
  const server = await serve({ "/": html(`<p>a<img src="/echo/${secrets.join("/")}.png">`) });
  const config =
    "pages: /\nengine: static\nbudgets: [{ bytes: 1 B }]\nhttp: { headers: { x-key: '${KEY}' } }\nsite: http://127.0.0.1:9\n";
  const site = `${server.origin.replace("//", `//user:${secrets[1]}@`)}/?token=${secrets[2]}`;
  const run = await runAction(folderWith({ "pagebudget.yml": config }), { inputs: { site }, env: { KEY: secrets[0] } });
  expect([run.code, server.log[0].headers["x-key"]]).toEqual([1, secrets[0]]);
  const masked = run.commands.filter(({ name }) => name === "add-mask").map(({ message }) => message);
  expect(masked).toEqual(expect.arrayContaining(secrets));
  const files = ["junit", "json", "html"].map((name) => readFileSync(run.outputs[name], "utf8"));
  expect([run.log.replace(/^::add-mask::.*/gm, ""), run.summary, ...files].join()).not.toMatch(/-secret-\d/);
});

test("the budget file cannot read the runner's own tokens", async () => {
  const config = `${BUDGET_FILE}http: { headers: { x-key: '\${ACTIONS_RUNTIME_TOKEN}' } }\n`;
  const run = await runAction(folderWith({ ...SITE, "pagebudget.yml": config }), {
    env: { ACTIONS_RUNTIME_TOKEN: "runtime" },
  });
  expect([run.code, run.errors[0].message]).toEqual([2, expect.stringContaining("ACTIONS_RUNTIME_TOKEN")]);
});
