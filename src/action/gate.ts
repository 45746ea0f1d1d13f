// A repository may have several gates. Each has its own baseline, shards and comment, which its id keeps apart.
import { createHash } from "node:crypto";
import { isUrl } from "../site/paths.js";
import type { Inputs } from "./inputs.js";
import { type Job, workspacePath } from "./job.js";

export interface Gate {
  /** Safe in an artifact's name and in an HTML comment. */
  id: string;
  /** For people, where a repository may have more than one. */
  title?: string;
}

/** A name that people can read, made unique by a hash of all that it stands for. */
export function idOf(readable: string, identity: unknown): string {
  const hash = createHash("sha256").update(JSON.stringify(identity)).digest("hex");
  return [...(readable.slice(0, 40).match(/[a-z0-9]+/gi) ?? []), hash.slice(0, 8)].join("-");
}

export function gateOf(inputs: Inputs, job: Job): Gate {
  if (inputs.name) return { id: idOf(inputs.name, inputs.name), title: inputs.name };

  const config = workspacePath(inputs.config ?? "pagebudget.yml").replace(/^pagebudget\.ya?ml$/, "");
  // Shards and their merging job are different jobs, and must still find each other.
  if (inputs.shard || inputs.merge) return { id: idOf("sharded", [job.workflow, config]), title: config || undefined };

  // A preview's URL changes from run to run, but a folder says which site this is.
  const folder = inputs.site && !isUrl(inputs.site) ? workspacePath(inputs.site) : "";
  const matrix = Object.values(inputs.matrix).map((value) =>
    typeof value === "string" ? value : JSON.stringify(value),
  );
  const parts = [job.key.replace(/^pagebudget$/, ""), ...matrix, config, folder];
  return {
    id: idOf(job.key, [job.workflow, ...parts]),
    title: [...new Set(parts.filter(Boolean))].join(", ") || undefined,
  };
}
