// Keeps what a run does not use out of the code that it loads.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { root } from "./build-time.mjs";

const TOOLKIT = /[\\/]node_modules[\\/]@actions[\\/]/;

const resolving = (name, id, handler) => ({ name, resolveId: { filter: { id }, handler } });

export const trims = [
  // The toolkit installs two more copies of undici, of the release before ours, for `fetch` and `ProxyAgent`.
  resolving("one-undici", /^undici$/, function (id, importer) {
    return TOOLKIT.test(importer) ? this.resolve(id, join(root, "package.json")) : null;
  }),
  // @actions/core would load a whole HTTP client at start-up, for OpenID tokens, which the Action never asks for.
  resolving("no-openid", /^\.\/(oidc-utils|platform)\.js$/, async function (id, importer) {
    return TOOLKIT.test(importer) ? { ...(await this.resolve(id, importer)), moduleSideEffects: false } : null;
  }),
  // The tables of the East Asian encodings are required only for a page in one, so they stay a file of their own.
  resolving("lazy-encodings", /multi-byte\.encodings\.json$/, function (id, importer) {
    const source = readFileSync(join(dirname(importer), id));
    this.emitFile({ type: "asset", fileName: `chunks/${basename(id)}`, source });
    return { id: `./${basename(id)}`, external: true };
  }),
];
