// Writes dist/: the command, the Action, the library and its worker, which share chunks that load only when needed.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { buildTime, evaluate, root, scriptInputs } from "./build-time.mjs";
import { licencesOf } from "./licences.mjs";
import { trims } from "./trims.mjs";
import { writeTypes } from "./types.mjs";

const dist = join(root, "dist");
for (const folder of [dist, join(root, ".cache")]) rmSync(folder, { recursive: true, force: true });
const { output } = await build({
  cwd: root,
  input: {
    cli: "src/cli/main.ts",
    action: "src/action/main.ts",
    index: "src/index.ts",
    worker: "src/run/workers/worker.ts",
  },
  platform: "node",
  transform: { target: "node20.19" },
  resolve: { mainFields: ["module", "main"] },
  preserveEntrySignatures: "allow-extension",
  makeAbsoluteExternalsRelative: false,
  // It would copy the 50 kB string of public suffixes to each place that reads it.
  optimization: { inlineConst: false },
  plugins: [buildTime, ...trims],
  output: {
    dir: dist,
    chunkFileNames: "chunks/[name]-[hash].js",
    // It loads faster than ES modules, and only scripts can be compiled ahead: see src/start/code-cache.ts.
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    externalLiveBindings: false,
    // V8 then holds the source in one byte a character.
    charset: "ascii",
    comments: false,
    // Less to read at each start. The names of functions stay, for stack traces.
    minify: { compress: true, mangle: { toplevel: false } },
  },
});

const writeJson = (name, value) => writeFileSync(join(dist, name), `${JSON.stringify(value, null, 2)}\n`);
writeJson("package.json", { type: "commonjs" });
writeJson("schema.json", (await evaluate(join(root, "src/config/schema.ts"))).SCHEMA);

const bundled = output.flatMap(({ moduleIds = [] }) => moduleIds);
writeFileSync(join(dist, "licenses.txt"), licencesOf([...bundled, ...scriptInputs]));
writeTypes(join(dist, "types"));
