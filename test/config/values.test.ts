import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { findConfig, loadConfig } from "../../src/config/index.js";
import { DEFAULT_CONFIG } from "../../src/model/config.js";
import { folderWith } from "../support/files.js";
import { mistakesIn, parse } from "./parse.js";

const withoutLines = (value) => JSON.parse(JSON.stringify(value, (key, each) => (key === "line" ? undefined : each)));

test("a file with only a site has the defaults", async () => {
  expect(await parse("site: dist")).toEqual({
    ...DEFAULT_CONFIG,
    file: resolve("pagebudget.yml"),
    site: resolve("dist"),
  });
});

test("every key reaches the Config, with files relative to the budget file", async () => {
  const folder = folderWith({
    "ci/state.json": JSON.stringify({
      cookies: [{ name: "id", value: "7", domain: ".example.com", path: "/a", expires: -1, httpOnly: true }],
      origins: [{ origin: "https://example.com", localStorage: [{ name: "k", value: "v" }] }],
    }),
    "ci/budget.yml": `site: ..\\dist
pages: [/, about/, ./team/, "**/print.html", https://example.com/x]
exclude: /drafts/**
sitemap: sitemap-a.xml
crawl: no
devices: [desktop, mobile, desktop]
network: { down: 1.6 Mbit/s, up: 768, rtt: 0.07 s }
engine: browser
block: third-party
first-party: ["*.CDN.example", "https://münchen.example/a"]
consent: reject
existing: warn
baseline: base.json
reports: { junit: out/junit.xml, json: "-" }
serve: { url: "https://example.com/repo/", spa: yes, compression: brotli }
http:
  headers: { X-Id: 007 }
  cookies: a=1; b=x=y
  storage-state: state.json
  origins: https://API.example.com/v1
  user-agent: checker
  timeout: 1 min
  delay: 250 ms
  concurrency: 2
budgets:
  - name: 404
    pages: /404.html
    engine: auto
    expect: "main > h1:not(.x), [data-id='#1']"
    regression: off
    bytes: { warn: 0.1 KiB, max: 1 kB }
    bytes.font: { min: 0.1 KiB }
    seconds: 4
    ajax: { min: -5% }
    density.text: 10%
    trackers: 0
    ads: false
regression:
  bytes: [1 kB, 5%]
  requests: 2
  seconds: 0
  density.text: 10%
  density.page: 0.5 points
  bytes.script: off
`,
  });
  const file = join(folder, "ci/budget.yml");
  expect(await loadConfig(file, {})).toEqual({
    file,
    site: join(folder, "dist"),
    pages: ["/", "/about/", "/team/", "**/print.html", "https://example.com/x"],
    exclude: ["/drafts/**"],
    sitemap: ["/sitemap-a.xml"],
    crawl: false,
    devices: ["desktop", "mobile"],
    network: { down: 1600, up: 768, rtt: 70 },
    engine: "browser",
    block: ["third-party"],
    firstParty: ["cdn.example", "xn--mnchen-3ya.example"],
    consent: "reject",
    existing: "warn",
    baseline: join(folder, "ci/base.json"),
    reports: { junit: join(folder, "ci/out/junit.xml"), json: "-" },
    serve: { url: "https://example.com/repo/", spa: true, compression: "brotli" },
    http: {
      headers: { "x-id": "007" },
      storage: {
        cookies: [
          { name: "id", value: "7", domain: ".example.com", path: "/a", httpOnly: true, secure: false },
          { name: "a", value: "1", domain: "", path: "/" },
          { name: "b", value: "x=y", domain: "", path: "/" },
        ],
        origins: [{ origin: "https://example.com", localStorage: [{ name: "k", value: "v" }] }],
      },
      origins: ["https://api.example.com"],
      userAgent: "checker",
      timeout: 60,
      delay: 0.25,
      concurrency: 2,
    },
    rules: [
      {
        name: "404",
        pages: ["/404.html"],
        engine: "auto",
        expect: "main > h1:not(.x), [data-id='#1']",
        regression: "off",
        budgets: {
          bytes: { warn: 102, max: 1000, line: 31 },
          "bytes.font": { min: 103, line: 32 },
          seconds: { max: 4, line: 33 },
          ajax: { min: -0.05, line: 34 },
          "density.text": { min: 0.1, line: 35 },
          trackers: { max: 0, line: 36 },
          ads: "off",
        },
        line: 26,
      },
    ],
    regression: {
      bytes: { relative: 0.05, absolute: 1000, line: 39 },
      requests: { relative: 0, absolute: 2, line: 40 },
      seconds: { relative: 0, absolute: 0, line: 41 },
      "density.text": { relative: 0.1, absolute: 0, line: 42 },
      "density.page": { relative: 0, absolute: 0.005, line: 43 },
      "bytes.script": "off",
    },
    secrets: [],
  });
});

const CLEAN = `site: dist
first-party: [cdn.example]
network: slow-3g
budgets:
  - pages: [/]
    bytes.script: { warn: 40 kB, max: 50 kB }
    density.text: off
`;

test.each([
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["a BOM", `\ufeff${CLEAN}`],
  ["UTF-16 LE", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["a comment in Windows-1252", Buffer.from(`# café\n${CLEAN}`, "latin1")],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["capitals", CLEAN.toUpperCase().replace("DIST", "dist")],
  ["other separators", CLEAN.replace("first-party", "firstParty").replace("bytes.script", "bytes_script")],
  ["spaces and tabs around values", CLEAN.replaceAll(": ", " :\t ").replaceAll("\n", " \t\n")],
  ["single values for lists", CLEAN.replace(/[[\]]/g, "").replace("- ", "  ")],
  ["document markers", `%YAML 1.1\n---\n${CLEAN}...\n`],
  ["an empty document at the end", `---\n${CLEAN}---\n`],
  ["sections with nothing in them", `${CLEAN}regression:\nHTTP:\n  headers:\n#    a: b\nexclude:\n`],
  [
    "anchors and merge keys",
    `x-a: &a { Bytes.Script: { warn: 40 kB, max: 50 kB }, density.text: 5%, pages: /other }
.b: &b { pages: /, bytes.script: { warn: 40 kB, max: 50 kB } }
x-unused: \${UNSET}
${CLEAN.slice(0, CLEAN.indexOf("  - "))}  - density.text: off\n    <<: [*b, *a]\n`,
  ],
  [
    "JSON",
    '{"$schema":"s.json","site":"dist","first-party":"cdn.example","network":"slow-3g",\n\t"budgets":[{"pages":"/","bytes.script":{"warn":"40kB","max":"50kB"},"density.text":false}]}',
  ],
])("%s reads as the clean file does", async (_, content) => {
  const folder = folderWith({ "clean.yml": CLEAN, "other.yml": content });
  const read = async (name) => withoutLines({ ...(await loadConfig(join(folder, name), {})), file: "" });
  expect(await read("other.yml")).toEqual(await read("clean.yml"));
});

test("variables are filled in, and those in credentials are listed as secrets", async () => {
  const config = await parse(
    `site: https://ci:\${PASSWORD}@\${HOST}/?key=\${KEY}
engine: \${ENGINE:-static}
http:
  concurrency: \${JOBS}
  Headers: { authorization: "Bearer \${TOKEN}", x-price: "$\${5} $5" }
  cookies: { session: "\${SESSION}" }`,
    { PASSWORD: "p@ss/#", HOST: "example.com", KEY: "k1", JOBS: "3", TOKEN: "a: ${B} $& #c\n", SESSION: "s1" },
  );
  expect(config.site).toBe("https://ci:p%40ss%2F%23@example.com/?key=k1");
  expect(config.engine).toBe("static");
  expect(config.http).toMatchObject({
    concurrency: 3,
    headers: { authorization: "Bearer a: ${B} $& #c", "x-price": "${5} $5" },
  });
  expect(config.secrets).toEqual(["p@ss/#", "k1", "a: ${B} $& #c", "s1"]);
});

test("a budget that needs scripts stands where some rule may run them", async () => {
  const source = "engine: static\nbudgets:\n  - { pages: /app/**, engine: browser }\n  - { pages: /app/a, ajax: 5% }";
  expect((await parse(source)).rules[1].budgets.ajax.max).toBe(0.05);
  expect((await parse("engine: static\nbudgets: { ajax: off }")).rules).toHaveLength(1);
  expect(await mistakesIn(`${source}\n  - { pages: /b, engine: static, ajax: 5% }`)).toHaveLength(1);
});

test("findConfig takes either name, and refuses to choose between the two", () => {
  expect(findConfig(folderWith())).toBeUndefined();
  const folder = folderWith({ "pagebudget.yaml": "" });
  expect(findConfig(folder)).toBe(join(folder, "pagebudget.yaml"));
  expect(() => findConfig(folderWith({ "pagebudget.yaml": "", "pagebudget.yml": "" }))).toThrow("Remove one");
});
