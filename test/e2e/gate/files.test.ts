// A run that ends while it writes leaves the earlier file whole.
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { root } from "../../support/cli.js";
import { article, project } from "../../support/gate.js";

const onPosix = test.skipIf(process.platform === "win32");
const site = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`site/${index}.html`, article()]));

onPosix("a write that finds no room leaves the earlier report, and says why", async () => {
  const shop = project({ site: "site" }, { ...site, "report.json": "earlier" });
  // A limit on the size of files fails a write part-way, as a full disk does.
  const command = [
    'ulimit -f 8; exec "$@"',
    "sh",
    process.execPath,
    join(root, "dist/cli.js"),
    "check",
    "--json",
    "report.json",
  ];
  const { code, stderr } = await promisify(execFile)("sh", ["-c", ...command], { cwd: shop.cwd }).catch(
    (error) => error,
  );
  expect(stderr).toContain("Cannot write report.json");
  expect([code, shop.read("report.json")]).toEqual([2, "earlier"]);
  expect(readdirSync(shop.cwd).sort()).toEqual(["pagebudget.yml", "report.json", "site"]);
});

test("a run that is killed while it writes leaves the earlier report", async () => {
  const killer = `import fs from "node:fs";
    const { writeFile } = fs.promises;
    fs.promises.writeFile = (file, [first]) => writeFile(file, first).then(() => process.kill(process.pid, "SIGKILL"));`;
  const shop = project({ site: "site" }, { ...site, "report.json": "earlier", "killer.mjs": killer });
  const { code } = await shop.run(["check", "--json", "report.json"], {
    NODE_OPTIONS: `--import ${pathToFileURL(join(shop.cwd, "killer.mjs"))}`,
  });
  expect(code).not.toBe(0);
  expect(shop.read("report.json")).toBe("earlier");
});

test("a crash is exit 2, where Node's own code would read as a broken budget", async () => {
  const crasher = `process.stdout.write = () => !setImmediate(() => { throw new Error("out of the blue") });`;
  const shop = project({ site: "site" }, { ...site, "crasher.mjs": crasher });
  const { code, stderr } = await shop.run(["check"], {
    NODE_OPTIONS: `--import ${pathToFileURL(join(shop.cwd, "crasher.mjs"))}`,
  });
  expect(stderr).toMatch(/^pagebudget failed, .*out of the blue\n$/);
  expect(code).toBe(2);
});

test("a report that cannot be written is exit 2, and the others are still written", async () => {
  const shop = project({ site: "site" }, site);
  mkdirSync(join(shop.cwd, "taken"));
  const { code, stderr } = await shop.run(["check", "--json", "taken", "--junit", "new/folder/junit.xml"]);
  expect(stderr).toContain("Cannot write taken: it is a folder.");
  expect(shop.read("new/folder/junit.xml")).toContain('tests="60"');
  expect(code).toBe(2);
});

onPosix("a report is written through a link, which stays one", async () => {
  const shop = project({ site: "site" }, { ...site, "kept/report.json": "earlier" });
  symlinkSync("kept/report.json", join(shop.cwd, "link.json"));
  await shop.run(["check", "--json", "link.json"]);
  expect(JSON.parse(shop.read("kept/report.json")).pages).toHaveLength(60);
});

onPosix("a report over the limit is refused unread", async () => {
  const shop = project({}, { "huge.json": "" });
  truncateSync(join(shop.cwd, "huge.json"), 2_000_000_001);
  const { code, stderr } = await shop.run(["report", "huge.json"]);
  expect(stderr).toContain("over the limit of 2,000 MB");
  expect(code).toBe(2);
});
