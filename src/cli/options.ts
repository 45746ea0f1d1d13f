import { parseNetwork } from "../config/network.js";
import type { RunOptions } from "../model/options.js";
import type { RunFlags } from "./flags.js";

/** From flags to the library's options. */
export function runOptions({
  config,
  engine,
  device,
  network,
  block,
  shard,
  cache,
  refetch,
  dom,
  rendered,
}: RunFlags): RunOptions {
  return {
    config,
    engine,
    devices: device,
    network: network === undefined ? undefined : parseNetwork(network),
    block,
    shard,
    cache,
    refetch,
    dom,
    rendered,
  };
}
