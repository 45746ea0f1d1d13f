// What the runner says of this job, through the environment and the event's file.
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { relativePath } from "../common/files.js";

/** The parts of the events' payloads that matter here. */
export interface Payload {
  pull_request?: { number: number; base: { ref: string; sha: string }; head: { sha: string } };
  merge_group?: { base_ref: string; base_sha: string; head_ref: string };
  deployment_status?: { state: string; environment_url?: string };
  repository?: { default_branch?: string };
}

export interface Job {
  event: string;
  payload: Payload;
  sha: string;
  ref: string;
  repo: { owner: string; repo: string };
  /** The workflow's file. */
  workflow: string;
  /** The job's key in the workflow, which the jobs of a matrix share. */
  key: string;
  runId: number;
  attempt: number;
  runUrl?: string;
  temp: string;
  /** Why artifacts cannot be used here, if so. It completes "Artifacts cannot be used …". */
  noArtifacts?: string;
}

function whyNoArtifacts(server: string, env: NodeJS.ProcessEnv): string | undefined {
  // The hosts that @actions/artifact agrees to work with.
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(server).hostname)) return "on GitHub Enterprise Server";
  return env.ACTIONS_RUNTIME_TOKEN && env.ACTIONS_RESULTS_URL ? undefined : "on a runner with no artifact service";
}

export function readJob(env: NodeJS.ProcessEnv): Job {
  const [owner = "", repo = ""] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  const eventFile = env.GITHUB_EVENT_PATH ?? "";
  return {
    event: env.GITHUB_EVENT_NAME ?? "",
    payload: existsSync(eventFile) ? JSON.parse(readFileSync(eventFile, "utf8")) : {},
    sha: env.GITHUB_SHA ?? "",
    ref: env.GITHUB_REF ?? "",
    repo: { owner, repo },
    workflow: /\/workflows\/([^@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1] ?? "",
    key: env.GITHUB_JOB ?? "",
    runId: Number(env.GITHUB_RUN_ID),
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    runUrl: env.GITHUB_RUN_ID && `${server}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID}`,
    temp: env.RUNNER_TEMP || tmpdir(),
    noArtifacts: whyNoArtifacts(server, env),
  };
}

/** A pull request can edit the budget file, so its `${NAME}` must not reach the tokens that the runner gave the Action. */
export const withoutRunnerTokens = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT|ACTIONS)_/i.test(name)));

/** As GitHub names files. An Action's working directory is the workspace. */
export const workspacePath = (file: string): string => relativePath(".", file);
