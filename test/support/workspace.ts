import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { parse } from "yaml";
import { cli, cliReport } from "./cli.js";
import { folderWith, html, noise } from "./files.js";

export const page = (more = "") =>
  html(`<title>Tides</title><p>The tide comes in twice a day, and goes out again.${more}`);

/** For each name in dist/, a page that loads a picture of this many bytes. */
export const pagesWeighing = (sizes) =>
  Object.fromEntries(
    Object.entries(sizes).flatMap(([name, size]) => [
      [`dist/${name}`, page(`<img src="/${size}.png">`)],
      [`dist/${size}.png`, noise(size)],
    ]),
  );

/** A folder to run `init` and `ratchet` in. It has only the files that are given. */
export function workspace(files = {}) {
  const cwd = folderWith(files);
  const bytes = (name = "pagebudget.yml") => readFileSync(join(cwd, name));
  return {
    cwd,
    bytes,
    text: (name) => bytes(name).toString(),
    yaml: (name) => parse(bytes(name).toString()),
    run: (args, env) => cli(args, { cwd, env }),
    check: (args = [], env = {}) => cliReport(["check", ...args], { cwd, env }),
    /** The command must succeed. Returns what it printed. */
    async ok(args, env) {
      const { code, stdout, stderr } = await cli(args, { cwd, env });
      expect(code, stdout + stderr).toBe(0);
      return stdout;
    },
  };
}
