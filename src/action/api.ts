// GitHub's API, with errors that say what to do. The client is loaded on first use.
import { setTimeout as sleep } from "node:timers/promises";
import type { getOctokit } from "@actions/github";
import { messageOf, UserError } from "../model/errors.js";
import type { Job } from "./job.js";

export type Octokit = ReturnType<typeof getOctokit>;

export interface Purpose {
  /** Completes "Could not …". */
  to: string;
  /** As a workflow's `permissions` grants it. */
  needs: string;
}

export interface Api {
  job: Job;
  token: string;
  /** Runs `call`, and runs it again if GitHub has a passing fault. Throws ApiError. */
  ask<T>(purpose: Purpose, call: (octokit: Octokit) => Promise<T>): Promise<T>;
}

export class ApiError extends UserError {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

const RETRY_SECONDS = [1, 3];
const LONGEST_WAIT_SECONDS = 60;
const TIMEOUT_MS = 60_000;

/** Octokit's errors. One for a broken connection has status 500 and no response. */
interface Fault {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

export const statusOf = (error: unknown): number | undefined => (error as Fault).status;

function explain(error: unknown, { to, needs }: Purpose): ApiError {
  const { status, response } = error as Fault;
  const said = messageOf(error)
    .replace(/ - https:\S+$/, "")
    .slice(0, 200);
  const cause = response ? `GitHub answered ${status} (${said})` : said;
  let fix = "Run the job again.";
  if (status === 429 || /rate limit/i.test(said)) fix = "Run the job again once the rate limit has been reset.";
  else if (status === 401) fix = 'Check the input "github-token".';
  // A private repository answers 404 to a token that may not see it.
  else if (status === 403 || status === 404) fix = `The job needs the permission "${needs}".`;
  return new ApiError(`Could not ${to}: ${cause.replace(/\.$/, "")}. ${fix}`, status);
}

/** Seconds to wait before the next try, or undefined if there is no point in one. */
function pauseAfter(error: unknown, tries: number): number | undefined {
  const { status = 0, response } = error as Fault;
  const usual = RETRY_SECONDS[tries];
  const asked = Number(response?.headers["retry-after"]);
  if (usual !== undefined && asked >= 0) return asked <= LONGEST_WAIT_SECONDS ? asked : undefined;
  return status >= 500 ? usual : undefined;
}

async function connect(token: string): Promise<Octokit> {
  const octokit = (await import("@actions/github")).getOctokit(token, { userAgent: "pagebudget" });
  octokit.hook.before("request", (options) => {
    options.request.signal = AbortSignal.timeout(TIMEOUT_MS);
  });
  return octokit;
}

export function openApi(job: Job, token = ""): Api {
  let client: Promise<Octokit> | undefined;
  return {
    job,
    token,
    async ask(purpose, call) {
      if (!token) throw new ApiError(`Could not ${purpose.to}: the input "github-token" is empty. Leave it unset.`);
      client ??= connect(token);
      for (let tries = 0; ; tries++) {
        try {
          return await call(await client);
        } catch (error) {
          const pause = pauseAfter(error, tries);
          if (pause === undefined) throw explain(error, purpose);
          await sleep(pause * 1000);
        }
      }
    },
  };
}
