import { plainText, plural } from "../../common/format.js";
import { pathsOf, type Report, resultOf } from "../../model/report.js";
import { remarks, verdict } from "../wording.js";
import { checkList } from "./checks.js";
import { pageInFull } from "./page.js";
import { changeTable, densityTable, pageTable } from "./site.js";
import { screenOf } from "./table.js";

/** `measure` lists the resources of up to this many pages. */
const MOST_IN_FULL = 4;

export function* terminalReport(report: Report, options: { color: boolean; width: number }): Generator<string> {
  const screen = screenOf(options);
  const { bold, dim, green, red } = screen.colors;
  const inFull = report.command === "measure" && report.pages.length <= MOST_IN_FULL;
  const unrun = pathsOf(report.pages.filter(({ scriptsNotRun }) => scriptsNotRun === "chosen")).length;
  const sections = [
    ...(inFull ? report.pages.map((page) => pageInFull(page, report, screen)) : [pageTable(report, screen)]),
    densityTable(report, screen),
    changeTable(report, screen),
    [
      ...(unrun > 0
        ? [
            dim(
              `The static engine did not run the scripts of ${plural(unrun, "page")}, so what they would load is not counted.`,
            ),
          ]
        : []),
      ...remarks(report).map((remark) => `Note: ${plainText(remark)}`),
    ],
    ...checkList(report, screen),
  ];
  for (const lines of sections) if (lines.length > 0) yield `${lines.join("\n")}\n\n`;
  yield `${bold((resultOf(report) === "pass" ? green : red)(verdict(report)))}\n`;
}
