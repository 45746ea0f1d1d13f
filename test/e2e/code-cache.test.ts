// The bytecode that the command keeps between runs must never change what a run does.
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, runBundle } from "../support/cli.js";
import { folderWith } from "../support/files.js";
import { page } from "../support/workspace.js";

const SITE = { "site/index.html": page("<style>p { background: url(a.png) }</style>"), "site/a.png": "picture" };

function freshInstall(files = {}) {
  const cwd = folderWith({ ...SITE, ...files });
  cpSync(join(root, "dist"), join(cwd, "dist"), { recursive: true });
  const filesIn = (folder) =>
    readdirSync(join(cwd, folder), { recursive: true })
      .map((name) => join(cwd, folder, name))
      .filter((file) => statSync(file).isFile());
  const measure = (env) => runBundle(join(cwd, "dist/cli.js"), ["measure", "site", "--json", "-"], { cwd, env });
  return { cwd, filesIn, measure };
}

test("first runs, also at the same time, leave bytecode that the next run takes as it is", async () => {
  const { filesIn, measure } = freshInstall();
  const [first, ...others] = await Promise.all([measure(), measure(), measure()]);
  expect(JSON.parse(first.stdout).pages[0].metrics.requests).toBe(2);
  expect([...others, await measure()]).toEqual([first, first, first]);

  const writtenAt = () => filesIn(".cache").map((file) => statSync(file).mtimeMs);
  const before = writtenAt();
  expect(before.length).toBeGreaterThan(10);
  expect(await measure()).toEqual(first);
  expect(writtenAt()).toEqual(before);
  expect(filesIn(".cache").filter((file) => readFileSync(file).includes("The tide comes in"))).toEqual([]);
});

test.each([
  ["empty", () => ""],
  ["cut short", (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ["overwritten in the middle", (bytes) => bytes.fill(0xff, bytes.length >> 1, (bytes.length >> 1) + 64)],
])("bytecode that is %s is made anew", async (_, damage) => {
  const { filesIn, measure } = freshInstall();
  const first = await measure();
  const damaged = filesIn(".cache").map((file) => [file, Buffer.from(damage(readFileSync(file)))]);
  for (const [file, bytes] of damaged) writeFileSync(file, bytes);
  expect(await measure()).toEqual(first);
  expect(damaged.filter(([file, bytes]) => readFileSync(file).equals(bytes))).toEqual([]);
});

test("under other flags of V8, it is made anew in full", async () => {
  const { filesIn, measure } = freshInstall();
  const contents = () => Buffer.concat(filesIn(".cache").map((file) => readFileSync(file)));
  const first = await measure();
  const before = contents();
  expect(await measure({ NODE_OPTIONS: "--max-old-space-size=999" })).toEqual(first);
  expect(contents().equals(before)).toBe(false);
  expect(contents().length / before.length).toBeCloseTo(1, 1);
});

test("a patch to the bundle takes effect, even if it keeps the length", async () => {
  const { filesIn, measure } = freshInstall();
  expect((await measure()).stderr).toContain("By type");
  for (const file of filesIn("dist/chunks"))
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("By type", "Patched"));
  expect((await measure()).stderr).toContain("Patched");
});

test("a package in which nothing can be kept gives the same result", async () => {
  const blocked = freshInstall({ ".cache": "a file, where the folder would be" });
  expect(await blocked.measure()).toEqual(await freshInstall().measure());
});

test("the library keeps none", async () => {
  const { cwd } = freshInstall({ "use.mjs": 'import { measure } from "./dist/index.js"; await measure("site");' });
  expect(await runBundle(join(cwd, "use.mjs"), [], { cwd })).toMatchObject({ code: 0 });
  expect(existsSync(join(cwd, ".cache"))).toBe(false);
});
