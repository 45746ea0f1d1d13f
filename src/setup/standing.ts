// What `init` and `ratchet` tell of the site as it is today.

import { formatList, plural } from "../common/format.js";
import type { Report } from "../model/report.js";
import { describeCheck, pageLabel, remarks } from "../reports/wording.js";

export function standingOf(report: Report): string[] {
  const failed = report.checks.filter(({ status }) => status === "fail");
  const warned = report.checks.filter(({ kind, status }) => kind === "load" && status === "warn");
  const missing = [...new Set(warned.flatMap(({ resource }) => resource ?? []))];
  return [
    ...remarks(report),
    ...(missing.length > 0
      ? [`${plural(missing.length, "file")} did not load, which only warns: ${formatList(missing)}.`]
      : []),
    ...failed
      .slice(0, 1)
      .map(
        (first) =>
          `${plural(failed.length, "check fails", "checks fail")} today. On ${pageLabel(report, first)}, ${describeCheck(first)}`,
      ),
  ];
}
