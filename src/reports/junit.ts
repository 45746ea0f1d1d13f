// JUnit as the strictest readers take it: Jenkins validates against junit-10.xsd, and GitLab drops repeated names.
import junit, { type TestCase } from "junit-report-builder";
import { groupBy } from "../common/collections.js";
import { plainText } from "../common/format.js";
import { type Check, pageKey, type Report } from "../model/report.js";
import { explainer } from "./causes.js";
import { describeCheck, FROM_CACHE, pageLabel } from "./wording.js";

function nameOf({ kind, metric, resource }: Check): string {
  if (kind === "load") return resource ? `load ${resource}` : "load";
  return metric ? `${metric} ${kind}` : kind;
}

/** The builder's `skipped()` takes no message, and a skip must say what was not run. */
function skip(testCase: TestCase, message: string): void {
  const build = testCase.skipped().build.bind(testCase);
  testCase.build = (suite) => {
    const element = build(suite);
    (element.children[0] as typeof element).att("message", message).txt(message);
    return element;
  };
}

/** A builder for each page, so that a large site is never one tree in memory. */
function suiteOf(report: Report, checks: Check[], first: Check, explain: (check: Check) => string[]): string {
  const builder = junit.newBuilder();
  const page = plainText(`${pageLabel({ settings: { ...report.settings, devices: [] } }, first)} (${first.device})`);
  const suite = builder.testSuite().name(page).time(0);
  if (report.cached) suite.property("cache", FROM_CACHE);
  for (const [name, alike] of groupBy(checks, nameOf)) {
    for (const [index, check] of alike.entries()) {
      const message = plainText(describeCheck(check));
      const lines = explain(check).map(plainText);
      const body = [`${page}: ${message}`, ...lines.map((line) => `- ${line}`)].join("\n").replaceAll("]]>", "]] >");
      // Jenkins splits a class name at its dots, so the path goes in the name.
      const testCase = suite.testCase().className(`pagebudget.${check.device}.${check.kind}`).time(0);
      testCase.name(`${page} ${plainText(name)}${index > 0 ? ` ${index + 1}` : ""}`);
      if (check.status === "fail")
        testCase.failure(lines[0] ? `${message} ${lines[0]}` : message, check.kind).stacktrace(body);
      else if (check.status === "error") testCase.error(message, check.kind, body);
      else if (check.status === "skip") skip(testCase, message);
      else if (message) testCase.standardOutput(check.status === "warn" ? `Warning: ${body}` : body);
    }
  }
  return /<testsuite [\s\S]*<\/testsuite>/.exec(builder.build())?.[0] ?? "";
}

export function* junitReport(report: Report): Generator<string> {
  // A page with no check of its own still shows that it loaded.
  const checked = new Set(report.checks.map(pageKey));
  const loaded = report.pages
    .filter((page) => !checked.has(pageKey(page)))
    .map(({ path, device }): Check => ({ path, device, kind: "load", status: "pass" }));
  const checks = [...report.checks, ...loaded];
  const count = (wanted: Check["status"]): number => checks.filter(({ status }) => status === wanted).length;
  const explain = explainer(report);

  // The builder's own root has `skipped`, which Jenkins rejects, and lacks `time`, which other readers need.
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites name="pagebudget" tests="${checks.length}" failures="${count("fail")}" errors="${count("error")}" time="0">\n`;
  for (const group of groupBy(checks, pageKey).values())
    yield `  ${suiteOf(report, group, group[0] as Check, explain)}\n`;
  yield "</testsuites>\n";
}
