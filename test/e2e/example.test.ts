import { expect, test } from "vitest";
import { cli, cliReport } from "../support/cli.js";

const CHECK = ["check", "--config", "examples/pagebudget.yml"];
const NO_BROWSER = { env: { PATH: "", CHROME_PATH: "" } };

test("the example passes, with no browser and no network", async () => {
  const { code, report } = await cliReport(CHECK, NO_BROWSER);
  expect(code).toBe(0);
  expect(report.pages).toHaveLength(8);
  expect(new Set(report.checks.map(({ status }) => status))).toEqual(new Set(["pass"]));
  for (const { engine, complete, resources, uncounted } of report.pages) {
    expect({ engine, complete, uncounted }).toEqual({ engine: "static", complete: true, uncounted: [] });
    expect(resources.filter(({ url }) => !url.startsWith("/"))).toEqual([]);
  }
});

test("its heavier twin fails, and the picture is named", async () => {
  const { code, stdout } = await cli([...CHECK, "--site", "examples/site-heavier"], NO_BROWSER);
  expect(code).toBe(1);
  expect(stdout).toMatch(/over the budget of 20 kB\.\n.*\/img\/shore\.png/);
});
