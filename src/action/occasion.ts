// What the event asks for: what to compare with, and where the result goes.
import { git } from "../common/git.js";
import { UserError } from "../model/errors.js";
import type { Api } from "./api.js";
import { firstParentOf, mergeBaseOf } from "./history.js";
import type { Payload } from "./job.js";
import { openPullRequestWith, type PullRequest } from "./pull-request.js";

/** Runs of these events build a commit of the repository itself. No other may store a baseline, or is trusted with one. */
export const BRANCH_EVENTS = ["push", "schedule", "workflow_dispatch"];

export interface Occasion {
  /**
   * - `change`: a pull request or a preview, which fails on a regression.
   * - `queue`: a pull request in the merge queue. It fails likewise, and gets no comment.
   * - `branch`: a commit that has landed. It becomes the branch's baseline.
   */
  kind: "change" | "queue" | "branch";
  /** The branch whose baselines apply. */
  branch: string;
  /** The commit to compare with. It may take a request, which a job with a baseline of its own has no need of. */
  base(): Promise<string>;
  pull?: PullRequest;
}

const branchOf = (ref: string): string | undefined => /^refs\/heads\/(.+)/.exec(ref)?.[1];

function ofPullRequest(api: Api, { number, base, head }: NonNullable<Payload["pull_request"]>): Occasion {
  const { job } = api;
  return {
    kind: "change",
    branch: base.ref,
    pull: { number, head: head.sha },
    async base() {
      // The head lacks what the base branch gained since it forked, which would read as the pull request's doing.
      if (git(".", "rev-parse", "HEAD") === head.sha) return mergeBaseOf(api, base.ref, head.sha);
      // The event's base.sha can be older than the commit that GitHub merged the pull request into.
      const isTestMerge = job.ref === `refs/pull/${number}/merge`;
      return (isTestMerge && (await firstParentOf(api, job.sha))) || base.sha;
    },
  };
}

function ofMergeGroup({ base_ref, base_sha, head_ref }: NonNullable<Payload["merge_group"]>): Occasion {
  const number = /\/pr-(\d+)-\w+$/.exec(head_ref)?.[1];
  return {
    kind: "queue",
    branch: branchOf(base_ref) ?? base_ref,
    base: async () => base_sha,
    pull: number ? { number: Number(number) } : undefined,
  };
}

async function ofDeployment(api: Api, state: string): Promise<Occasion> {
  if (state !== "success") {
    throw new UserError(
      `The deployment's state is "${state}", so there is nothing to check. Give the job "if: github.event.deployment_status.state == 'success'".`,
    );
  }
  const { sha, payload } = api.job;
  const mainBranch = payload.repository?.default_branch ?? "main";
  const mainBase = await mergeBaseOf(api, mainBranch, sha);
  // This comes first, since the default branch may itself be the head of a pull request, into a release branch.
  if (mainBase === sha) return { kind: "branch", branch: mainBranch, base: async () => sha };

  const found = await openPullRequestWith(api, sha);
  const branch = found?.branch ?? mainBranch;
  return {
    kind: "change",
    branch,
    base: async () => (branch === mainBranch ? mainBase : mergeBaseOf(api, branch, sha)),
    pull: found && { number: found.number, head: sha },
  };
}

/** Undefined for an event that has no base, such as a tag or a release. */
export async function occasionOf(api: Api): Promise<Occasion | undefined> {
  const { event, payload, ref, sha } = api.job;
  if (payload.pull_request) return ofPullRequest(api, payload.pull_request);
  if (payload.merge_group) return ofMergeGroup(payload.merge_group);
  if (payload.deployment_status) return ofDeployment(api, payload.deployment_status.state);
  const branch = branchOf(ref);
  return branch && BRANCH_EVENTS.includes(event) ? { kind: "branch", branch, base: async () => sha } : undefined;
}
