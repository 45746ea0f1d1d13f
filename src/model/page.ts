// The record of a page, as the JSON report stores it. Both engines make the same one, and every metric, diff and
// piece of advice is a function of it. An optional field is absent when it has nothing to say.
import type { DeviceName } from "./device.js";
import type { Protocol, ResourceType, Withheld } from "./http.js";
import type { Metrics } from "./metric.js";

export type EngineName = "static" | "browser";

/** Chromium's request priorities. */
export type Priority = "highest" | "high" | "medium" | "low" | "lowest";

/** How a request came about: its edge in the request graph. */
export interface Discovery {
  type: ResourceType;
  /** The URL of the response that led to it. Only the page's first request has none. */
  initiator?: string;
  /**
   * What the browser must have before it can ask:
   * - `navigation`: nothing, or for a refresh or a script's redirect, the document before.
   * - `redirect`, `header`: the initiator's headers.
   * - `markup`: the initiator up to `offset`. The preload scanner finds these, even while a script blocks the parser.
   * - `element`: the parser at `offset`, so past the scripts before it. Frames, objects, media and SVG references.
   * - `import`: the whole initiator, a stylesheet or a module.
   * - `style`: a computed style, so all the stylesheets that block rendering. Backgrounds and fonts.
   * - `script`: the initiator has run. It is a script, or a document for an inline script.
   */
  cause: "navigation" | "redirect" | "header" | "markup" | "element" | "import" | "style" | "script";
  /** The tag or CSS rule, for people: `<img srcset>`, `.hero { background-image }`. */
  via?: string;
  /** Where in the initiator's text it is named, in characters. For `style`, where the element stands in its document. */
  offset?: number;
  priority: Priority;
  /** A stylesheet that holds up rendering and later scripts, or a script that holds up the parser. */
  blocks?: "render" | "parser";
  /** It is named after the document's `<body>` began. */
  inBody?: true;
  /** It is asked for without credentials, which takes a connection of its own. */
  anonymous?: true;
  /** `lazy` and `icon` are outside the initial load. `prefetch` is for another page. */
  stage?: "lazy" | "icon" | "prefetch";
  /** It was requested only once the visitor had answered a consent dialog. */
  afterConsent?: true;
  /** For `<img>`: its largest box on the page and its nearest distance from the top, in CSS pixels, where known. */
  shown?: { width?: number; height?: number; top?: number };
}

/** One for each URL and status. In a folder, `url` and `initiator` are paths. */
export interface Resource extends Discovery, BodyFacts {
  url: string;
  status: number;
  bytes: number;
  decodedBytes: number;
  thirdParty?: true;
  protocol: Protocol;
  /** What came in place of a script, stylesheet, image or font: a host's fallback `page`, or a 3xx that leads `nowhere`. */
  substitute?: "page" | "nowhere";
  /** Its Content-Encoding. */
  encoding?: string;
  /** What a hint in the page began early for it. */
  headStart?: "lookup" | "connection";
}

/** What advice needs to know of a body, noted before the body is dropped. */
export interface BodyFacts {
  /** Equal for equal content. */
  digest?: string;
  /** For text that was served uncompressed: its size with gzip. */
  gzipBytes?: number;
  /** For a raster image or a font: `png`, `ttf` and so on, by its content. */
  format?: string;
  /** For a raster image. */
  pixels?: { width: number; height: number };
  /** For a document, stylesheet or script with large `data:` URLs: the bytes on the wire that they take. */
  inlineDataBytes?: number;
  /** For a script whose lines are as short as a person writes them. */
  unminified?: true;
}

/** A request with no weight: it was withheld on purpose, or it `failed`, and then the page's totals are too low. */
export interface Uncounted extends Pick<Discovery, "type" | "initiator" | "afterConsent"> {
  url: string;
  reason: Withheld["reason"] | "failed";
  message?: string;
  thirdParty?: true;
}

export const BUCKETS = [
  "text",
  "markup",
  "comments",
  "json-ld",
  "inline-scripts",
  "script-tags",
  "inline-styles",
  "style-tags",
] as const;

/** UTF-8 bytes. They sum to the document's size. */
export type Buckets = Record<(typeof BUCKETS)[number], number>;

/** What a document's source, or its rendered DOM, is made of. */
export interface Content {
  buckets: Buckets;
  /** The body's lines of text, as `ajax` counts them. */
  lines: number;
}

export interface CssCounts {
  rules: number;
  selectors: number;
  declarations: number;
  important: number;
  /** Distinct values. */
  colors: number;
  fontSizes: number;
}

export interface Popover {
  /** A selector for people: `div#newsletter.modal`. */
  element: string;
  trigger: "load" | "scroll" | "exit";
  /** The start of its text. */
  text: string;
  asksConsent?: true;
}

/** What only running the scripts shows. */
export interface Behaviour {
  rendered: Content;
  /** Absent when the rendered DOM came from a saved file. */
  popovers?: Popover[];
  /** What the visitor did with a consent dialog, if there was one. */
  consent?: "accepted" | "rejected" | "ignored";
  /** The page kept growing, and scrolling stopped at the stated length. */
  endless?: true;
}

export interface Company {
  name: string;
  kind: "tracker" | "ad";
  /** It was contacted before any consent was given. */
  beforeConsent: boolean;
}

export interface PageRecord {
  /** As asked, less any credentials. In a folder, the path. */
  url: string;
  path: string;
  device: DeviceName;
  engine: EngineName;
  /** False when the totals are only a lower bound: see `scriptsNotRun`, and `uncounted` for what failed. */
  complete: boolean;
  /** The static engine met scripts: because the user `chose` it, or because `auto` found no browser. */
  scriptsNotRun?: "chosen" | "no-browser";
  /** Where redirects led, if elsewhere. */
  finalUrl?: string;
  title: string;
  /** It has scripts, and next to no text of its own. */
  appShell?: true;
  source: Content;
  /** Absent when the page has scripts and they were not run. */
  behaviour?: Behaviour;
  css: CssCounts;
  companies: Company[];
  /** Sorted by URL and status. */
  resources: Resource[];
  uncounted: Uncounted[];
}

export interface Page extends PageRecord {
  metrics: Metrics;
}

export const isInitial = ({ stage }: Discovery): boolean => stage !== "lazy" && stage !== "icon";

/** Completes the sentence "<URL> …", for a resource that is not the file that was asked for. */
export function faultOf({ status, substitute }: Resource): string | undefined {
  if (substitute === "page") return "answers with an HTML page";
  return status >= 400 || substitute ? `answers ${status}` : undefined;
}

/** The requests that got no whole answer, so that their weight is unknown. */
export const failuresOf = ({ uncounted }: Pick<PageRecord, "uncounted">): Uncounted[] =>
  uncounted.filter(({ reason }) => reason === "failed");

export const hadOutage = (page: Pick<PageRecord, "uncounted">): boolean => failuresOf(page).length > 0;

export const heaviestFirst = (a: Page, b: Page): number => (b.metrics.bytes ?? 0) - (a.metrics.bytes ?? 0);
