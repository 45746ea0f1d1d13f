import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../support/cli.js";
import { folderWith, noise, writeFiles } from "../../support/files.js";
import { page } from "./support.js";

const BUDGETS = "site: dist\nengine: static\ndevices: [mobile, desktop]\nbudgets:\n  - bytes: 2 kB\n";
const pagesOf = (count, folder = "dist") =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`${folder}/p${at}.html`, page(`<img src="i${at % 3}.png">`)]),
  );

function project(files) {
  const cwd = folderWith({ "pagebudget.yml": BUDGETS, ...files });
  const run = (...args) => cli(args, { cwd });
  return {
    cwd,
    run,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    async shards(count, ...args) {
      const names = Array.from({ length: count }, (_, at) => `${at + 1}.json`);
      const runs = await Promise.all(
        names.map((name, at) => run("check", "--shard", `${at + 1}/${count}`, "--json", name, ...args)),
      );
      return { names, codes: runs.map(({ code }) => code) };
    },
  };
}

test.each([
  ["a stored baseline", ["--baseline", "base.json"]],
  ["another build", ["--baseline-site", "old"]],
])("four shards, merged in any order, are one run byte for byte, against %s", async (_, args) => {
  const { cwd, run, read, shards } = project({
    ...pagesOf(20, "old"),
    ...pagesOf(24),
    "old/i0.png": noise(100),
    "dist/i0.png": noise(4000),
    "dist/moved.html": '<meta http-equiv="refresh" content="0; url=p0.html">',
    "dist/broken.html": page('<script src="gone.js"></script>'),
    "dist/deep.html": "<div>".repeat(20_000),
    "dist/.drafts/a.html": page(),
  });
  rmSync(join(cwd, "dist/p7.html"));
  await run("check", "--site", "old", "--json", "base.json");
  const whole = await run("check", "--json", "whole.json", "--junit", "whole.xml", ...args);
  const { names } = await shards(4, ...args);
  const merged = await run("report", ...names.reverse(), "--json", "merged.json", "--junit", "merged.xml");
  expect(read("merged.json")).toBe(read("whole.json"));
  expect([merged.code, merged.stdout, read("merged.xml")]).toEqual([2, whole.stdout, read("whole.xml")]);
  const { pages, leftOut, unmeasured, baseline } = JSON.parse(read("merged.json"));
  expect([pages.length, leftOut.length, unmeasured.length, baseline.gone]).toEqual([48, 2, 2, ["/p7.html"]]);
});

test("an empty shard is fine, and a rule is judged over the whole site", async () => {
  const { cwd, run, read, shards } = project({
    ...pagesOf(1),
    "pagebudget.yml": `${BUDGETS}  - { pages: /p0, requests: 1 }\n`,
  });
  const { names, codes } = await shards(3);
  expect(codes.toSorted()).toEqual([0, 0, 1]);
  expect(names.map((name) => JSON.parse(read(name)).pages.length).sort()).toEqual([0, 0, 2]);
  expect((await run("report", ...names)).code).toBe(1);

  writeFiles(cwd, { "pagebudget.yml": `${BUDGETS}  - { pages: /blog/**, requests: 1 }\n` });
  const empty = await run("check", "--shard", `${codes.indexOf(0) + 1}/3`);
  expect([empty.code, empty.stderr]).toEqual([2, expect.stringMatching(/\/blog\/\*\* matches no page.*\/p0\.html/)]);
});

test("shards that are all empty do not merge into a pass", async () => {
  const { run, shards } = project({
    "dist/a.html": '<meta http-equiv="refresh" content="0; url=b.txt">',
    "dist/b.txt": "b",
  });
  const merged = await run("report", ...(await shards(2)).names);
  expect([merged.code, merged.stdout]).toEqual([2, expect.stringContaining("No page was measured")]);
});

test("merging refuses what is not one whole run", async () => {
  const { cwd, run, shards } = project(pagesOf(6));
  await shards(2);
  await run("check", "--json", "whole.json");
  await run("check", "--shard", "2/3", "--json", "third.json");
  await run("check", "--shard", "2/2", "--network", "3g", "--json", "3g.json");
  writeFiles(cwd, pagesOf(7));
  await run("check", "--shard", "2/2", "--json", "later.json");
  const mistakes = [
    [["1.json"], "Shard 2/2 is missing"],
    [["1.json", "2.json", "2.json"], "Shard 2/2 is there twice"],
    [["1.json", "whole.json"], "is a whole run"],
    [["1.json", "third.json"], "different numbers of shards"],
    [["1.json", "3g.json"], "different settings"],
    [["1.json", "later.json"], "different lists of pages"],
  ];
  for (const [names, message] of mistakes) {
    const { code, stderr } = await run("report", ...names);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
});

test.each(["0/4", "5/4", "2", "/4"])("--shard %s is refused", async (shard) => {
  const { code, stderr } = await cli(["check", "--shard", shard]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("I/N")]);
});
