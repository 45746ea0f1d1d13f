// A re-run replays the old event, so what may have changed on a pull request is read from the API.
import type { Api } from "./api.js";

export const ACCEPT_LABEL = "pagebudget:accept";

export interface PullRequest {
  number: number;
  /** The commit that this run measures. */
  head?: string;
}

async function current({ ask, job }: Api, { number }: PullRequest, to: string) {
  const { data } = await ask({ to, needs: "pull-requests: read" }, ({ rest }) =>
    rest.pulls.get({ ...job.repo, pull_number: number }),
  );
  return data;
}

export async function hasAcceptLabel(api: Api, pull: PullRequest): Promise<boolean> {
  const { labels } = await current(api, pull, `look for the label ${ACCEPT_LABEL}`);
  return labels.some(({ name }) => name.toLowerCase().replaceAll(" ", "") === ACCEPT_LABEL);
}

/** Whether it was pushed to again since this run's commit. */
export const hasMovedOn = async (api: Api, pull: PullRequest): Promise<boolean> =>
  (await current(api, pull, "read the pull request")).head.sha !== pull.head;

/** With the branch that it goes into. Among stacked pull requests, the one whose head the commit is. */
export async function openPullRequestWith(
  { ask, job }: Api,
  sha: string,
): Promise<{ number: number; branch: string } | undefined> {
  const pulls = await ask({ to: "find the deployment's pull request", needs: "pull-requests: read" }, (octokit) =>
    octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, {
      ...job.repo,
      commit_sha: sha,
      per_page: 100,
    }),
  );
  const open = pulls.filter(({ state }) => state === "open");
  const pull = open.find(({ head }) => head.sha === sha) ?? open[0];
  return pull && { number: pull.number, branch: pull.base.ref };
}
