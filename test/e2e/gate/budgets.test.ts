import { describe, expect, test } from "vitest";
import { cli, cliReport } from "../../support/cli.js";
import { folderWith, noise } from "../../support/files.js";
import { article, project, withStatus } from "../../support/gate.js";
import { serve } from "../../support/server.js";

const site = {
  "site/index.html": article('<img src="hero.png"><img src="dot.png">'),
  "site/blog/post.html": article('<img src="/hero.png">'),
  "site/hero.png": noise(60_000),
  "site/dot.png": noise(500),
};

describe("check", () => {
  test("passes with exit 0, and is what a bare command means", async () => {
    const { code, stdout } = await project({ site: "site" }, site).run([]);
    expect(stdout).toMatch(/Passed: 2 passed, on 2 pages\.\n$/);
    expect(code).toBe(0);
  });

  test("fails with exit 1, the excess and the resources that caused it", async () => {
    const { code, stdout } = await project({ site: "site", budgets: [{ "bytes.image": "50 kB" }] }, site).run([]);
    expect(stdout).toContain("bytes.image is 60.5 kB, which is 10.5 kB over the budget of 50 kB.");
    expect(stdout).toMatch(/- \/hero\.png is 60 kB \(image\)\n +- \/dot\.png is 500 B/);
    expect(stdout).not.toContain("\x1b");
    expect(code).toBe(1);
  });

  test("lets a later rule raise, lower or drop a budget", async () => {
    const budgets = [
      { bytes: "1 kB", requests: 9, "density.text": "99%" },
      { pages: "/blog/**", bytes: "1 MB", requests: 1, "density.text": "off" },
    ];
    const { report } = await project({ site: "site", budgets }, site).check();
    expect(report.checks.map(({ path, metric, status }) => `${path} ${metric} ${status}`)).toEqual([
      "/ bytes fail",
      "/ requests pass",
      "/ density.text fail",
      "/blog/post.html bytes pass",
      "/blog/post.html requests fail",
    ]);
  });

  test("notes an entry of a rule that matches no page", async () => {
    const budgets = [{ pages: ["/", "/blgo/**", "/blog*", "/blog*/**"], bytes: "1 MB" }];
    const { report } = await project({ site: "site", budgets }, site).check();
    expect(report.notices).toEqual([expect.stringContaining("/blgo/** matches no page")]);
  });

  test("does not say that it passed when it only skipped", async () => {
    const { stdout } = await project({ site: "site", budgets: undefined, regression: { bytes: "1 kB" } }, site).run([]);
    expect(stdout).toMatch(/Nothing to judge yet: 1 skipped/);
  });

  test("does not write a report over its budget file", async () => {
    const shop = project({ site: "site" }, site);
    expect((await shop.run(["check", "--json", "./pagebudget.yml"])).code).toBe(2);
    expect(shop.read("pagebudget.yml")).toContain("budgets:");
  });

  test("only warns between `warn` and `max`", async () => {
    const budgets = [{ bytes: { warn: "10 kB", max: "1 MB" } }];
    const { code, report } = await project({ site: "site", budgets }, site).check();
    expect(withStatus(report, "warn")).toHaveLength(2);
    expect(code).toBe(0);
  });

  test("lets an error win over a failure, and still writes the reports", async () => {
    const shop = project({ site: "site", pages: ["/", "/gone"], budgets: [{ bytes: "1 kB" }] }, site);
    const { code } = await shop.run(["check", "--junit", "out/junit.xml"]);
    expect(shop.read("out/junit.xml")).toMatch(/tests="2" failures="1" errors="1"/);
    expect(code).toBe(2);
  });

  test("writes the same JSON from any folder, with no path of the machine", async () => {
    const [one, other] = [project({ site: "site" }, site), project({ site: "site" }, site)];
    const [first, second] = [await one.check(), await other.check()];
    expect(second.stdout).toBe(first.stdout);
    expect(first.stdout).not.toContain("budgét");
  });

  test("splits bytes and requests by type and by party, with nothing lost", async () => {
    const { metrics } = (await project({ site: "site" }, site).check()).report.pages[0];
    for (const total of ["bytes", "requests"]) {
      const sumOf = (slices) => slices.reduce((all, slice) => all + metrics[`${total}.${slice}`], 0);
      expect(sumOf(["document", "script", "stylesheet", "image", "font", "media", "other"])).toBe(metrics[total]);
      expect(sumOf(["first-party", "third-party"])).toBe(metrics[total]);
    }
    expect(metrics.requests).toBe(3);
  });
});

describe("measure", () => {
  test("lists the resources largest first, with the total and the seconds", async () => {
    const { origin } = await serve({
      "/": article('<img src="a.png"><img src="b.png">'),
      "/a.png": noise(900),
      "/b.png": noise(70_000),
    });
    const { code, stdout } = await cli([origin], { cwd: folderWith({ "pagebudget.yml": "not: read" }) });
    expect(stdout).toMatch(/70,000 +image +\/b\.png\n +900 +image +\/a\.png\n.*document +\/\n +71,\d{3} +total/);
    expect(stdout).toMatch(/71\.1 kB in 3 requests, \d\.\d+ s on slow-4g/);
    expect(code).toBe(0);
  });

  test("takes an address with no scheme, and both devices", async () => {
    const { origin } = await serve({ "/": article() });
    const { report } = await cliReport([origin.replace("http://", ""), "--device", "mobile", "--device", "desktop"]);
    expect(report.pages.map(({ url, device }) => `${url} ${device}`)).toEqual([
      `${origin}/ desktop`,
      `${origin}/ mobile`,
    ]);
  });

  test("leaves out what --block matches, and nothing that only looks like it", async () => {
    const { origin, log } = await serve({ "/": article('<img src="/ads/a.png"><img src="/uploads/b.png">'), "*": "x" });
    const { report } = await cliReport([origin, "--block", "ads"]);
    expect(log.map(({ url }) => url)).toEqual(["/", "/uploads/b.png"]);
    expect(report.pages[0].uncounted).toMatchObject([{ url: `${origin}/ads/a.png`, reason: "blocked" }]);
  });
});

test.each([
  [["chekc"], /Did you mean check/],
  [["check"], /There is no pagebudget\.yml/],
  [["measure"], /nothing to measure/],
  [["./dist"], /no folder or file/],
  [["check", "--baseline", ""], /Is a variable unset/],
  [["check", "--shard", "0/4"], /counted from 1/],
  [[".", "--network", "5g"], /slow-4g/],
  [[".", "--device", "tablet"], /mobile and desktop/],
  [[".", "--json", "-", "--csv", "-"], /both go to standard output/],
  [[".", "--refetch"], /Add --cache/],
])("%j is bad usage: exit 2, the fix, and no stack trace", async (args, message) => {
  const { code, stdout, stderr } = await cli(args, { cwd: folderWith() });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
});
