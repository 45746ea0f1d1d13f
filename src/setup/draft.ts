// The budget file that `init` is putting together, and its text.

import { stringify } from "yaml";
import { plainText, shorten } from "../common/format.js";
import type { DeviceName } from "../model/device.js";
import type { MetricId } from "../model/metric.js";
import type { Network } from "../model/network.js";
import type { EngineName } from "../model/page.js";
import { STAND_IN } from "../net/secrets.js";

export interface Commented<T = string> {
  value: T;
  comment?: string;
}

export interface DraftRule {
  name?: string;
  pages?: string[];
  engine?: EngineName;
  /** Each as it will stand in the file. */
  budgets: Partial<Record<MetricId, string>>;
  comment?: string;
}

export interface Draft {
  /** Where an editor finds the schema. */
  schema?: string;
  /** May hold `${NAME}`. */
  site?: string;
  engine?: Commented<EngineName>;
  devices?: DeviceName[];
  network?: Network;
  firstParty?: string[];
  exclude: Commented[];
  block: Commented[];
  /** Lines that stand above the rules. */
  about: string[];
  rules: DraftRule[];
}

const LONGEST_COMMENT = 110;
const LONGEST_LIST_ON_A_LINE = 90;

// Paths and reasons come from the site, and must stay text: no new key, and no variable.
export const literal = (text: string): string => text.replaceAll("${", () => "$${");
export const scalar = (text: string): string =>
  stringify(text, { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true }).trimEnd();
const remark = (text: string | undefined): string => (text ? ` # ${shorten(plainText(text), LONGEST_COMMENT)}` : "");

/**
 * A page's path, spelt so that the budget file takes it for neither a glob nor a list. Only where the report has
 * masked a secret in it, a star stands for that.
 */
export const asPattern = (path: string): string =>
  path
    .replace(/^[^?]*/, (name) => name.replaceAll("*", "%2A").replace(/,(?=\/|http)/g, "%2C"))
    .replaceAll(STAND_IN, "*");

function listLines(key: string, items: readonly string[] = []): string[] {
  if (items.length === 0) return [];
  if (items.length === 1) return [`${key}: ${scalar(literal(items.join("")))}`];
  const flow = stringify(items.map(literal), { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 });
  if (flow.length <= LONGEST_LIST_ON_A_LINE) return [`${key}: ${flow.trimEnd()}`];
  return commentedLines(
    key,
    items.map((value) => ({ value })),
  );
}

const commentedLines = (key: string, items: Commented[]): string[] =>
  items.length === 0
    ? []
    : [`${key}:`, ...items.map(({ value, comment }) => `  - ${scalar(literal(value))}${remark(comment)}`)];

const section = (key: string, items: Commented[], about: string): string[] => [
  ...(items.some(({ comment }) => comment) ? [`# ${about}`] : []),
  ...commentedLines(key, items),
];

function ruleLines({ name, pages, engine, budgets, comment }: DraftRule): string[] {
  const lines = [
    ...listLines("name", name ? [name] : []),
    ...listLines("pages", pages),
    ...(engine ? [`engine: ${engine}`] : []),
    ...Object.entries(budgets).map(([metric, limit]) => `${metric}: ${limit}`),
  ];
  return [...(comment ? [` ${remark(comment)}`] : []), ...lines.map((line, index) => `  ${index ? " " : "-"} ${line}`)];
}

const networkText = (network: Network): string =>
  typeof network === "string" ? network : `{ down: ${network.down}, up: ${network.up}, rtt: ${network.rtt} }`;

export function draftText(draft: Draft): string {
  const { schema, site, engine, network, about } = draft;
  const heading = [...about.map((line) => `# ${plainText(line)}`), "budgets:"];
  const sections = [
    [
      ...(schema ? [`# yaml-language-server: $schema=${schema}`] : []),
      site ? `site: ${scalar(site)}` : "# site: dist # a folder or a URL",
      ...(engine ? [`engine: ${engine.value}${remark(engine.comment)}`] : []),
      ...listLines("devices", draft.devices),
      ...(network ? [`network: ${networkText(network)}`] : []),
      ...listLines("first-party", draft.firstParty),
    ],
    section("exclude", draft.exclude, "Not checked. Take each out once it is mended."),
    section("block", draft.block, "Not requested, and so not counted. Take each out once it loads."),
    ...draft.rules.map((rule, index) => [...(index ? [] : heading), ...ruleLines(rule)]),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}
