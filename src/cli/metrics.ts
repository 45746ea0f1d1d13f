import { METRICS } from "../metrics/index.js";
import { print } from "./output.js";

export async function metricsCommand(): Promise<number> {
  const width = Math.max(...METRICS.map(({ id }) => id.length));
  await print(METRICS.map(({ id, direction, description }) => `${id.padEnd(width)}  ${direction}  ${description}\n`));
  return 0;
}
