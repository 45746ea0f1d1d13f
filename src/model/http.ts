export const RESOURCE_TYPES = ["document", "script", "stylesheet", "image", "font", "media", "other"] as const;
export type ResourceType = (typeof RESOURCE_TYPES)[number];

export type Protocol = "http/1.1" | "h2";

/** One hop. Header names are lower case, and the URL has no fragment. */
export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: Uint8Array;
  type: ResourceType;
}

/** May be shared between pages, so it is never changed. */
export interface HttpResponse {
  kind: "response";
  status: number;
  /** Lower-case names. Repeated headers are joined with ", ". Set-Cookie is kept apart. */
  headers: Record<string, string>;
  setCookie: string[];
  /** Decompressed. Of audio and video, only the start. */
  body: Uint8Array;
  /** The body's size on the wire. */
  bytes: number;
  /** A hash of `body`: the key for whatever is worked out from it once a run. */
  digest: string;
  protocol: Protocol;
}

/** A request that was left unmade on purpose, so that it weighs nothing. */
export interface Withheld {
  kind: "withheld";
  /** `blocked` by the user; `forbidden`, a private address or a scheme; a tracker's `beacon`; a `socket`. */
  reason: "blocked" | "forbidden" | "beacon" | "socket";
}

/** No whole answer came, even after retries, so the weight is unknown. 5xx and 429 end here too. */
export interface Failure {
  kind: "failure";
  /** Completes the sentence "<URL> …". It is the same on every run. */
  message: string;
  /** The server's last answer, if it gave a whole one. */
  response?: HttpResponse;
}

export type Reply = HttpResponse | Withheld | Failure;

/**
 * One page's way to the network, for either engine: one hop, no cookie jar. Credentials, blocking, retries,
 * sharing, the cache and folders are behind it. It rejects only with a LimitError.
 */
export type Send = (request: HttpRequest) => Promise<Reply>;

export interface Hop {
  url: string;
  reply: Reply;
}

export const isOk = (reply: Reply): reply is HttpResponse =>
  reply.kind === "response" && reply.status >= 200 && reply.status < 300;

/** The server's last whole answer, also where that counts as a failure. */
export const responseIn = (reply: Reply): HttpResponse | undefined =>
  reply.kind === "response" ? reply : reply.kind === "failure" ? reply.response : undefined;

/** A page lists each of these once. */
export const hopKey = ({ url, reply }: Hop): string =>
  `${url} ${reply.kind === "response" ? reply.status : reply.kind}`;

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export const isRedirect = ({ status, headers }: HttpResponse): boolean =>
  REDIRECTS.has(status) && headers.location !== undefined;

/** The Content-Type in lower case and with no parameters, or "". Of several, the last holds. */
export const mimeTypeOf = ({ headers }: HttpResponse): string =>
  (/^(?:.*,)?\s*([^\s;,/]+\/[^\s;,]+)/.exec(headers["content-type"] ?? "")?.[1] ?? "").toLowerCase();

/** Where a hop redirects to, with no fragment or credentials, if it does. */
export function redirectTarget({ url, reply }: Hop): string | undefined {
  if (reply.kind !== "response" || !isRedirect(reply)) return undefined;
  const { location = "" } = reply.headers;
  if (!URL.canParse(location, url)) return undefined;
  return asChromiumWrites(Object.assign(new URL(location, url), { hash: "", username: "", password: "" }).href);
}

/** Chromium escapes two more characters in a path than the URL standard does. */
export const asChromiumWrites = (href: string): string =>
  href.replace(/^https?:[^?#]*[|^][^?#]*/, (path) => path.replace(/[|^]/g, encodeURIComponent));

export const isHttp = (url: string): boolean => url.startsWith("http:") || url.startsWith("https:");

export const withoutFragment = (url: string): string => url.split("#", 1).join("");
export const withoutQuery = (url: string): string => url.split("?", 1).join("");
export const withoutQueryOrFragment = (url: string): string => withoutQuery(withoutFragment(url));
