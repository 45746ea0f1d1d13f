// Imports that are worked out while bundling. The bundler and the test runner share them; src/build-time.d.ts types them.
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

export const BUILD_TIME_IMPORT = /\?(script|text|generated)$/;
export const REQUIRE_BANNER =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';
export const root = resolve(import.meta.dirname, "..");

/** Every file that went into a `?script` import, for the list of licences. */
export const scriptInputs = new Set();

/** Runs a TypeScript module of ours and returns its exports. */
export async function evaluate(file) {
  const cache = join(root, "node_modules", ".cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "build-time-"));
  const outfile = join(folder, "module.mjs");
  try {
    const banner = { js: REQUIRE_BANNER };
    await build({
      entryPoints: [file],
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      banner,
      plugins: [plugin],
    });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function browserScript(file) {
  const options = { bundle: true, minify: true, write: false, metafile: true, format: "iife", globalName: "exports" };
  const { outputFiles, metafile } = await build({ ...options, entryPoints: [file], absWorkingDir: root });
  for (const input of Object.keys(metafile.inputs)) scriptInputs.add(input);
  return outputFiles[0].text;
}

/** The JavaScript that stands for `file?kind`. */
export async function buildTimeModule(id) {
  const [suffix, kind] = BUILD_TIME_IMPORT.exec(id);
  const file = id.slice(0, -suffix.length);
  if (kind === "generated") return (await evaluate(file)).default;
  return `export default ${JSON.stringify(kind === "text" ? readFileSync(file, "utf8") : await browserScript(file))};`;
}

export const plugin = {
  name: "build-time",
  setup(bundler) {
    bundler.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      BUILD_TIME_IMPORT.test(suffix)
        ? { contents: await buildTimeModule(path + suffix), loader: "js", resolveDir: dirname(path) }
        : undefined,
    );
  },
};
