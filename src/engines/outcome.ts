// One page on one device, from plain data to plain data, so that a worker thread can take it.
import { computeMetrics } from "../metrics/index.js";
import type { EngineChoice } from "../model/config.js";
import type { Device } from "../model/device.js";
import { LimitError, UserError } from "../model/errors.js";
import type { Send } from "../model/http.js";
import type { Network } from "../model/network.js";
import type { Content, Page } from "../model/page.js";
import type { Unmeasured } from "../model/report.js";
import type { LeftOut, Target } from "../model/site.js";
import type { Visit } from "../model/visit.js";
import { askedUrl, recordOf } from "./record.js";
import { type Rejection, rejectionOf } from "./rejection.js";
import { visitStatically } from "./static/index.js";

export interface PageJob {
  target: Target;
  device: Device;
  engine: EngineChoice;
  hasBrowser: boolean;
  expect: string[];
  /** Under `check`, a page that ends somewhere else is an error. */
  strict: boolean;
  firstParty: string[];
  network: Network;
  /** From a saved DOM. */
  rendered?: Content;
}

export type Outcome = { page: Page } | { unmeasured: Unmeasured } | { leftOut: LeftOut };

function rejected({ target, device }: PageJob, { kind, reason }: Rejection): Outcome {
  const { path } = target;
  return kind === "left-out"
    ? { leftOut: { path, reason } }
    : { unmeasured: { url: askedUrl(target), path, device: device.name, kind, reason } };
}

export async function outcomeOf(job: PageJob, visit: Visit): Promise<Outcome> {
  const rejection = rejectionOf(visit, job);
  const { failure } = job.target;
  if (failure && (!rejection || rejection.kind === "left-out")) {
    const reason = `While pages were being found, this one ${failure}, so those that it links to may be missing. Run again.`;
    return rejected(job, { kind: "unreachable", reason });
  }
  if (rejection || !visit.document)
    return rejected(job, rejection ?? { kind: "not-html", reason: "The page is not HTML." });
  const record = await recordOf(visit, visit.document, job);
  return { page: { ...record, metrics: computeMetrics(record, job.network) } };
}

/** What stops one page does not stop the others. */
export function outcomeOfError(job: PageJob, error: unknown): Outcome {
  if (error instanceof UserError)
    return rejected(job, { kind: error instanceof LimitError ? "limit" : "browser", reason: error.message });
  return rejected(job, {
    kind: "internal",
    reason: `pagebudget failed on this page, which is a fault in pagebudget: ${String(error)}`,
  });
}

/** Undefined when the page has scripts that a browser is there to run. */
export async function staticOutcome(job: PageJob, send: Send): Promise<Outcome | undefined> {
  const stopAtScripts = job.engine === "auto" && job.hasBrowser;
  try {
    const visit = await visitStatically(
      { url: job.target.url, device: job.device, send, expect: job.expect },
      { stopAtScripts },
    );
    return stopAtScripts && visit.document?.hasScripts ? undefined : await outcomeOf(job, visit);
  } catch (error) {
    return outcomeOfError(job, error);
  }
}
