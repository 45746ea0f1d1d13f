// The limits on one page, each with its one wording.
import { LimitError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import { formatBytes, formatNumber } from "./format.js";

const EXCESS = {
  parsedBytes: "A document, stylesheet or module has more than #",
  markupDepth: "Its tags are nested more than # deep",
  strayTagSearches: "Its end tags that close nothing, times their depth, come to more than #",
  elementsPerPage: "It has more than # elements",
  loadingTags: "A document has more than # images, scripts, links and similar tags",
  frameDepth: "Its frames are nested more than # deep",
  framesPerPage: "It has more than # frames",
  importDepth: "Its stylesheets or SVG files refer to one another more than # deep",
  stylesheetsPerDocument: "It has more than # stylesheets, imports included",
  variableTokens: "Its CSS variables expand to a value of more than # tokens",
  styleSteps: "Its CSS takes more than # steps to apply",
  policiesPerDocument: "A document has more than # security or referrer policies",
  moduleDepth: "Its modules import one another more than # deep",
  redirects: "It refreshes to another address more than # times in a row",
  requestsPerPage: "It makes more than # requests",
  decodedBytesPerPage: "It loads more than #, decompressed",
};

const BLOCKING_HELPS: string[] = ["requestsPerPage", "decodedBytesPerPage"];

/** Refuses the page if `count` is past the limit. */
export function enforce(limit: keyof typeof EXCESS, count: number): void {
  if (count <= LIMITS[limit]) return;
  const figure = (limit.includes("Bytes") ? formatBytes : formatNumber)(LIMITS[limit]);
  const fix = BLOCKING_HELPS.includes(limit) ? " Leave some out with `block`." : "";
  throw new LimitError(`${EXCESS[limit].replace("#", figure)} (the limit ${limit}).${fix}`);
}
