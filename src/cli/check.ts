import type { CheckOptions } from "../model/options.js";
import { baselineFileOf } from "../run/baseline.js";
import { budgetFileOf } from "../run/settings.js";
import { check } from "../run.js";
import { deliver, reportFiles } from "./deliver.js";
import type { RunFlags } from "./flags.js";
import { runOptions } from "./options.js";
import { withProgress } from "./output.js";

type CheckFlags = RunFlags &
  Pick<CheckOptions, "site" | "baselineSite" | "baselineOptional" | "accept"> & { baseline?: string };

export async function checkCommand(flags: CheckFlags): Promise<number> {
  const options = runOptions(flags);
  const config = await budgetFileOf(options);
  const files = reportFiles(flags, config.reports, [config.file, flags.rendered]);
  const report = await withProgress((onProgress) => check({ ...options, config, onProgress }));
  return deliver(report, files, baselineFileOf(config, options));
}
