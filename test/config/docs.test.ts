import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { SCHEMA } from "../../src/config/schema.js";
import { MEASURES } from "../../src/config/units.js";
import { METRIC_BY_ID, METRICS } from "../../src/metrics/index.js";
import { root } from "../support/cli.js";
import { parse } from "./parse.js";

const read = (name) => readFileSync(join(root, name), "utf8");
const examplesIn = (name) => [...read(name).matchAll(/```yaml\n(.*?)```/gs)].map(([, source]) => source);

// `npx vitest run test/config/docs --update` writes the table anew.
test("the table of docs/metrics.md is the metrics' own descriptions", async () => {
  const rows = METRICS.map(({ id, unit, direction, needsScripts, description }) => {
    const cells = [`\`${id}\``, MEASURES[unit].example, `${direction}imum`, needsScripts ? "yes" : "", description];
    return `| ${cells.join(" | ")} |`;
  });
  const table = ["| Id | Written like | Limit | Scripts | Meaning |", "| --- | --- | --- | --- | --- |", ...rows].join(
    "\n",
  );
  const page = read("docs/metrics.md").replace(/(?<=<!-- table -->\n).*(?=<!-- \/table -->)/s, () => `\n${table}\n\n`);
  await expect(page).toMatchFileSnapshot("../../docs/metrics.md");
});

test("docs/budget-file.md names every key", () => {
  const { properties, definitions } = SCHEMA;
  const keys = [properties, properties.http.properties, properties.serve.properties, definitions.rule.properties]
    .flatMap(Object.keys)
    .filter((key) => !(key in METRIC_BY_ID));
  expect(keys.filter((key) => !read("docs/budget-file.md").includes(`| \`${key}\` |`))).toEqual([]);
});

test("the docs' budget files are valid, to the parser and to the schema that ships", async () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(read("dist/schema.json")));
  const examples = ["docs/budget-file.md", "docs/init-and-ratchet.md"].flatMap(examplesIn);
  expect(examples.length).toBeGreaterThan(3);
  for (const source of [...examples, read("examples/pagebudget.yml")]) {
    await parse(source, { PREVIEW_TOKEN: "t", SESSION: "s" });
    validate(parseYaml(source, { merge: true }));
    expect(validate.errors, source).toBeNull();
  }
  for (const rule of [{ "bytes.scripts": "1 kB" }, { bytes: 500 }, { bytes: "5 s" }, { "density.text": 10 }])
    expect(validate({ budgets: [rule] }), JSON.stringify(rule)).toBe(false);
});
