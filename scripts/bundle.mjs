// Writes dist/: the command, the Action, the library and its worker, which share chunks that load only when needed.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { evaluate, plugin, REQUIRE_BANNER, root, scriptInputs } from "./build-time.mjs";
import { licencesOf } from "./licences.mjs";
import { startUp } from "./start-up.mjs";
import { toolkit } from "./toolkit.mjs";
import { writeTypes } from "./types.mjs";

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: {
    cli: "src/cli/main.ts",
    action: "src/action/main.ts",
    index: "src/index.ts",
    worker: "src/run/workers/worker.ts",
  },
  outdir: dist,
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  platform: "node",
  target: "node20.19",
  format: "esm",
  mainFields: ["module", "main"],
  banner: { js: REQUIRE_BANNER },
  plugins: [plugin, toolkit, startUp],
  // Less to scan at each start. Names and line breaks stay, for stack traces and diffs.
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  logLevel: "warning",
});

const { SCHEMA } = await evaluate(join(root, "src/config/schema.ts"));
writeFileSync(join(dist, "schema.json"), `${JSON.stringify(SCHEMA, null, 2)}\n`);

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
writeFileSync(join(dist, "licenses.txt"), licencesOf([...bundled, ...scriptInputs]));
writeTypes(join(dist, "types"));
