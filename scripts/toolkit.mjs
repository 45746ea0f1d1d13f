// Bundles the Actions toolkit with no more than the Action uses.
import { root } from "./build-time.mjs";

const TOOLKIT = /[\\/]node_modules[\\/]@actions[\\/]/;

export const toolkit = {
  name: "toolkit",
  setup(bundler) {
    // The toolkit installs two more copies of undici, of the release before ours, for `fetch` and `ProxyAgent`.
    bundler.onResolve({ filter: /^undici$/ }, ({ path, importer, kind }) =>
      TOOLKIT.test(importer) ? bundler.resolve(path, { kind, resolveDir: root }) : undefined,
    );
    // @actions/core would load a whole HTTP client at start-up, for OpenID tokens, which the Action never asks for.
    bundler.onResolve({ filter: /^\.\/(oidc-utils|platform)\.js$/ }, async ({ path, importer, kind, resolveDir }) =>
      TOOLKIT.test(importer)
        ? { ...(await bundler.resolve(path, { kind, resolveDir })), sideEffects: false }
        : undefined,
    );
  },
};
