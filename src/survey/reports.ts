// A survey as a table, as JSON and as CSV.
import { stringify } from "csv-stringify/sync";
import { remember, sum } from "../common/collections.js";
import { cellText, formatList, formatNumber, formatValue, plainText, plural, shorten } from "../common/format.js";
import { jsonLine, jsonList } from "../common/json.js";
import type { Rule } from "../css/parse.js";
import { type Screen, table } from "../reports/terminal/table.js";
import type { Survey } from "./index.js";
import type { Source } from "./sources.js";
import { countProperties, countValues, tidy } from "./tally.js";

export interface Question {
  /** Their values are counted together. With none, every property is counted by itself. */
  properties: string[];
  top?: number;
  foldColors: boolean;
}

const TABLE_ROWS = 20;
const PROBLEM_ROWS = 20;
/** Every declaration repeats what it stands in, so without a bound the list could be the square of the CSS. */
const LONGEST_PRELUDE = 1000;

function countsOf({ sources }: Survey, { properties, foldColors }: Question): { heading: string[]; rows: string[][] } {
  if (properties.length === 0) {
    const rows = countProperties(sources, foldColors).map(({ property, count, values }) => [
      formatNumber(count),
      formatNumber(values.length),
      property,
    ]);
    return { heading: ["Count", "Values", "Property"], rows };
  }
  const values = countValues(sources, foldColors);
  const total = sum(values, ({ count }) => count);
  const rows = values.map(({ value, count, spellings = [] }) => [
    formatNumber(count),
    formatValue("ratio", count / total),
    spellings.some((spelling) => spelling !== value) ? `${value}  as ${formatList(spellings, 4)}` : value,
  ]);
  return { heading: ["Count", "Share", formatList(properties, 5)], rows };
}

function summaryOf({ sources, pages }: Survey, { properties }: Question): string {
  const declarations = sum(sources, (source) => source.declarations.length);
  const ofKind = (kind: Source["kind"]): number => sources.filter((source) => source.kind === kind).length;
  const read = `${plural(ofKind("stylesheet"), "stylesheet")}${pages > 0 ? ` and the inline styles of ${plural(pages, "page")}` : ""}`;
  const of = properties.length > 0 ? ` of ${formatList(properties, 5)}` : "";
  return `${declarations > 0 ? plural(declarations, "declaration") : "No declaration"}${of} in ${read}.`;
}

export function* surveyTable(survey: Survey, question: Question, screen: Screen): Iterable<string> {
  const { colors } = screen;
  const { heading, rows } = countsOf(survey, question);
  const shown = rows.slice(0, question.top ?? TABLE_ROWS);
  const lines = rows.length > 0 ? table([heading, ...shown], screen) : [];
  if (shown.length < rows.length) lines.push(`  and ${formatNumber(rows.length - shown.length)} more (see --top)`);
  if (rows.length > 0) lines.push("");
  lines.push(plainText(summaryOf(survey, question)), ...survey.notices.map(plainText));
  if (survey.cached) lines.push("Responses came from the cache, and may be old. --refetch downloads them anew.");
  const problems = survey.problems.toSorted((a, b) => Number(b.level === "error") - Number(a.level === "error"));
  for (const { name, reason, level } of problems.slice(0, PROBLEM_ROWS)) {
    const label = level === "error" ? colors.red("Error:") : colors.yellow("Warning:");
    lines.push(`${label} ${plainText(`${shorten(name, 200)} ${reason}`)}, so its CSS is not counted.`);
  }
  if (problems.length > PROBLEM_ROWS) lines.push(`--json lists ${formatNumber(problems.length - PROBLEM_ROWS)} more.`);
  for (const line of lines) yield `${line}\n`;
}

/** `-1px` and `--brand` start as a formula does, but can call nothing, and so stay as they are. */
const HARMLESS = /^[-\w.% ]*$/;

function csvLine(cells: (string | number)[]): string {
  const fields = cells.map((cell) => {
    const text = cellText(String(cell));
    return stringify([[text]], { escape_formulas: !HARMLESS.test(text), quoted_match: ";", eof: false });
  });
  return `${fields.join(",")}\n`;
}

export function* surveyCsv({ sources }: Survey, { properties, top, foldColors }: Question): Iterable<string> {
  if (properties.length > 0) {
    yield csvLine(["value", "count"]);
    for (const { value, count } of countValues(sources, foldColors).slice(0, top)) yield csvLine([value, count]);
    return;
  }
  yield csvLine(["property", "value", "count"]);
  for (const { property, values } of countProperties(sources, foldColors).slice(0, top))
    for (const { value, count } of values) yield csvLine([property, value, count]);
}

function* declarationsOf(sources: readonly Source[]): Iterable<object> {
  const headings = new WeakMap<Rule, string>();
  const headingOf = (rule: Rule): string =>
    remember(headings, rule, () => {
      const name = rule.kind === "style" || rule.kind === "keyframe" ? "" : `@${rule.kind} `;
      return shorten((name + tidy(rule.prelude)).trim(), LONGEST_PRELUDE);
    });
  for (const { name: source, declarations } of sources) {
    for (const { line, rule, property, value, important } of declarations) {
      const rules: Rule[] = [];
      for (let at: Rule | undefined = rule; at; at = at.parent) rules.unshift(at);
      const own = rules.findLast(({ kind }) => kind === "style" || kind === "keyframe");
      const within = rules
        .filter((other) => other !== own && other.kind !== "attribute")
        .map((other) => shorten(headingOf(other), Math.ceil((2 * LONGEST_PRELUDE) / rules.length)));
      yield { property, value: tidy(value), important, selector: own && headingOf(own), within, source, line };
    }
  }
}

function* listField(name: string, items: Iterable<object>): Iterable<string> {
  yield `,\n"${name}":`;
  yield* jsonList(items);
}

export function* surveyJson(survey: Survey, { properties, top, foldColors }: Question): Iterable<string> {
  const { sources, problems, notices, cached, pages } = survey;
  const stylesheets = sources.filter(({ kind }) => kind === "stylesheet").map(({ name }) => name);
  const head = { version: 1, complete: problems.length === 0, ...(cached && { cached }), pages, stylesheets };
  yield jsonLine({ ...head, notices, problems, ...(properties.length > 0 && { properties }) }).slice(0, -1);
  if (properties.length > 0) yield* listField("values", countValues(sources, foldColors).slice(0, top));
  else yield* listField("declarations", declarationsOf(sources));
  yield "}\n";
}
