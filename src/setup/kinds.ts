// Sorts a site's pages into a few kinds, so that one heavy page does not set the budget for all.
import { compareText, groupBy, sum } from "../common/collections.js";
import { withoutQueryOrFragment } from "../model/http.js";
import { type EngineName, heaviestFirst, type Page } from "../model/page.js";
import { byPath, pathsOf } from "../model/report.js";
import { canonicalPath, isUrl, pathMatcher } from "../site/paths.js";
import { asPattern } from "./draft.js";
import { ANY_LANGUAGE, withoutLanguages } from "./languages.js";

export interface Kind {
  /** The first kind has neither: it takes the pages that no later one does. */
  name?: string;
  patterns?: string[];
  /** Where it is not the file's. */
  engine?: EngineName;
  pages: Page[];
}

const MOST_KINDS = 6;
const MOST_LISTS = 3;
const MOST_LISTED = 6;
/** The pages of a list share one limit, so the heaviest is at most this many times the lightest. */
const WIDEST_LIST = 2;
const MOST_FOLDERS = 60;
const DEEPEST_FOLDER = 3;
/** A rule must earn its lines: as much as a fifth off the limit of one page, or of one page in twenty. */
const LEAST_GAIN = Math.log(1.25);
const SHARE_THAT_GAINS = 0.05;
/** A folder also covers the pages to come, so it is preferred to a list. */
const WORTH_OF_A_LIST = 0.6;
/** Below this, differences in size are not worth a rule. */
const NEGLIGIBLE_BYTES = 5000;

interface Candidate {
  /** A list of pages has none. */
  name?: string;
  patterns: string[];
  /** The deeper rule stands later, and wins. A list is the deepest. */
  depth: number;
  members: Set<Page>;
}

const patternOf = (path: string): string => asPattern(path).replace(ANY_LANGUAGE, "/*/");
const weightOf = ({ metrics }: Page): number => (metrics.bytes ?? 0) + NEGLIGIBLE_BYTES;
const byWeight = (a: Page, b: Page): number => heaviestFirst(a, b) || byPath(a, b);

/** The folders that a path is in, from the top: `/a/`, `/a/b/`. */
export function foldersOf(path: string): string[] {
  if (isUrl(path) || /\*|%2A|%7B/i.test(asPattern(path))) return [];
  const names = withoutQueryOrFragment(path).split("/").slice(1, -1);
  return names.map((_, index) => `/${names.slice(0, index + 1).join("/")}/`);
}

function folderCandidates(pages: Page[]): Candidate[] {
  const byFolder = groupBy(
    pathsOf(pages).flatMap((path) => foldersOf(path).slice(0, DEEPEST_FOLDER)),
    (folder) => folder,
  );
  return [...byFolder]
    .filter(([folder, inside]) => inside.length > 1 && folder !== ANY_LANGUAGE)
    .sort(([a, inA], [b, inB]) => inB.length - inA.length || compareText(a, b))
    .slice(0, MOST_FOLDERS)
    .map(([folder]) => ({
      name: canonicalPath(folder.replace(ANY_LANGUAGE, "/")).replace(/^\/|[$%\p{C}]/gu, ""),
      patterns: [`${patternOf(folder)}**`],
      depth: folder.split("/").length,
      members: new Set(pages.filter(({ path }) => path.startsWith(folder))),
    }));
}

/** The heaviest page of a group, the heaviest two, and so on up to half, where the rest are clearly lighter. */
function listCandidates(group: Page[]): Candidate[] {
  const sorted = group.toSorted(byWeight);
  const heaviest = sorted[0] ? weightOf(sorted[0]) : 0;
  const paths = pathsOf(sorted.filter((page) => weightOf(page) * WIDEST_LIST >= heaviest));
  return paths.slice(0, Math.min(MOST_LISTED, pathsOf(group).length / 2)).flatMap((_, index) => {
    const listed = paths.slice(0, index + 1).sort(compareText);
    const members = new Set(group.filter(({ path }) => listed.includes(path)));
    const next = sorted.find((page) => !members.has(page));
    if (!next || Math.log(heaviest / weightOf(next)) < LEAST_GAIN) return [];
    return { patterns: listed.map(patternOf), depth: Number.MAX_SAFE_INTEGER, members };
  });
}

const inOrder = (chosen: Candidate[]): Candidate[] => chosen.toSorted((a, b) => a.depth - b.depth);

/** The pages that no rule takes, then each rule's. */
function split(pages: Page[], takes: ((page: Page) => boolean)[]): Page[][] {
  const groups = groupBy(pages, (page) => takes.findLastIndex((test) => test(page)));
  return [-1, ...takes.keys()].map((index) => groups.get(index) ?? []);
}

const groupsOf = (pages: Page[], chosen: Candidate[]): Page[][] =>
  split(
    pages,
    inOrder(chosen).map(
      ({ members }) =>
        (page) =>
          members.has(page),
    ),
  );

/** The sum of the logarithms of every page's limit. It falls as limits come nearer to their pages. */
const slackOf = (groups: Page[][]): number =>
  sum(groups, (group) =>
    group.length ? group.length * Math.log(group.reduce((most, page) => Math.max(most, weightOf(page)), 1)) : Infinity,
  );

function chooseRules(pages: Page[]): Candidate[] {
  const pathCount = pathsOf(pages).length;
  const leastGain = LEAST_GAIN * Math.max(pages.length / pathCount, pages.length * SHARE_THAT_GAINS);
  const folders = folderCandidates(pages);
  const chosen: Candidate[] = [];
  while (chosen.length + 1 < Math.min(MOST_KINDS, Math.ceil(pathCount / 2))) {
    const groups = groupsOf(pages, chosen);
    const slack = slackOf(groups);
    const mayList = chosen.filter(({ name }) => name === undefined).length < MOST_LISTS;
    const [best] = [...folders, ...(mayList ? groups.flatMap(listCandidates) : [])]
      .map((candidate) => {
        const gain = slack - slackOf(groupsOf(pages, [...chosen, candidate]));
        return { candidate, gain: candidate.name === undefined ? gain * WORTH_OF_A_LIST : gain };
      })
      .filter(({ gain }) => gain >= leastGain)
      .sort((a, b) => b.gain - a.gain);
    if (!best) break;
    chosen.push(best.candidate);
  }
  // A later choice may have taken away the pages for which an earlier one was made.
  const kept = chosen.reduce((rules, rule) => {
    const others = rules.filter((other) => other !== rule);
    return slackOf(groupsOf(pages, others)) - slackOf(groupsOf(pages, rules)) < leastGain ? others : rules;
  }, chosen);
  return inOrder(kept);
}

function takerOf(patterns: string[]): (page: Page) => boolean {
  const matches = pathMatcher(patterns);
  return ({ path }) => matches(path);
}

/** Only the pages of `basis` decide what kinds there are. */
export function kindsOf(pages: Page[], basis = pages): Kind[] {
  const rules = chooseRules(withoutLanguages(basis));
  // The patterns have the last word: `/blog/**` also takes /blog.html.
  const takers = rules.map(({ patterns }) => takerOf(patterns));
  const kinds = split(pages, takers).map((group, index) => ({
    name: rules[index - 1]?.name,
    patterns: rules[index - 1]?.patterns.filter((pattern) => group.some(takerOf([pattern]))),
    pages: group,
  }));
  const [first, ...others] = kinds.filter((kind) => kind.pages.length > 0);
  return first ? [{ pages: first.pages }, ...others] : [];
}
