// What would make a page lighter, and by how much. It reads only the stored record, so any report can ask for it.
import { localNames } from "../budget/diff.js";
import { compareText, sum } from "../common/collections.js";
import { formatBytes, formatValue, shorten } from "../common/format.js";
import { secondsOf } from "../metrics/seconds.js";
import type { Network } from "../model/network.js";
import type { Resource } from "../model/page.js";
import { compression } from "./compression.js";
import { duplicate } from "./duplicate.js";
import { type AdvicePage, applyEdits, type Finding } from "./finding.js";
import { fontFormat } from "./font-format.js";
import { imageFormat } from "./image-format.js";
import { imageSize } from "./image-size.js";
import { importChain } from "./import.js";
import { inlineData } from "./inline-data.js";
import { lazyLoading } from "./lazy-loading.js";
import { minify } from "./minify.js";
import { redirect } from "./redirect.js";

const ADVISERS = [
  compression,
  minify,
  imageSize,
  imageFormat,
  lazyLoading,
  fontFormat,
  duplicate,
  redirect,
  importChain,
  inlineData,
];

/** Advice that saves less than both is left out. */
const WORTHWHILE = { bytes: 2000, seconds: 0.05 };
/** Each item costs a simulation, so of each kind only this many are tried: those that save the most bytes. */
const MOST_OF_A_KIND = 20;
const LONGEST_NAME = 200;
/** About what a slow link carries in one round trip. */
const ROUND_TRIP_BYTES = 30_000;

export interface Weighed extends Finding {
  bytes: number;
}

export interface Advice extends Weighed {
  seconds: number;
}

function bytesSaved({ edits, deferred, resource }: Finding): number {
  return deferred ? resource.bytes : sum(edits, ([before, after]) => before.bytes - (after?.bytes ?? 0));
}

/** Redirects and imports cost round trips. The other kinds can save time only by saving bytes. */
const savesRoundTrips = ({ kind }: Finding): boolean => kind === "redirect" || kind === "import";

/** For ranking before any simulation. */
export const promiseOf = (finding: Weighed): number =>
  finding.bytes + (savesRoundTrips(finding) ? ROUND_TRIP_BYTES : 0);

/** The changes that may be worth making, before any simulation. */
export function findingsFor(page: AdvicePage): Weighed[] {
  // What a third party chooses to load is not the site's to change.
  const foreign = new Set(page.resources.filter(({ thirdParty }) => thirdParty).map(({ url }) => url));
  const local = localNames(page.resources);
  const nameOf = ({ url }: Resource): string => shorten(local(url), LONGEST_NAME);
  return ADVISERS.flatMap((adviser) =>
    adviser(page, nameOf)
      .filter(({ resource }) => !(resource.thirdParty && foreign.has(resource.initiator ?? "")))
      .map((finding) => ({ ...finding, bytes: bytesSaved(finding) }))
      .filter((finding) => finding.bytes >= WORTHWHILE.bytes || savesRoundTrips(finding))
      .sort((a, b) => b.bytes - a.bytes)
      .slice(0, MOST_OF_A_KIND),
  );
}

/** Best first. Each saving is for that change alone. */
export function adviceFor(page: AdvicePage, network: Network, findings = findingsFor(page)): Advice[] {
  if (findings.length === 0) return [];
  const now = secondsOf(page.resources, network);
  return findings
    .map((finding) => {
      const then = secondsOf(applyEdits(page.resources, finding.edits), network);
      return { ...finding, seconds: Math.max(0, now - then) };
    })
    .filter(({ bytes, seconds }) => bytes >= WORTHWHILE.bytes || seconds >= WORTHWHILE.seconds)
    .sort((a, b) => b.seconds - a.seconds || b.bytes - a.bytes || compareText(a.change, b.change));
}

/** One sentence. It holds URLs from the page, which the report must escape. */
export function describeAdvice({ change, bytes, seconds, estimate, deferred }: Advice): string {
  const amounts = [
    bytes > 0 && `${formatBytes(bytes)}${deferred ? " of the initial load" : ""}`,
    seconds >= 0.005 && formatValue("seconds", seconds),
  ];
  return `${change}: saves ${estimate ? "an estimated " : ""}${amounts.filter(Boolean).join(" and ")}.`;
}
