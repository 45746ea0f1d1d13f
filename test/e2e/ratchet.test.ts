import { chmodSync, linkSync, lstatSync, readdirSync, renameSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { budgetFiles, expectNoLooser } from "../setup/budget-files.js";
import { noise, writeFiles } from "../support/files.js";
import { serve, serveThirdParty } from "../support/server.js";
import { page, pagesWeighing, workspace } from "../support/workspace.js";

const SITE = pagesWeighing({ "index.html": 50_000, "blog/a.html": 100_000, "blog/b.html": 200_000 });
const LOOSE = "site: dist\nbudgets:\n  - bytes: 900 kB\n";

const BEFORE = `# Café ☕ budgets: 900 kB was agreed in May
site:   dist
baseline: not-there-yet.json

budgets:
    -   bytes.image: '900kb'   # naïve
        requests: 40

    - { pages: "/blog/**", bytes.image: { warn: 0.8 MB , max: 1000 KiB } }
# the end`;
const AFTER = BEFORE.replace("'900kb'", "'55kb'")
  .replace("40", "3")
  .replace("0.8 MB", "0.21 MB")
  .replace("1000", "215");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a BOM and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["UTF-16LE", utf16],
  ["UTF-16BE", (text) => utf16(text).swap16()],
  ["Latin-1", (text) => Buffer.from(text.replace("☕", ""), "latin1")],
])("in %s, only the numbers change", async (_, encode) => {
  const site = workspace({ ...SITE, "pagebudget.yml": encode(BEFORE) });
  const output = await site.ok(["ratchet"]);
  expect(site.bytes()).toEqual(encode(AFTER));
  expect(output).toContain("pagebudget.yml:6: bytes.image 900kb → 55kb\n");
  expect(output).toContain("Tightened 4 limits");
});

test("--dry-run changes nothing, and --headroom and --site are obeyed", async () => {
  const site = workspace({
    ...SITE,
    "next/index.html": page('<img src="a.png">'),
    "next/a.png": noise(100_000),
    "pagebudget.yml": LOOSE,
  });
  expect(await site.ok(["ratchet", "--dry-run", "--headroom", "50%", "--site", "next"])).toContain("900 kB → 151 kB");
  expect(site.text()).toBe(LOOSE);
});

test("a broken budget stays, and is reported", async () => {
  const site = workspace({ ...SITE, "pagebudget.yml": "site: dist\nbudgets:\n  - bytes: 60 kB\n    requests: 9\n" });
  expect(await site.ok(["ratchet"])).toContain("2 checks fail today");
  expect(site.yaml().budgets).toEqual([{ bytes: "60 kB", requests: 3 }]);
});

test("for any budget file, no limit gets looser and no check changes its status", async () => {
  await fc.assert(
    fc.asyncProperty(budgetFiles, fc.constantFrom("0", "3%", "10%"), async (source, headroom) => {
      const site = workspace({ ...SITE, "pagebudget.yml": source });
      const before = await site.check();
      await site.ok(["ratchet", "--headroom", headroom]);
      const after = await site.check();
      expectNoLooser(before.report.rules, after.report.rules);
      expect(after.report.checks.map(({ status }) => status)).toEqual(before.report.checks.map(({ status }) => status));
    }),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 20), endOnFailure: true },
  );
});

describe("a site that was not measured whole is refused", () => {
  async function expectRefusal(files, message, env) {
    const site = workspace(files);
    const { code, stderr } = await site.run(["ratchet"], env);
    expect(stderr).toMatch(message);
    expect([code, site.text()]).toEqual([2, files["pagebudget.yml"]]);
  }
  const withHome = (more, file = LOOSE) => ({ "dist/index.html": page(more), "pagebudget.yml": file });

  test("a missing script", () =>
    expectRefusal(withHome('<script src="/app.js"></script>', `${LOOSE}engine: static\n`), /\/app\.js answers 404/));

  test("a missing page", () => expectRefusal(withHome("", `${LOOSE}pages: [/, /gone]\n`), /\/gone: .*404/));

  test("a third party's outage", async () => {
    const { origin } = await serveThirdParty({ "*": { status: 503 } });
    await expectRefusal(withHome(`<img src="${origin}/a.png">`), /a\.png answers 503/);
  });

  test.runIf(process.platform === "linux")("scripts with no browser to run them", () =>
    expectRefusal(withHome("<script>void 0</script>"), /No browser was found/, { PATH: "", CHROME_PATH: "" }),
  );

  test("a file with no budget", () => expectRefusal(withHome("", "site: dist\n"), /no budget to tighten/));
});

test("an edit made while it measures is not lost", async () => {
  const site = workspace();
  const { origin } = await serve({
    "/": (_, response) => {
      writeFiles(site.cwd, { "pagebudget.yml": "# edited\n" });
      response.setHeader("content-type", "text/html").end(page());
    },
  });
  writeFiles(site.cwd, { "pagebudget.yml": LOOSE.replace("dist", `${origin}\npages: /`) });
  const { code, stderr } = await site.run(["ratchet"]);
  expect(stderr).toContain("changed while");
  expect([code, site.text()]).toEqual([2, "# edited\n"]);
});

test.skipIf(process.platform === "win32")(
  "the file is replaced in one step, through a link and with its mode",
  async () => {
    const site = workspace({ ...SITE, "pagebudget.yml": LOOSE });
    const [link, real, earlier] = ["pagebudget.yml", "real.yml", "earlier.yml"].map((name) => join(site.cwd, name));
    renameSync(link, real);
    symlinkSync(real, link);
    chmodSync(real, 0o640);
    // A write in place would show through a second name for the same file.
    linkSync(real, earlier);
    await site.ok(["ratchet"]);
    expect([site.text("earlier.yml"), site.text("real.yml")]).toEqual([LOOSE, LOOSE.replace("900", "221")]);
    expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o640]);
    expect(readdirSync(site.cwd)).toHaveLength(4);
  },
);
