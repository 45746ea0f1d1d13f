// The package as users get it: packed, and installed outside the checkout.
import { exec } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { root } from "../support/cli.js";
import { folderWith } from "../support/files.js";

const SCRIPT = `
import { check, measure, type Report, renderReport, resultOf, UserError } from "pagebudget";

const report: Report = await check({ config: "examples/pagebudget.yml", site: "examples/site-heavier" });
const { pages } = await measure("examples/site/zones.html", { devices: ["desktop"], network: "modem" });
const bytes: number | undefined = pages[0]?.metrics.bytes;
// @ts-expect-error: metric ids are typed.
pages[0]?.metrics["bytes.scripts"];
const refused = await check({ config: "none.yml" }).catch((error) => error instanceof UserError);
const junit = [...(await renderReport(report, "junit"))].join("");
console.log(JSON.stringify([resultOf(report), pages[0]?.metrics.seconds === (bytes ?? 0) / 2000, refused, junit.includes("<failure")]));
`;

test("installed from its tarball, it runs the gate and is a typed library, in under 15 MB", async () => {
  const cwd = folderWith({ "package.json": '{ "type": "module" }', "use.ts": SCRIPT });
  cpSync(join(root, "examples"), join(cwd, "examples"), { recursive: true });
  const run = async (command) => (await promisify(exec)(command, { cwd })).stdout;
  const quiet = `--offline --no-audit --no-fund --no-update-notifier --cache "${join(cwd, "cache")}"`;
  const [{ filename, unpackedSize }] = Object.values(JSON.parse(await run(`npm pack "${root}" --json ${quiet}`)));
  expect(unpackedSize).toBeLessThan(15e6);
  await run(`npm install ./${filename} ${quiet}`);

  expect(await run(`npx ${quiet} pagebudget --config examples/pagebudget.yml`)).toContain("Passed:");
  await run(
    `node "${join(root, "node_modules/typescript/bin/tsc")}" --strict --module nodenext --target es2022 use.ts`,
  );
  expect(JSON.parse(await run("node use.js"))).toEqual(["fail", true, true, true]);
});
