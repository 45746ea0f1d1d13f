// Imports that are worked out while bundling. The bundler and the test runner share them; src/build-time.d.ts types them.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";

const BUILD_TIME_IMPORT = /\?(script|text|generated)$/;
export const root = resolve(import.meta.dirname, "..");

/** Every file that went into a `?script` import, for the list of licences. */
export const scriptInputs = new Set();

/** Runs a TypeScript module of ours and returns its exports. */
export async function evaluate(input) {
  // Its packages are not bundled, so it has to run where they can be found.
  const cache = join(root, "node_modules", ".cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "build-time-"));
  const file = join(folder, "module.mjs");
  try {
    await build({ input, cwd: root, platform: "node", external: /^[\w@][^:]*$/, output: { file } });
    return await import(pathToFileURL(file).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function browserScript(input) {
  const options = { format: "iife", name: "exports", minify: true, charset: "ascii" };
  const [{ code, moduleIds }] = (await build({ input, cwd: root, write: false, output: options })).output;
  for (const id of moduleIds) scriptInputs.add(id);
  return code;
}

/** The JavaScript that stands for `file?kind`. */
async function codeFor(id) {
  const [suffix, kind] = BUILD_TIME_IMPORT.exec(id);
  const file = id.slice(0, -suffix.length);
  if (kind === "generated") return (await evaluate(file)).default;
  return `export default ${JSON.stringify(kind === "text" ? readFileSync(file, "utf8") : await browserScript(file))};`;
}

export const buildTime = {
  name: "build-time",
  enforce: "pre",
  load: { filter: { id: BUILD_TIME_IMPORT }, handler: async (id) => ({ code: await codeFor(id), moduleType: "js" }) },
};
