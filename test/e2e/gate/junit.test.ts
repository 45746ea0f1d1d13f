import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import { html, noise } from "../../support/files.js";
import { article, project } from "../../support/gate.js";
import { serve, serveThirdParty } from "../../support/server.js";

const HOSTILE = "\x1b[2J\0\b]]><script>&\"'|@name=cmd()##[error]x\u202e\uffff\n::error::x";
// What XML 1.0 allows.
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

function parse(xml) {
  expect(XMLValidator.validate(xml)).toBe(true);
  expect(xml).not.toMatch(NOT_XML);
  const isArray = (name) => name === "testsuite" || name === "testcase";
  return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", isArray }).parse(xml).testsuites;
}

test("there is a case for each check, in the form that Jenkins, GitLab and GitHub's reporters take", async () => {
  const down = await serveThirdParty({ "*": { status: 503 } });
  const { origin } = await serve({
    "/v1.2/a.html": article(`<img src="/big.png"><img src="/no.png"><img src="${down.origin}/x.png">`),
    "/big.png": noise(9000),
  });
  const settings = {
    site: origin,
    pages: ["/v1.2/a.html", "/gone"],
    devices: ["mobile", "desktop"],
    budgets: [{ bytes: "5 kB", requests: 9 }],
  };
  const shop = project(settings);
  const { report } = await shop.check(["--junit", "junit.xml"]);
  const { testsuite: suites, ...root } = parse(shop.read("junit.xml"));
  const cases = suites.flatMap(({ testcase }) => testcase);

  // junit-10.xsd allows no other attributes on the root, and no `file` on a case.
  expect(root).toEqual({ name: "pagebudget", tests: "10", failures: "2", errors: "2", time: "0" });
  expect(cases).toHaveLength(report.checks.length);
  for (const { failure, error, skipped, "system-out": out, ...attributes } of cases) {
    expect(Object.keys(attributes).sort()).toEqual(["classname", "name", "time"]);
    expect(attributes.classname).toMatch(/^pagebudget\.(mobile|desktop)\.(budget|load)$/);
    for (const outcome of [failure, error, skipped].filter(Boolean))
      expect(outcome).toMatchObject({ message: expect.stringMatching(/\w/), "#text": expect.stringMatching(/\w/) });
  }
  expect(new Set(cases.map(({ name }) => name)).size).toBe(cases.length);
  expect(cases.find(({ failure }) => failure).failure["#text"]).toContain("/big.png is 9 kB");
  expect(suites.map(({ tests, failures, errors, skipped }) => [tests, failures, errors, skipped].join())).toEqual([
    "1,0,1,0",
    "1,0,1,0",
    "4,1,0,1",
    "4,1,0,1",
  ]);
});

test("what a page or server says stays text in JUnit, JSON and the terminal", async () => {
  const inHeader = HOSTILE.replace(/[^ -~]/g, "");
  const { origin } = await serve({
    "/": html(
      `<title>${HOSTILE}</title><style>[a="${inHeader.replace('"', "")}"], p { background: url(/big.png?${encodeURI(HOSTILE)}) }</style><p>x<img src="/no.png?]]>&lt;#${inHeader}">`,
    ),
    "/typed": { headers: { "content-type": `x/\x9b2J${inHeader}` }, body: "x" },
    "/big.png": noise(9000),
  });
  const shop = project({ site: origin, pages: ["/", "/typed"], budgets: [{ name: HOSTILE, bytes: "1 B" }] });
  const { stdout, stderr, report } = await shop.check(["--junit", "junit.xml"]);
  expect(report.pages[0].title).toContain("\x1b[2J");
  expect(parse(shop.read("junit.xml"))).toMatchObject({ failures: "1", errors: "1" });
  expect(stderr).toContain("]]><script>");
  for (const text of [stdout, stderr, shop.read("junit.xml")]) {
    expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    expect(text).not.toMatch(/##\[|^\s*::/m);
  }
});
