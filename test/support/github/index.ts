// A stand-in for GitHub on a loopback port: one repository, its REST API, the artifact service and a runner.
import { buffer } from "node:stream/consumers";
import { folderWith } from "../files.js";
import { serve } from "../server.js";
import { ACTIONS_BOT, createRepository, FORK_ID, REPOSITORY } from "./repository.js";
import { answerRest } from "./rest.js";
import { createResults, runtimeToken } from "./results.js";
import { runAction } from "./runner.js";

/** What the workflow of `init` grants. */
export const PERMISSIONS = { contents: "read", actions: "read", "pull-requests": "write" };

export async function fakeGitHub(files) {
  const repo = createRepository(files);
  const { answerTwirp, answerBlob } = createResults(repo);
  const tokens = new Map();
  /** `{ when: RegExp, reply, times?, afterActing? }`, matched against "METHOD /path". The reply may be "reset". */
  const faults = [];

  function answer(request) {
    if (request.url.pathname.startsWith("/blobs/")) return answerBlob(request);
    const json = request.body.length > 0 ? JSON.parse(request.body) : undefined;
    if (request.url.pathname.startsWith("/twirp/")) return answerTwirp({ ...request, json });
    return answerRest(repo, { ...request, json, token: tokens.get(request.authorization?.split(" ")[1]) });
  }

  function answerOrFail(request) {
    const line = `${request.method} ${request.url.pathname}`;
    const fault = faults.find(({ when, times }) => times !== 0 && when.test(line));
    if (!fault) return answer(request);
    if (fault.times) fault.times--;
    if (fault.afterActing) answer(request);
    return fault.reply;
  }

  const server = await serve({
    "*": async (request, response) => {
      const { method, headers: sent } = request;
      const url = new URL(request.url, server.origin);
      const reply = answerOrFail({ method, url, authorization: sent.authorization, body: await buffer(request) });
      if (reply === "reset") return response.destroy();
      response.writeHead(reply.status ?? 200, {
        ...(reply.json && { "content-type": "application/json" }),
        ...reply.headers,
      });
      response.end(reply.json ? JSON.stringify(reply.json) : reply.body);
    },
  });

  /** One job of a run: it checks the run's commit out, and runs the Action. */
  async function job(run, { key = "pagebudget", permissions = PERMISSIONS, user = ACTIONS_BOT, ...options } = {}) {
    const token = `ghs_${repo.nextId()}_job_token`;
    const readOnly = Object.fromEntries(Object.keys(permissions).map((scope) => [scope, "read"]));
    tokens.set(token, { user, permissions: run.head_repository_id === FORK_ID ? readOnly : permissions });
    const env = {
      GITHUB_API_URL: server.origin,
      GITHUB_SERVER_URL: "https://github.com",
      GITHUB_REPOSITORY: REPOSITORY.full_name,
      GITHUB_WORKFLOW_REF: `${REPOSITORY.full_name}/.github/workflows/pagebudget.yml@${run.ref}`,
      GITHUB_EVENT_NAME: run.event,
      GITHUB_SHA: run.sha,
      GITHUB_REF: run.ref,
      GITHUB_JOB: key,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      ACTIONS_RESULTS_URL: `${server.origin}/`,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(run),
      ...options.env,
    };
    const workspace = options.workspace ?? folderWith(repo.commits.get(run.sha).files);
    const result = await runAction(workspace, { ...options, env, token, payload: run.payload });
    return { ...result, tokens: [token, env.ACTIONS_RUNTIME_TOKEN] };
  }

  const again = (run) => Object.assign(run, { attempt: run.attempt + 1 });
  const commentsOn = ({ number }) => repo.comments.filter(({ pull }) => pull === number).map(({ body }) => body);
  return { ...repo, faults, requests: server.log, origin: server.origin, job, again, commentsOn };
}
