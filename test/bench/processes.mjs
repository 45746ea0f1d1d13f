// Runs whole Node processes, and says what they cost.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { root } from "../../scripts/build-time.mjs";

/** A folder that lasts as long as this process. */
export const scratch = mkdtempSync(join(tmpdir(), "pagebudget-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const dist = (entry) => join(root, "dist", entry);

/** Resolves to `{ seconds, megabytes, output }`. A run that ends with another code than those `allowed` measured nothing. */
export async function timeNode(args, { cwd = scratch, env, allowed = [0], wrapper = [] } = {}) {
  const start = performance.now();
  const [program, ...rest] = [...wrapper, process.execPath, "--require", join(import.meta.dirname, "peak-memory.cjs")];
  const child = spawn(program, [...rest, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const [[code], stdout, stderr, peak] = await Promise.all([once(child, "exit"), ...child.stdio.slice(1).map(text)]);
  const seconds = (performance.now() - start) / 1000;
  if (!allowed.includes(code))
    throw new Error(`${args.slice(0, 6).join(" ")} ended with ${code}:\n${(stderr || stdout).slice(0, 2000)}`);
  return { seconds, megabytes: (Number(peak) * 1024) / 1e6, output: stdout + stderr };
}

export const timeCli = (args, options) => timeNode([dist("cli.js"), ...args], options);

/** `pagebudget measure`: its cost, and the `pages` of its report. */
export async function measure(args, options) {
  const file = join(scratch, `${randomUUID()}.json`);
  const cost = await timeCli(["measure", ...args, "--json", file], options);
  return { ...cost, pages: JSON.parse(readFileSync(file, "utf8")).pages };
}

export async function repeat(count, run) {
  const results = [];
  while (results.length < count) results.push(await run());
  return results;
}

/** Whatever else the machine does can only add time. */
export const fastestOf = async (count, run) => (await repeat(count, run)).sort((a, b) => a.seconds - b.seconds)[0];
