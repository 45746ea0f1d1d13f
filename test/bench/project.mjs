// What the benchmarks share with the tests and the product. It is TypeScript, which Node 20 cannot import as it is.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../scripts/build-time.mjs";

const contents = `
  export * from "./test/support/visitor.ts";
  export { DEVICES } from "./src/model/device.ts";
  export { LINKS } from "./src/model/network.ts";
  export { median, sum } from "./src/model/collections.ts";`;
const outfile = join(root, "node_modules", ".cache", "bench.mjs");
await build({
  stdin: { contents, resolveDir: root },
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
});

export const { browserPath, launchChromium, openPage, firstVisit, withScriptsStopped, DEVICES, LINKS, median, sum } =
  await import(pathToFileURL(outfile));
