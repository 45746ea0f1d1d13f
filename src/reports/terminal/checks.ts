// Every check that did not pass, the gravest last, where the eye lands when the run ends.
import { groupBy } from "../../common/collections.js";
import { formatList, plainText, plural } from "../../common/format.js";
import type { Check, Report, Status } from "../../model/report.js";
import { explanations } from "../causes.js";
import { describeCheck, pageLabel, severity, splitReason } from "../wording.js";
import type { Screen } from "./table.js";

const MARKS = [
  { status: "skip", word: "skip", color: "cyan", most: 10 },
  { status: "warn", word: "warn", color: "yellow", most: 10 },
  { status: "fail", word: "FAIL", color: "red", most: 25 },
  { status: "error", word: "ERROR", color: "red", most: 25 },
] as const satisfies { status: Status; word: string; color: string; most: number }[];

/** Pages that say the same thing are one entry. */
const sayingOf = (check: Check): string => (check.status === "skip" && check.reason) || describeCheck(check);

interface Entry {
  pages: string;
  lines: string[];
  /** What follows from a resource's fault, which is said once for all that share it. */
  consequence?: string;
}

export function checkList(report: Report, { colors }: Screen): string[][] {
  const explain = explanations(report);
  const byStatus = groupBy(report.checks, ({ status }) => status);
  const told = new Set<string>();

  function entryOf([saying, checks]: [string, Check[]]): Entry {
    const first = checks[0] as Check;
    const pages = plainText(formatList([...new Set(checks.map((check) => pageLabel(report, check)))]));
    if (first.resource) {
      const { fault, consequence } = splitReason(saying);
      return { pages, lines: [`  ${plainText(fault)}`], consequence };
    }
    const metrics = first.status === "skip" ? [...new Set(checks.flatMap(({ metric }) => metric ?? []))] : [];
    const { causes, advice } = explain(first);
    const fresh = advice.filter((item) => !told.has(item) && told.add(item));
    const lines = [
      `  ${metrics.length > 0 ? `${formatList(metrics, 6)}: ` : ""}${plainText(saying)}`,
      ...causes.map((cause) => `    - ${plainText(cause)}`),
      ...fresh.map((item) => `    ${colors.green("Advice:")} ${plainText(item)}`),
    ];
    return { pages, lines };
  }

  const linesOf = (entries: Entry[]): string[] =>
    [...groupBy(entries, ({ consequence }) => consequence)].flatMap(([consequence, alike]) => [
      ...alike.flatMap(({ lines }) => lines),
      ...(consequence ? [colors.dim(`    ${alike.length > 1 ? "For each: " : ""}${plainText(consequence)}`)] : []),
    ]);

  return MARKS.flatMap(({ status, word, color, most }) => {
    const worstFirst = (byStatus.get(status) ?? []).toSorted((a, b) => severity(b) - severity(a));
    const groups = [...groupBy(worstFirst, sayingOf)];
    const sections = [...groupBy(groups.slice(0, most).map(entryOf), ({ pages }) => pages)].map(([pages, entries]) => [
      `${colors[color](colors.bold(word))} ${colors.bold(pages)}`,
      ...linesOf(entries),
    ]);
    const hidden = groups.slice(most).flatMap(([, checks]) => checks).length;
    return hidden > 0
      ? [...sections, [`${colors[color](word)} ${plural(hidden, "more check")}: --html and --junit list them all.`]]
      : sections;
  });
}
