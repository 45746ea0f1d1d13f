import { parseNetwork } from "../config/network.js";
import type { RunOptions } from "../model/options.js";
import type { RunFlags } from "./flags.js";

/** From flags to the library's options, which have the same names but for these two. */
export const runOptions = <F extends RunFlags>({
  device,
  network,
  ...same
}: F): Omit<F, "device" | "network"> & Pick<RunOptions, "devices" | "network"> => ({
  ...same,
  devices: device,
  network: network === undefined ? undefined : parseNetwork(network),
});
