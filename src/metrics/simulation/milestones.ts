// The plan of a load: what must have happened before each request. It holds no state, so it serves for many loads.
import type { Node } from "./graph.js";

/** It happens once, when all that it needs has happened. */
export interface Milestone {
  needs: number;
  leadsTo: Milestone[];
  /** The request that it sets off. */
  discovers: Request | undefined;
}

export interface Request {
  node: Node;
  discovered: Milestone;
  /** What its arrival brings about, by the share of the body that has come. 0 is the headers. */
  marks: { share: number; milestone: Milestone }[];
  /** It has come, with its redirects and imports. They all share this milestone and the next. */
  loaded: Milestone;
  /** For a script: it has run. */
  ran: Milestone;
  /** The document that it is for, or that it is. */
  document: Parser | undefined;
  /** For the page's document: the requests that its hints prepare for. */
  hinted: Node[] | undefined;
}

export interface Parser {
  /** The parser has reached the body. */
  body: Milestone;
  /** The requests that wait for the parser or hold it up. */
  steps: { request: Request; waits: boolean }[];
}

export function link(earlier: Milestone, later: Milestone): void {
  earlier.leadsTo.push(later);
  later.needs++;
}

export function after(...needed: Milestone[]): Milestone {
  const milestone: Milestone = { needs: 0, leadsTo: [], discovers: undefined };
  for (const earlier of needed) link(earlier, milestone);
  return milestone;
}

export function received({ marks }: Request, share: number): Milestone {
  const last = marks.at(-1);
  if (last?.share === share) return last.milestone;
  const milestone = after();
  marks.push({ share, milestone });
  return milestone;
}

/** Text is taken to compress evenly. With no offset, all of it. */
export const receivedUpTo = (request: Request, offset = Number.POSITIVE_INFINITY): Milestone =>
  received(request, Math.min(1, offset / Math.max(1, request.node.resource.decodedBytes)));
