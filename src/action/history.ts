// Commits, from the API, because a runner's checkout holds only one.
import type { Api, Purpose } from "./api.js";

const READ_HISTORY: Purpose = { to: "read the base branch's history", needs: "contents: read" };

export async function firstParentOf({ ask, job }: Api, sha: string): Promise<string | undefined> {
  const { data } = await ask(READ_HISTORY, ({ rest }) => rest.git.getCommit({ ...job.repo, commit_sha: sha }));
  return data.parents[0]?.sha;
}

export async function mergeBaseOf({ ask, job }: Api, branch: string, sha: string): Promise<string> {
  const { data } = await ask(READ_HISTORY, ({ rest }) =>
    rest.repos.compareCommitsWithBasehead({ ...job.repo, basehead: `${branch}...${sha}`, per_page: 1 }),
  );
  return data.merge_base_commit.sha;
}

/** The commit, then the states that its branch had before it. Commits that merges brought in are passed over. */
export async function* branchHistory({ ask, job }: Api, start: string): AsyncGenerator<string> {
  const parents = new Map<string, string | undefined>();
  for (let sha: string | undefined = start; sha; sha = parents.get(sha)) {
    yield sha;
    if (parents.has(sha)) continue;
    const query = { ...job.repo, sha, per_page: 100 };
    const { data } = await ask(READ_HISTORY, ({ rest }) => rest.repos.listCommits(query));
    for (const commit of data) parents.set(commit.sha, commit.parents[0]?.sha);
  }
}
