import { parseNetwork } from "../config/network.js";
import type { RunOptions } from "../model/options.js";
import type { RunFlags } from "./flags.js";

/** From flags to the library's options, which have the same names but for these two. */
export const runOptions = ({ device, network, ...same }: RunFlags): RunOptions => ({
  ...same,
  devices: device,
  network: network === undefined ? undefined : parseNetwork(network),
});
