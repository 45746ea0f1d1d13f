// The baseline that looks after itself: a branch's runs store their reports, and later runs take the nearest.
import { groupBy } from "../common/collections.js";
import { formatNumber, plural } from "../common/format.js";
import { LIMITS } from "../model/limits.js";
import type { FoundBaseline } from "../model/options.js";
import type { Report } from "../model/report.js";
import { type Api, type Purpose, statusOf } from "./api.js";
import { downloadReport, uploadReport } from "./artifacts.js";
import { type Gate, idOf } from "./gate.js";
import { branchHistory } from "./history.js";
import type { Job } from "./job.js";
import { BRANCH_EVENTS, type Occasion } from "./occasion.js";

const READ_BASELINE: Purpose = { to: "read the baseline", needs: "actions: read" };

interface Stored {
  id: number;
  runId: number;
  sha: string;
  expired: boolean;
}

/** `behind` counts the commits from the baseline's to the base commit. */
export type StoredBaseline = FoundBaseline & { behind?: number };

const artifactName = (gate: Gate, branch: string): string => `pagebudget-baseline-${gate.id}-${idOf(branch, branch)}`;

export function storeBaseline(job: Job, gate: Gate, branch: string, report: Report): Promise<void> {
  return uploadReport(job, artifactName(gate, branch), { ...report, baseline: undefined }, "the baseline");
}

/** Newest first, a page at a time. A fork's runs are listed with ours, and its branch may have any name. */
async function* storedReports({ ask, job }: Api, name: string): AsyncGenerator<Stored[]> {
  for (let page = 1; ; page++) {
    const { data, headers } = await ask(READ_BASELINE, ({ rest }) =>
      rest.actions.listArtifactsForRepo({ ...job.repo, name, per_page: 100, page }),
    );
    yield data.artifacts.flatMap(({ id, expired, workflow_run: run }) =>
      run?.id && run.head_sha && run.head_repository_id === run.repository_id && run.id !== job.runId
        ? [{ id, runId: run.id, sha: run.head_sha, expired }]
        : [],
    );
    if (!headers.link?.includes('rel="next"')) return;
  }
}

/** Any run can give an artifact any name. A pull request's does so with its own code, and so may a `workflow_run`. */
async function isTrusted({ ask, job }: Api, { runId }: Stored, branch: string): Promise<boolean> {
  const { data } = await ask(READ_BASELINE, ({ rest }) => rest.actions.getWorkflowRun({ ...job.repo, run_id: runId }));
  // A deployment may name only its commit, and that is known to be in the branch's history.
  return data.event === "deployment_status" || (BRANCH_EVENTS.includes(data.event) && data.head_branch === branch);
}

/** Undefined if it has expired, which it can do between being listed and being fetched. */
async function download(
  { ask, job, token }: Api,
  { id, runId, expired }: Stored,
  branch: string,
): Promise<Report | undefined> {
  if (expired) return undefined;
  const findBy = { token, workflowRunId: runId, repositoryOwner: job.repo.owner, repositoryName: job.repo.repo };
  return ask(READ_BASELINE, () =>
    downloadReport(job, id, `Run the workflow on ${branch}.`, findBy).catch((error) =>
      statusOf(error) === 410 ? undefined : Promise.reject(error),
    ),
  );
}

const short = (sha: string): string => sha.slice(0, 7);

function labelOf(sha: string, behind: number, { kind, branch }: Occasion): string {
  const commit = `commit ${short(sha)} of ${branch}`;
  if (kind === "branch") return commit;
  return behind === 0 ? `${commit}, the base` : `${commit}, ${plural(behind, "commit")} before the base`;
}

/** Throws if it cannot be told whether there is one: that is no first run. */
export async function findBaseline(api: Api, gate: Gate, occasion: Occasion): Promise<StoredBaseline> {
  const { branch } = occasion;
  const base = await occasion.base();
  const stored: Stored[] = [];
  for await (const page of storedReports(api, artifactName(gate, branch))) {
    stored.push(...page);
    // A busy branch has thousands. Its own runs want the newest, and others the base commit's.
    const enough = page.some(({ sha }) => sha === base || occasion.kind === "branch");
    if (enough || stored.length >= LIMITS.baselineCommits) break;
  }
  if (stored.length === 0) {
    return {
      missing: `There is no baseline for ${branch} yet, so only the budgets were checked. Regressions are checked from the next time, once a run on ${branch} has stored one.`,
    };
  }

  const byCommit = groupBy(
    stored.toSorted((a, b) => b.id - a.id),
    ({ sha }) => sha,
  );
  let expiredAt: string | undefined;
  let behind = 0;
  for await (const sha of branchHistory(api, base)) {
    for (const candidate of byCommit.get(sha) ?? []) {
      if (!candidate.expired && !(await isTrusted(api, candidate, branch))) continue;
      const report = await download(api, candidate, branch);
      if (report) return { report, label: labelOf(sha, behind, occasion), behind };
      expiredAt ??= sha;
    }
    byCommit.delete(sha);
    if (byCommit.size === 0 || ++behind >= LIMITS.baselineCommits) break;
  }
  const cause = expiredAt
    ? `The baseline of commit ${short(expiredAt)} has expired`
    : `No baseline is stored for commit ${short(base)} or any of up to ${formatNumber(LIMITS.baselineCommits)} before it`;
  return {
    missing: `${cause}, so only the budgets were checked. Run the workflow on ${branch}, then bring this branch up to date with it.`,
  };
}
