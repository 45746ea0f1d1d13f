// What the main thread and a worker say to each other.
import type { Outcome, PageJob } from "../../engines/outcome.js";
import type { HttpRequest, Reply } from "../../model/http.js";

/** A UserError loses its class on the way, so it travels as its message. */
export type Answer = { reply: Reply } | { refusal: string };

export type ToWorker = { page: number; job: PageJob } | ({ asked: number } & Answer);

export type FromWorker =
  { page: number; outcome: Outcome | undefined } | { page: number; asked: number; request: HttpRequest };
