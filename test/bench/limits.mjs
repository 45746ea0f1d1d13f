// Each limit, tried under caps on memory and time; and below the limits, what ten times the input costs.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { judge, table } from "./figures.mjs";
import { grown, past } from "./limit-cases.mjs";
import { scratch, timeCli } from "./processes.mjs";

const CAPS = ["timeout", "150", "prlimit", "--data=1000000000"];

/** A file that is given as a number is that many zeros. */
async function run({ files = {}, links = {}, routes, args, engine = "static", env }, allowed) {
  const cwd = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    const file = join(cwd, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === "number" ? "" : content, { mode: 0o755 });
    if (typeof content === "number") truncateSync(file, content);
  }
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, name));
  const server = createServer(({ url }, response) => routes(url, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const given = args.map((arg) => arg.replace("SERVER", `http://127.0.0.1:${server.address().port}/`));
  try {
    // Chrome would inherit the cap on memory, and reserves far more than it uses.
    const wrapper = engine === "browser" ? CAPS.slice(0, 2) : CAPS;
    return await timeCli([...given, ...(args[0] === "report" ? [] : ["--engine", engine])], {
      cwd,
      env,
      allowed,
      wrapper,
    });
  } finally {
    server.closeAllConnections();
    server.close();
    rmSync(cwd, { recursive: true });
  }
}

export default async function limits() {
  const refusalRow = table("Input", "Refused after (s)", "Peak memory (MB)");
  const refusals = [];
  for (const [name, make] of Object.entries(past)) {
    const { seconds, megabytes, output } = await run(make(), [0, 2]);
    if (!/limit/i.test(output)) throw new Error(`${name} met no limit:\n${output.slice(0, 2000)}`);
    refusals.push({ seconds, megabytes });
    refusalRow(name, seconds.toFixed(1), megabytes.toFixed(0));
  }

  const growthRow = table("Input", "From", "To", "Time", "Memory");
  const ratios = [];
  for (const [name, [usual, make]] of Object.entries(grown)) {
    const [small, large] = [await run(make(usual), [0]), await run(make(usual * 10), [0])];
    const growth = ["seconds", "megabytes"].map((cost) => large[cost] / small[cost]);
    ratios.push(...growth);
    growthRow(
      name,
      ...[usual, usual * 10].map((size) => size.toLocaleString("en")),
      ...growth.map((ratio) => `×${ratio.toFixed(1)}`),
    );
  }
  judge([
    {
      name: "Most memory to refuse",
      value: Math.max(...refusals.map(({ megabytes }) => megabytes)),
      digits: 0,
      unit: " MB",
      max: 1000,
    },
    { name: "Most growth for ten times the input", value: Math.max(...ratios), max: 10 },
  ]);
}
