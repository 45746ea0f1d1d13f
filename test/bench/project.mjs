// What the benchmarks share with the tests and the product. It is TypeScript, which Node 20 cannot import as it is.
import { join } from "node:path";
import { evaluate } from "../../scripts/build-time.mjs";

export const { browserPath, launchChromium, openPage, firstVisit, withScriptsStopped, DEVICES, LINKS, median, sum } =
  await evaluate(join(import.meta.dirname, "shared.ts"));
