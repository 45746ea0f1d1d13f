// A repository as GitHub keeps it: commits, pull requests, workflow runs and their artifacts.
import { createHash } from "node:crypto";

export const REPOSITORY = { id: 1, full_name: "acme/site", default_branch: "main" };
export const FORK_ID = 2;
export const ACTIONS_BOT = { login: "github-actions[bot]", type: "Bot" };

export function createRepository(files) {
  let lastId = 1000;
  const nextId = () => ++lastId;
  const commits = new Map();
  const branches = {};
  const pulls = [];
  const runs = [];

  /** A commit holds what it `changed`, and all its `files`. */
  function commit(parents, changed = {}) {
    const order = nextId();
    const sha = createHash("sha1").update(String(order)).digest("hex");
    commits.set(sha, { sha, order, parents, files: { ...commits.get(parents[0])?.files, ...changed } });
    return sha;
  }

  /** The commit and all before it, newest first. */
  function log(sha) {
    const seen = new Set([sha]);
    for (const each of seen) for (const parent of commits.get(each).parents) seen.add(parent);
    return [...seen].map((each) => commits.get(each)).sort((a, b) => b.order - a.order);
  }

  function startRun(event, { sha, ref, payload = {}, ...fields }) {
    const run = { id: nextId(), event, attempt: 1, head_sha: sha, head_repository_id: REPOSITORY.id, ...fields };
    runs.push(Object.assign(run, { sha, ref, payload: structuredClone({ ...payload, repository: REPOSITORY }) }));
    return run;
  }

  const onBranch = (event, branch = "main") =>
    startRun(event, { sha: branches[branch], ref: `refs/heads/${branch}`, head_branch: branch });

  function push(changed, branch = "main") {
    branches[branch] = commit([branches[branch] ?? branches.main], changed);
    return onBranch("push", branch);
  }

  function pushToPull(pull, changed) {
    Object.assign(pull.changed, changed);
    pull.head.sha = commit([pull.head.sha], changed);
  }

  function openPull(changed, { fork = false, base = "main", head = `topic-${pulls.length}` } = {}) {
    const sha = branches[base];
    const pull = { number: pulls.length + 1, state: "open", labels: [], fork, changed: {} };
    pulls.push(Object.assign(pull, { base: { ref: base, sha }, head: { ref: head, sha } }));
    pushToPull(pull, changed);
    return pull;
  }

  const mergeCommit = (pull, onto = branches[pull.base.ref]) => commit([onto, pull.head.sha], pull.changed);

  /** It builds a test merge into the branch's tip, while the event still names the base that the pull request had. */
  const onPull = (pull, event = "pull_request") =>
    startRun(event, {
      sha: mergeCommit(pull),
      ref: `refs/pull/${pull.number}/merge`,
      head_sha: pull.head.sha,
      head_branch: pull.head.ref,
      head_repository_id: pull.fork ? FORK_ID : REPOSITORY.id,
      payload: { pull_request: { number: pull.number, base: pull.base, head: pull.head, labels: pull.labels } },
    });

  /** `ahead` is the run of the entry before it in the queue. */
  function enqueue(pull, ahead?) {
    const base_sha = ahead?.sha ?? branches.main;
    const head_branch = `gh-readonly-queue/main/pr-${pull.number}-${base_sha}`;
    const ref = `refs/heads/${head_branch}`;
    const sha = mergeCommit(pull, base_sha);
    const merge_group = { base_ref: "refs/heads/main", base_sha, head_ref: ref, head_sha: sha };
    return startRun("merge_group", { sha, ref, head_branch, payload: { merge_group } });
  }

  function merge(pull) {
    branches[pull.base.ref] = mergeCommit(pull);
    pull.state = "closed";
    return onBranch("push", pull.base.ref);
  }

  /** Hosts such as Vercel deploy a commit, so the run has no ref. */
  const deploy = (sha, environment_url, state = "success") =>
    startRun("deployment_status", {
      sha,
      ref: "",
      head_branch: sha,
      payload: {
        deployment: { sha, ref: sha },
        deployment_status: { state, environment_url, target_url: "http://127.0.0.1:9/log" },
      },
    });

  branches.main = commit([], files);
  const state = { commits, branches, pulls, runs, artifacts: [], comments: [] };
  return { ...state, nextId, log, startRun, onBranch, push, openPull, pushToPull, onPull, enqueue, merge, deploy };
}
