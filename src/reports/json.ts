import { jsonLine, jsonList } from "../common/json.js";
import type { Report } from "../model/report.js";

/** The order of the fields, so that a merged report is the same, byte for byte, as one from a single run. */
const FIELDS: (keyof Report)[] = [
  "version",
  "command",
  "settings",
  "rules",
  "regression",
  "accepted",
  "cached",
  "shard",
  "notices",
  "leftOut",
  "unmeasured",
  "pages",
  "checks",
  "baseline",
];

function* objectOf(entries: [string, unknown][]): Generator<string> {
  let separator = "{\n";
  for (const [name, value] of entries) {
    if (value === undefined) continue;
    yield `${separator}"${name}": `;
    if (name === "baseline") yield* objectOf(Object.entries(value as object));
    else if (Array.isArray(value) && value.length > 0) yield* jsonList(value);
    else yield jsonLine(value);
    separator = ",\n";
  }
  yield "\n}";
}

/** One page a line, and one check, so that it streams and diffs. */
export function* jsonReport(report: Report): Generator<string> {
  yield* objectOf(FIELDS.map((name) => [name, report[name]]));
  yield "\n";
}
