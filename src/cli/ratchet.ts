import { plainText, plural } from "../common/format.js";
import { requireConfig } from "../config/index.js";
import { parseHeadroom } from "../setup/headroom.js";
import { ratchet } from "../setup/ratchet.js";
import { standingOf } from "../setup/standing.js";
import type { LoadFlags } from "./flags.js";
import { runOptions } from "./options.js";
import { print, withProgress } from "./output.js";

type RatchetFlags = LoadFlags & { site?: string; headroom?: string; dryRun?: boolean };

export async function ratchetCommand(flags: RatchetFlags): Promise<number> {
  const file = flags.config ?? requireConfig();
  const options = { ...runOptions(flags), headroom: parseHeadroom(flags.headroom) };
  const { changes, report } = await withProgress((onProgress) => ratchet(file, { ...options, onProgress }));
  const lines = [
    ...changes.map(
      ({ line, metric, bound, from, to }) =>
        `${file}:${line}: ${metric.id}${bound === "warn" ? " (warn)" : ""} ${from} → ${to}`,
    ),
    ...standingOf(report).map((note) => `Note: ${note}`),
    changes.length === 0
      ? `No limit in ${file} can be tightened.`
      : `${flags.dryRun ? "Would tighten" : "Tightened"} ${plural(changes.length, "limit")} in ${file}.`,
  ];
  await print(lines.map((line) => `${plainText(line)}\n`));
  return 0;
}
