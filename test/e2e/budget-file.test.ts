import { truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, cliReport } from "../support/cli.js";
import { folderWith, html } from "../support/files.js";
import { serve } from "../support/server.js";

const PAGE = html("<title>Tides</title><p>The tide comes in twice a day.");
const SITE = { "dist/index.html": PAGE, "dist/about/index.html": PAGE, "dist/blog/first.html": PAGE };

const check = (budgetFile, { files = SITE, args = [], env } = {}) =>
  cliReport(["check", ...args], { cwd: folderWith({ ...files, "pagebudget.yml": budgetFile }), env });

function expectRefusal({ code, stderr, report }, ...messages) {
  for (const message of messages) expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, report }).toEqual({ code: 2, report: undefined });
}

test("misspelt keys are all named at once, with file, line, column and the likely key", async () => {
  expectRefusal(
    await check("site: dist\nbudget:\n  - bytes.scripts: 50 kB\n    secnds: 4 s\n"),
    /pagebudget\.yml:2:1: .*Did you mean "budgets"\?/,
    /pagebudget\.yml:3:5: .*Did you mean "bytes\.script"\?/,
    /pagebudget\.yml:4:5: .*Did you mean "seconds"\?/,
  );
});

test("an amount that could mean two things is refused", async () => {
  const rules = ["bytes: 500", "bytes: 5 s", "density.text: 10", "bytes: 1,500 kB"];
  expectRefusal(
    await check(`site: dist\nbudgets:\n${rules.map((rule) => `  - ${rule}\n`).join("")}`),
    /:3:12: .*Which unit was meant\? Write 500 kB or 500 B/,
    /:4:12: .*Which unit was meant\? Write a size/,
    /:5:19: .*Which unit was meant\? Write 10%/,
    /:6:12: .*Which was meant: 1500 kB or 1\.5 kB\?/,
  );
});

test("a file gives the same report however it is spelt and saved", async () => {
  const file = (bytes, seconds, density, pages = "[/]") =>
    `site: dist\npages: ${pages}\nbudgets:\n  - bytes: ${bytes}\n    bytes.script: ${bytes.replace(/&(\w+).*/, "*$1")}\n    seconds: ${seconds}\n    density.text: ${density}\n`;
  const clean = file("500 kB", "4 s", "10%");
  const utf16 = Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`, "utf16le");
  const [expected, ...others] = await Promise.all(
    [
      clean,
      file("500kb", "4s", "10 %", "/"),
      file("500 KB", "4000 ms", "10%"),
      file("&size 0.5 MB", "4 s", "10%"),
      `\ufeff${clean.replaceAll("\n", "\r\n")}`,
      utf16,
      Buffer.from(utf16).swap16(),
    ].map((source) => check(source)),
  );
  expect(expected.report.checks.map(({ metric, limit, status }) => [metric, limit, status])).toEqual([
    ["bytes", 500_000, "pass"],
    ["bytes.script", 500_000, "pass"],
    ["seconds", 4, "pass"],
    ["density.text", 0.1, "pass"],
  ]);
  for (const other of others) expect(other).toEqual(expected);
});

describe("a rule that matches no page", () => {
  test("is refused, with its name and paths that exist", async () => {
    expectRefusal(
      await check("site: dist\nbudgets:\n  - bytes: 1 MB\n  - name: news\n    pages: /news/**\n    bytes: 2 MB\n"),
      /pagebudget\.yml:4.*"news".*\/news\/\*\* matches no page.*\/blog\/first\.html/,
    );
  });

  test("is judged over the whole site, also in a shard", async () => {
    const shardsOf = (pages) =>
      Promise.all(
        ["1/2", "2/2"].map((shard) =>
          check(`site: dist\nbudgets:\n  - pages: ${pages}\n    bytes: 1 MB\n`, { args: ["--shard", shard] }),
        ),
      );
    const shards = await shardsOf("/about/");
    expect(shards.map(({ code }) => code)).toEqual([0, 0]);
    expect(shards.map(({ report }) => report.checks.length).sort()).toEqual([0, 1]);
    for (const shard of await shardsOf("/news/")) expectRefusal(shard, /matches no page/);
  });
});

describe.each(["about.html", "about/index.html"])("the file %s", (name) => {
  test("is measured once, and a rule applies under each of its spellings", async () => {
    const spellings = ["/about", "/about/", "/about.html", "/about/index.html"];
    const metrics = ["bytes", "bytes.script", "bytes.image", "bytes.font"];
    const rules = spellings.map((path, index) => `  - { pages: ${path}, ${metrics[index]}: 1 MB }\n`);
    const { code, report } = await check(`site: dist\npages: [${spellings}]\nbudgets:\n${rules.join("")}`, {
      files: { [`dist/${name}`]: PAGE },
    });
    expect(code).toBe(0);
    expect(report.pages).toHaveLength(1);
    expect(report.checks.map(({ metric }) => metric)).toEqual(metrics);
  });
});

test.each([
  ["no page is found", "site: dist\nbudgets:\n  - bytes: 1 MB\n", { "dist/notes.txt": "" }],
  ["there is no budget", "site: dist\n", SITE],
  ["every budget is commented out", "site: dist\nbudgets:\n#  - bytes: 1 MB\n", SITE],
  ["every budget is off", "site: dist\nbudgets:\n  - bytes: off\n", SITE],
])("nothing would be checked when %s", async (_, budgetFile, files) => {
  expectRefusal(await check(budgetFile, { files }), /nothing would be checked/i);
});

test("a page at its limit passes, and one byte more fails and shows that byte", async () => {
  const run = (size) =>
    cli(["check"], {
      cwd: folderWith({
        "dist/index.html": PAGE.padEnd(size),
        "pagebudget.yml": "site: dist\nserve: { compression: none }\nbudgets:\n  - bytes: 100 kB\n",
      }),
    });
  const [at, over] = await Promise.all([run(100_000), run(100_001)]);
  expect([at.code, over.code]).toEqual([0, 1]);
  expect(over.stdout).toContain("100,001 bytes, which is 1 byte over the budget of 100,000 bytes");
});

test("a variable that is unset or empty is named, and nothing is requested", async () => {
  const { origin, log } = await serve({ "/": PAGE });
  const file = `site: ${origin}\npages: /\nhttp:\n  headers:\n    authorization: Bearer \${PREVIEW_TOKEN}\nbudgets:\n  - bytes: 1 MB\n`;
  expectRefusal(await check(file), /:5:20: .*PREVIEW_TOKEN is not set/);
  expectRefusal(await check(file, { env: { PREVIEW_TOKEN: " " } }), /PREVIEW_TOKEN is empty/);
  expect(log).toEqual([]);
  expect((await check(file, { env: { PREVIEW_TOKEN: "sesame" } })).code).toBe(0);
  expect(log[0].headers.authorization).toBe("Bearer sesame");
});

describe("past a limit, the file is refused", () => {
  const bomb = (level) =>
    Array.from({ length: 15 }, (_, n) => `x-${n + 1}: &a${n + 1} ${level(Array(9).fill(`*a${n}`))}\n`).join("");

  test.each([
    ["an alias bomb", `x-0: &a0 [/]\n${bomb((all) => `[${all}]`)}pages: *a15\n`, /limit of 200000 values/],
    ["a merge bomb", `x-0: &a0 {a: 1}\n${bomb((all) => `{<<: [${all}]}`)}http: *a15\n`, /limit/],
    ["an alias of itself", "pages: &a [*a]\n", /nest more than 32 deep/],
    ["deep nesting", `pages: ${"[".repeat(50_000)}${"]".repeat(50_000)}\n`, /nest more than 32 deep/],
  ])("%s", async (_, source, message) => expectRefusal(await check(source), message));

  test("a large file", async () => {
    const cwd = folderWith({ "pagebudget.yml": "site: dist\n" });
    truncateSync(join(cwd, "pagebudget.yml"), 1_000_001);
    expectRefusal(await cliReport(["check"], { cwd }), /pagebudget\.yml: it is over the limit of 1 MB/);
  });
});
