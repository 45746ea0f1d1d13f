// The step's `with:` block. See action.yml.
import { getInput, getMultilineInput } from "@actions/core";
import { booleanOf } from "../config/boolean.js";
import { HOW_TO_WRITE_A_SHARD, shardOf } from "../config/shard.js";
import { UserError } from "../model/errors.js";
import type { Shard } from "../model/site.js";

export interface Inputs {
  config?: string;
  site?: string;
  baseline?: string;
  shard?: Shard;
  /** Where the shards' reports are: in this run's artifacts, or in these files and folders. */
  merge?: "artifacts" | string[];
  name?: string;
  comment: boolean;
  token?: string;
  reportDir: string;
  /** This job's values, if it is one of a matrix. */
  matrix: Record<string, unknown>;
}

const optional = (name: string): string | undefined => getInput(name) || undefined;

function readComment(): boolean {
  const text = optional("comment") ?? "true";
  const comment = booleanOf(text);
  if (comment === undefined) throw new UserError(`The input "comment" must be true or false, not "${text}".`);
  return comment;
}

function readMerge(): Inputs["merge"] {
  const wanted = booleanOf(optional("merge") ?? "false");
  if (wanted === undefined) return getMultilineInput("merge");
  return wanted ? "artifacts" : undefined;
}

function readMatrix(): Inputs["matrix"] {
  try {
    return JSON.parse(optional("matrix") ?? "null") ?? {};
  } catch {
    throw new UserError('Leave the input "matrix" unset. To tell gates apart, set "name".');
  }
}

function readShard(text: string): Shard {
  const shard = shardOf(text);
  if (!shard) throw new UserError(`The input "shard" cannot be "${text}". ${HOW_TO_WRITE_A_SHARD}`);
  return shard;
}

export function readInputs(): Inputs {
  const shard = optional("shard");
  const merge = readMerge();
  if (shard && merge) {
    throw new UserError(
      'Set "shard" in the jobs that measure and "merge" in one job after them, not both in one step.',
    );
  }
  return {
    config: optional("config"),
    site: optional("site"),
    baseline: optional("baseline"),
    shard: shard ? readShard(shard) : undefined,
    merge,
    name: optional("name"),
    comment: readComment(),
    token: optional("github-token"),
    reportDir: optional("report-dir") ?? "pagebudget-report",
    matrix: readMatrix(),
  };
}
