// What an engine is asked, and what it answers. engines/record.ts turns a Visit into the stored record.
import type { Consent, StorageState } from "./config.js";
import type { Device } from "./device.js";
import type { Hop, Send } from "./http.js";
import type { Behaviour, Content, CssCounts, Discovery, EngineName } from "./page.js";

export interface VisitRequest {
  url: string;
  device: Device;
  send: Send;
  /** Selectors that must each match, to prove that this is the right page. */
  expect: string[];
}

export interface BrowserVisitRequest extends VisitRequest {
  consent: Consent;
  /** For the page's scripts to read. `send` adds these cookies to requests, and keeps them from other origins. */
  storage: StorageState;
  /** Keep the rendered DOM and the request log, for `--dom`. */
  snapshot: boolean;
}

/** One hop, with absolute URLs. The same URL may come twice: the record keeps the first that is in the initial load. */
export type Load = Hop & Discovery;

/** A `preconnect`, or else a `dns-prefetch`. */
export interface ConnectionHint {
  origin: string;
  connects: boolean;
  /** The connection is for requests without credentials. */
  anonymous: boolean;
}

export interface DocumentFacts {
  title: string;
  source: Content;
  /** A script that runs, or an event handler, in the page or in its frames. */
  hasScripts: boolean;
  /** It shows a password field: after scripts ran, if they did. */
  hasLoginForm: boolean;
  /** The selectors of `expect` that matched nothing: after scripts ran, if they did. */
  unmatched: string[];
  css: CssCounts;
  hints?: ConnectionHint[];
}

export interface Snapshot {
  html: string;
  /** `time` is in ms of the page's own clock. */
  requests: { url: string; method: string; time: number }[];
}

export interface Visit {
  engine: EngineName;
  /** The last request of the top frame, after redirects and refreshes. It is among `loads` too. */
  final: Hop;
  /** In an order that does not depend on timing. */
  loads: Load[];
  /** Absent unless `final` is a successful response with HTML. */
  document?: DocumentFacts;
  behaviour?: Behaviour;
  snapshot?: Snapshot;
  /** Where a script moved the address bar to without a request, as single-page apps do. */
  location?: string;
}
