import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { BUCKETS } from "../../src/model/page.js";
import { cli, cliReport } from "../support/cli.js";
import { folderWith, html } from "../support/files.js";
import { serve } from "../support/server.js";

async function rowsOf(args, options) {
  const { stdout } = await cli([...args, "--engine", "static", "--csv", "-"], options);
  return parse(stdout, { columns: true });
}

test("a row has the page's type, every metric of the JSON, and buckets that sum to the file", async () => {
  const source = html("<title>Grüße</title><!-- note --><style>p{}</style><p>Some words");
  const cwd = folderWith({
    "site/blog/a.html": source,
    "pagebudget.yml": "site: site\nbudgets:\n  - name: blog\n    pages: /blog/**\n    bytes: 1 MB\n",
  });
  const [[row], { report }] = await Promise.all([rowsOf(["check"], { cwd }), cliReport(["check"], { cwd })]);
  expect(row).toMatchObject({
    type: "blog",
    cached: "false",
    state: "measured",
    title: "Grüße",
    "source.comments": "6",
  });
  for (const [id, value] of Object.entries(report.pages[0].metrics)) expect(row[id], id).toBe(String(value));
  expect(BUCKETS.reduce((total, bucket) => total + Number(row[`source.${bucket}`]), 0)).toBe(Buffer.byteLength(source));
  expect(row["rendered.text"]).toBe(row["source.text"]);
});

test("what was not measured is marked and empty, never 0", async () => {
  const { origin } = await serve({
    "/app": html('<div id="root"></div><script src="/app.js"></script>'),
    "/app.js": "start()",
    "/guarded": {
      status: 403,
      headers: { "cf-mitigated": "challenge" },
      body: html("<title>Just a moment...</title>"),
    },
  });
  const rows = await rowsOf(["measure", `${origin}/app`, `${origin}/guarded`, `${origin}/missing`]);
  expect(rows).toMatchObject([
    { state: "app-shell", complete: "false", ajax: "", "rendered.text": "", requests: "2" },
    { state: "bot-challenge", bytes: "" },
    { state: "unmeasured", bytes: "", reason: expect.stringContaining("404") },
  ]);
});

test("a run that used a cache says so", async () => {
  const { origin } = await serve({ "/": html("Text") });
  expect(await rowsOf(["measure", origin, "--cache", folderWith()])).toMatchObject([{ cached: "true" }]);
});

test("a title is never a formula", async () => {
  const titles = ["=cmd()", "+1+1", "-1+1", "@SUM(A1)", 'a;=cmd(),"b"\x1b'];
  const folder = folderWith(
    Object.fromEntries(titles.map((title, n) => [`${n}.html`, html(`<title>${title}</title>Text`)])),
  );
  const { stdout } = await cli(["measure", folder, "--csv", "-"]);
  const written = parse(stdout, { columns: true }).map(({ title }) => title);
  expect(written).toEqual(["'=cmd()", "'+1+1", "'-1+1", "'@SUM(A1)", `a;'=cmd(),"b"\ufffd`]);
});
