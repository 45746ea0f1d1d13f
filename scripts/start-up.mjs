// Shapes the bundle for a quick start: a run of one page spends as long loading code as using it.
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./build-time.mjs";

const CORE = join(root, "src/run.ts");
const OF_THE_CORE = /[\\/]src[\\/](engines|site|net|run)[\\/]/;

export const startUp = {
  name: "start-up",
  setup(bundler) {
    // esbuild makes a chunk for each set of entry points that share a file, and each chunk costs a lookup and a read.
    // When all that the core loads later imports the whole core, the core stays in one piece.
    bundler.onResolve({ filter: /^\./ }, async ({ path, kind, importer, resolveDir }) => {
      if (kind !== "dynamic-import" || !OF_THE_CORE.test(importer)) return undefined;
      const file = (await bundler.resolve(path, { kind: "import-statement", resolveDir })).path;
      return { path: file, suffix: "?with-core" };
    });
    bundler.onLoad({ filter: /\.ts$/ }, ({ path, suffix }) =>
      suffix === "?with-core"
        ? { contents: `import ${JSON.stringify(CORE)}; export * from ${JSON.stringify(path)};`, resolveDir: root }
        : undefined,
    );

    // The tables of the East Asian encodings are required only for a page in one, so they stay a file of their own.
    bundler.onResolve({ filter: /multi-byte\.encodings\.json$/ }, ({ path, resolveDir }) => {
      cpSync(join(resolveDir, path), join(bundler.initialOptions.outdir, "chunks", basename(path)));
      return { path: `./${basename(path)}`, external: true };
    });
  },
};
