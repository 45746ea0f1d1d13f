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

class ApiError extends UserError {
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

const isRateLimit = (error: unknown): boolean =>
  statusOf(error) === 429 || (statusOf(error) === 403 && /rate limit/i.test(messageOf(error)));

function explain(error: unknown, { to, needs }: Purpose): ApiError {
  const { status, response } = error as Fault;
  const said = messageOf(error)
    .replace(/ - https:\S+$/, "")
    .slice(0, 200);
  // A gateway's error comes as a whole page of HTML.
  const cause = response ? `GitHub answered ${status}${/^\s*(<|$)/.test(said) ? "" : ` (${said})`}` : said;
  let fix = "Run the job again.";
  if (isRateLimit(error)) fix = "Run the job again once the rate limit has been reset.";
  else if (status === 401) fix = 'Check the input "github-token".';
  // A private repository answers 404 to a token that may not see it.
  else if (status === 403 || status === 404) fix = `The job needs the permission "${needs}".`;
  return new ApiError(`Could not ${to}: ${cause.replace(/\.$/, "")}. ${fix}`, status);
}

/** As GitHub's "Best practices for using the REST API" has it. A secondary limit may come with no header. */
function secondsAskedFor(error: unknown): number | undefined {
  const headers = (error as Fault).response?.headers ?? {};
  if (Number(headers["retry-after"]) >= 0) return Number(headers["retry-after"]);
  if (!isRateLimit(error)) return undefined;
  if (headers["x-ratelimit-remaining"] !== "0") return LONGEST_WAIT_SECONDS;
  return Math.max(0, Number(headers["x-ratelimit-reset"]) - Date.now() / 1000);
}

/** Seconds to wait before the next try, or undefined if there is no point in one. */
export function pauseAfter(error: unknown, tries: number): number | undefined {
  const [usual, asked] = [RETRY_SECONDS[tries], secondsAskedFor(error)];
  if (usual !== undefined && asked !== undefined) return asked <= LONGEST_WAIT_SECONDS ? asked : undefined;
  return (statusOf(error) ?? 0) >= 500 ? usual : undefined;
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
          if (error instanceof UserError) throw new ApiError(`Could not ${purpose.to}: ${error.message}`);
          const pause = pauseAfter(error, tries);
          if (pause === undefined) throw explain(error, purpose);
          await sleep(pause * 1000);
        }
      }
    },
  };
}
