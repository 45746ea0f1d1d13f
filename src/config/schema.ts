// The budget file's JSON Schema. It validates the file, and ships as dist/schema.json for editors.
import { METRICS } from "../metrics/index.js";
import { REPORT_FORMATS } from "../model/config.js";
import { DEVICES } from "../model/device.js";
import type { Unit } from "../model/metric.js";
import { NETWORK_NAMES } from "../model/network.js";
import { type Dimension, MEASURES } from "./units.js";
import { IGNORED_KEY } from "./yaml.js";

export interface Schema {
  type?: string | string[];
  description?: string;
  /** What to write, for the message when something else stands there. */
  title?: string;
  properties?: Record<string, Schema>;
  enum?: readonly unknown[];
  [keyword: string]: unknown;
}

const text = (title: string): Schema => ({ title, type: ["string", "number"], minLength: 1 });
const choice = (names: readonly string[]): Schema => ({ enum: names });
const flag: Schema = { title: "true or false", type: "boolean" };
const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
const about = (description: string, schema: Schema): Schema => ({ description, ...schema });

/** Unlike anyOf, this reports only the mistakes of the form that was used. */
const either = (type: string, ofThatType: Schema, otherwise: Schema): Schema => ({
  if: { type },
  // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
  then: { type, ...ofThatType },
  else: otherwise,
});
const list = (item: Schema, minItems = 0): Schema => either("array", { items: item, minItems }, item);

const block = (title: string, properties: Record<string, Schema>): Schema => ({
  title,
  type: "object",
  properties,
  additionalProperties: false,
});

/** The pattern lets an editor mark a wrong unit. units.ts has the last word, and the better message. */
function amount(dimension: Dimension): Schema {
  const { noun, example, scales } = MEASURES[dimension];
  const units = [...scales.keys(), "off", "no", "none"].join("|");
  const anyCase = units.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const needsUnit = dimension === "bytes" || dimension === "ratio";
  return {
    title: `${noun}, like ${example}`,
    type: ["string", "number", "boolean"],
    examples: [example],
    ...(needsUnit && { pattern: `(^|[^A-Za-z])(${anyCase})\\.?$|^0$|\\$\\{`, maximum: 0 }),
  };
}

const budget = (unit: Unit): Schema =>
  either(
    "object",
    {
      ...block("limits, like { warn: …, max: … }", {
        max: about("The check fails above this.", ref(unit)),
        min: about("The check fails below this.", ref(unit)),
        warn: about("The check warns past this.", ref(unit)),
      }),
      minProperties: 1,
    },
    ref(unit),
  );

const UNITS: Unit[] = ["bytes", "count", "seconds", "ratio"];
const ENGINE = choice(["auto", "static", "browser"]);
const PATHS = text("a path or a glob, like /blog/**");
const TOLERANCE = { title: "a tolerance, like [2%, 2 kB]", type: ["string", "number", "boolean"] };

const RULE = block('a rule, like "- bytes: 500 kB"', {
  name: about("Names the rule, and makes its pages a page type with averages of its own.", text("a name")),
  pages: about("The paths and globs that the rule is for. Left out: every page.", list(PATHS, 1)),
  engine: about("The engine for these pages.", ENGINE),
  expect: about("A CSS selector that proves this is the right page.", text('a CSS selector in quotes, like "#plans"')),
  regression: about("Tolerances for these pages, laid over the file's.", ref("regression")),
  ...Object.fromEntries(
    METRICS.map(({ id, unit, direction, description }) => [
      id,
      about(`${description} A bare value is a ${direction}imum.`, ref(`${unit}-budget`)),
    ]),
  ),
});

const REGRESSION = either(
  "object",
  block(
    "tolerances",
    Object.fromEntries(METRICS.map(({ id, description }) => [id, about(description, ref("tolerance"))])),
  ),
  { title: "off, or tolerances like { bytes: [2%, 2 kB] }", enum: ["off", false] },
);

const NETWORK = either(
  "object",
  {
    ...block("a link, like { down: 1600, up: 768, rtt: 300 }", {
      down: about("Download rate. A bare number is in kbit/s.", amount("rate")),
      up: about("Upload rate. A bare number is in kbit/s.", amount("rate")),
      rtt: about("Round trip. A bare number is in milliseconds.", ref("seconds")),
    }),
    required: ["down", "up", "rtt"],
  },
  choice(NETWORK_NAMES),
);

const pairs = (title: string): Schema => ({
  title,
  type: "object",
  additionalProperties: { title: "text in quotes", type: ["string", "number", "boolean"] },
});

const HTTP = block("settings, like { timeout: 30 s }", {
  headers: about("Headers for the site's origin only.", pairs(`names and values, like { x-token: "\${TOKEN}" }`)),
  cookies: about(
    "Cookies for the site's origin: names and values, or the text of a Cookie header.",
    either("object", pairs("names and values"), list(text(`names and values, like { session: "\${SESSION}" }`))),
  ),
  "storage-state": about("A file of cookies and local storage, as Playwright saves it.", text("a file's name")),
  origins: about("Further origins that get the credentials.", list(text("an origin, like https://api.example.com"))),
  "user-agent": about("Replaces the device's User-Agent header.", text("text")),
  timeout: about("The time allowed for one whole response.", ref("seconds")),
  delay: about("The pause between requests to one host.", ref("seconds")),
  concurrency: about("Requests at once to one host.", ref("count")),
});

const SERVE = block("settings, like { spa: true }", {
  url: about("The address that the folder will be published at.", text("a URL")),
  spa: about("Answer unknown routes with index.html.", flag),
  compression: about("How text is compressed.", choice(["gzip", "brotli", "none"])),
});

const REPORTS = block(
  "formats and files, like { junit: junit.xml }",
  Object.fromEntries(
    REPORT_FORMATS.map((format) => [format, about(`Where to write the ${format} report.`, text("a file's name"))]),
  ),
);

export const SCHEMA: Schema = {
  $schema: "http://json-schema.org/draft-07/schema#",
  description: "The budget file of pagebudget.",
  ...block('keys and values, like "site: dist"', {
    site: about("A folder, relative to this file, or a URL.", text("one folder or URL")),
    pages: about("Paths, globs or full URLs. Left out: every page that can be found.", list(PATHS)),
    exclude: about("Paths and globs to leave out.", list(PATHS)),
    sitemap: about(
      "Paths or URLs of sitemaps, or false for none. Left out: they are looked for.",
      either("boolean", {}, list(text("a sitemap's path or URL, or false"))),
    ),
    crawl: about("Whether to follow links. Left out: only when there is no sitemap.", flag),
    devices: about("The devices to load each page on.", list(choice(Object.keys(DEVICES)), 1)),
    network: about("The link that seconds are simulated for.", NETWORK),
    engine: about("static runs no scripts, browser runs them, and auto chooses for each page.", ENGINE),
    block: about("Requests that are not made: URL patterns, or third-party.", list(text("a URL pattern"))),
    "first-party": about("Further domains that count as the site's own.", list(text("a domain"))),
    consent: about("What the visitor does with a cookie dialog.", choice(["accept", "reject", "ignore"])),
    budgets: about("Rules. A later one overrides an earlier one, metric by metric.", list(ref("rule"))),
    regression: about("How much worse than its baseline a page may get.", ref("regression")),
    existing: about(
      "With warn, a page over budget but no worse than its baseline only warns.",
      choice(["fail", "warn"]),
    ),
    baseline: about("An earlier JSON report to compare with.", text("a file's name")),
    reports: about("The reports that check writes.", REPORTS),
    serve: about("How a folder is served.", SERVE),
    http: about("Credentials, and how requests are made.", HTTP),
  }),
  patternProperties: { [IGNORED_KEY.source]: {} },
  definitions: {
    rule: RULE,
    regression: REGRESSION,
    tolerance: list(TOLERANCE, 1),
    ...Object.fromEntries(UNITS.map((unit) => [unit, amount(unit)])),
    ...Object.fromEntries(UNITS.map((unit) => [`${unit}-budget`, budget(unit)])),
  },
};
