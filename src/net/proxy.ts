// A tunnel needs all of undici, which a run with no proxy is spared.
export { EnvHttpProxyAgent } from "undici";
