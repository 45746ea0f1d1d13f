// What went wrong with one try, in words that are the same on every run, and what to do next.

import { formatBytes } from "../common/format.js";
import { LimitError } from "../model/errors.js";
import type { Failure, HttpResponse } from "../model/http.js";
import { LIMITS } from "../model/limits.js";
import { DeadlineError } from "./exchange.js";

export interface Fault {
  failure: Failure;
  /** `refused` and `unreachable` are true of the whole host. `silent` and `final` would only happen again. */
  kind: "refused" | "unreachable" | "silent" | "final" | "passing";
  /** What the server asked for, in ms. */
  retryAfter?: number;
}

const fault = (kind: Fault["kind"], message: string): Fault => ({ kind, failure: { kind: "failure", message } });

export function faultOfError(error: unknown, connected: boolean, timeout: number): Fault {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (error instanceof LimitError) return fault("final", message);
  if (code === "UND_ERR_HEADERS_OVERFLOW")
    return fault("final", `has headers over the limit of ${formatBytes(LIMITS.headerBytes)}`);
  if (code === "UND_ERR_INVALID_ARG") return fault("final", `could not be requested: ${message}`);
  if (connected) {
    if (error instanceof DeadlineError)
      return fault("silent", `did not finish within the limit of ${timeout} s (http.timeout)`);
    return fault("passing", "was cut short, or arrived damaged");
  }
  if (code === "ECONNREFUSED") return fault("refused", "cannot be reached: nothing is listening at that address");
  if (code === "ENOTFOUND") return fault("unreachable", "cannot be reached: its host name was not found");
  if (/CERT|SELF_SIGNED|UNABLE_TO_/.test(code)) {
    return fault(
      "unreachable",
      `has a certificate that is not trusted (${code}; NODE_EXTRA_CA_CERTS adds an authority)`,
    );
  }
  if (error instanceof DeadlineError || code === "UND_ERR_CONNECT_TIMEOUT")
    return fault("unreachable", "cannot be reached: connecting timed out");
  if (/^E(NET|HOST)UNREACH$/.test(code)) return fault("unreachable", "cannot be reached: there is no route to it");
  return fault("passing", `cannot be reached (${code === "UND_ERR_ABORTED" ? message : code || message})`);
}

/** 5xx and 429 say nothing of what the resource weighs. Nor does 408, a request that the server gave up on. */
export function faultOfResponse(response: HttpResponse): Fault | undefined {
  const { status, headers } = response;
  if (status < 500 && status !== 429 && status !== 408) return undefined;
  const asked = headers["retry-after"] ?? "";
  const retryAfter = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return {
    kind: "passing",
    failure: { kind: "failure", message: `answers ${status}`, response },
    retryAfter: retryAfter || undefined,
  };
}
