// Every check that did not pass, the gravest last, where the eye lands when the run ends.
import { groupBy } from "../../model/collections.js";
import type { Check, Report, Status } from "../../model/report.js";
import { explanations } from "../causes.js";
import { formatList, plainText, plural } from "../format.js";
import { describeCheck, pageLabel, severity } from "../wording.js";
import type { Screen } from "./table.js";

const MARKS = [
  { status: "skip", word: "skip", color: "cyan", most: 10 },
  { status: "warn", word: "warn", color: "yellow", most: 10 },
  { status: "fail", word: "FAIL", color: "red", most: 25 },
  { status: "error", word: "ERROR", color: "red", most: 25 },
] as const satisfies { status: Status; word: string; color: string; most: number }[];

/** Pages that say the same thing are one entry. */
const sayingOf = (check: Check): string => (check.status === "skip" && check.reason) || describeCheck(check);

export function checkList(report: Report, { colors }: Screen): string[][] {
  const explain = explanations(report);
  const byStatus = groupBy(report.checks, ({ status }) => status);
  const told = new Set<string>();
  return MARKS.flatMap(({ status, word, color, most }) => {
    const groups = [
      ...groupBy(
        (byStatus.get(status) ?? []).toSorted((a, b) => severity(b) - severity(a)),
        sayingOf,
      ),
    ];
    const entries = groups.slice(0, most).map(([saying, checks]) => {
      const pages = [...new Set(checks.map((check) => pageLabel(report, check)))];
      const skipped =
        status === "skip" ? formatList([...new Set(checks.flatMap(({ metric }) => metric ?? []))], 6) : "";
      const { causes, advice } = explain(checks[0] as Check);
      const fresh = advice.filter((item) => !told.has(item) && told.add(item));
      return [
        `${colors[color](colors.bold(word))} ${colors.bold(plainText(formatList(pages)))}`,
        `  ${skipped && `${skipped}: `}${plainText(saying)}`,
        ...causes.map((cause) => `    - ${plainText(cause)}`),
        ...fresh.map((item) => `    ${colors.green("Advice:")} ${plainText(item)}`),
      ];
    });
    const hidden = groups.slice(most).flatMap(([, checks]) => checks).length;
    return hidden > 0
      ? [...entries, [`${colors[color](word)} ${plural(hidden, "more check")}: --html and --junit list them all.`]]
      : entries;
  });
}
