// What a run is compared with, and whether a regression fails it.

import { plural } from "../common/format.js";
import { UserError } from "../model/errors.js";
import type { CheckOptions } from "../model/options.js";
import type { Api } from "./api.js";
import { findBaseline } from "./baseline.js";
import type { Gate } from "./gate.js";
import type { Occasion } from "./occasion.js";
import { hasAcceptLabel } from "./pull-request.js";

export interface Comparison extends Pick<CheckOptions, "baseline" | "accept"> {
  notices: string[];
  /** Why the baseline could not be read. The budgets are still checked, and then the run is an error. */
  error?: string;
}

function reasonFor(error: unknown): string {
  if (error instanceof UserError) return error.message;
  throw error;
}

async function withStoredBaseline(api: Api, gate: Gate, occasion: Occasion): Promise<Comparison> {
  const { kind, branch } = occasion;
  if (api.job.noArtifacts) {
    const missing = `Artifacts cannot be used ${api.job.noArtifacts}, so only the budgets were checked. To check regressions, set the input "baseline".`;
    return { baseline: { missing }, notices: [] };
  }
  try {
    const { behind, ...baseline } = await findBaseline(api, gate, occasion);
    if (behind === undefined) return { baseline, notices: [] };
    if (kind === "branch") {
      return { baseline, accept: true, notices: [`This commit is on ${branch} already, so regressions only warn.`] };
    }
    if (behind === 0) return { baseline, notices: [] };

    const gap = `The base commit has no baseline, so the changes shown include those of ${plural(behind, "earlier commit")}.`;
    // What is ahead in the queue was judged in its own pull requests, and may have been accepted there.
    return kind === "queue"
      ? { baseline, accept: true, notices: [`${gap} In the merge queue, regressions then only warn.`] }
      : { baseline, notices: [`${gap} Once a run on ${branch} has measured it, run this job again.`] };
  } catch (error) {
    const missing = reasonFor(error);
    // A commit that has landed cannot fail on a regression, so no verdict is lost, and it must still be stored.
    return { baseline: { missing }, notices: [], error: kind === "branch" ? undefined : missing };
  }
}

/** `file` is the user's own baseline, which takes the place of a stored one. */
export async function comparisonFor(api: Api, gate: Gate, occasion?: Occasion, file?: string): Promise<Comparison> {
  const comparison: Comparison =
    occasion && !file ? await withStoredBaseline(api, gate, occasion) : { baseline: file, notices: [] };
  if (!occasion?.pull || comparison.accept) return comparison;
  try {
    return { ...comparison, accept: await hasAcceptLabel(api, occasion.pull) };
  } catch (error) {
    return { ...comparison, notices: [...comparison.notices, reasonFor(error)] };
  }
}
