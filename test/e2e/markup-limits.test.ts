import { expect, test } from "vitest";
import { cliReport } from "../support/cli.js";
import { html } from "../support/files.js";
import { serve } from "../support/server.js";

const typed = (type, body) => ({ headers: { "content-type": type }, body });
const numbered = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join("");
/** Answers /1, /2 and so on, each with a body that names the next. */
const endless = (type, make) => (request, response) =>
  response.writeHead(200, { "content-type": type }).end(make(Number.parseInt(request.url.slice(1), 10) + 1 || 1));

async function measure(routes) {
  const { origin, log } = await serve({ ...routes, "/fine": html("<p>Text") });
  return { log, ...(await cliReport(["measure", `${origin}/`, `${origin}/fine`, "--engine", "static"])) };
}

test.each([
  [
    "6 MB of text",
    html(numbered(60_000, (n) => `<p class="entry">${"Some words. ".repeat(6)}<a href="#${n}">More</a></p>`)),
  ],
  ["5,000 unclosed tags", html(numbered(1250, (n) => `<div><font size="${n}"><span><blockquote>Text`))],
  ["one image 100,000 times", html(`<img src="a.png">`.repeat(100_000))],
])("a page with %s is measured", async (_, body) => {
  const { code, report } = await measure({ "/": `${body}<img src="a.png">`, "/a.png": "picture" });
  expect(code).toBe(0);
  expect(report.pages[0].metrics.bytes).toBe(Buffer.byteLength(`${body}<img src="a.png">picture`));
});

const XHTML = `<html xmlns="http://www.w3.org/1999/xhtml">`;
const SVG = `<svg xmlns="http://www.w3.org/2000/svg">`;

test.each([
  ["a million nested tags", "markupDepth", { "/": "<div>".repeat(1e6) }],
  ["a million nested tags in XHTML", "markupDepth", { "/": typed("application/xhtml+xml", XHTML + "<b>".repeat(1e6)) }],
  ["a million nested templates", "markupDepth", { "/": "<template>".repeat(1e6) }],
  ["stray end tags deep down", "strayTagSearches", { "/": "<span>".repeat(9000) + "</b>".repeat(1e6) }],
  ["over a million elements", "elementsPerPage", { "/": "<br>".repeat(1_000_001) }],
  ["one image 300,000 times", "loadingTags", { "/": "<img src=a>".repeat(300_000) }],
  ["a document of 31 MB", "parsedBytes", { "/": "x".repeat(31e6) }],
  ["endless frames", "frameDepth", { "*": endless("text/html", (n) => `<iframe src="/${n}"></iframe>`) }],
  [
    "frames that multiply",
    "framesPerPage",
    { "/": "<iframe src=a></iframe>".repeat(40), "/a": "<iframe srcdoc=x></iframe>".repeat(40) },
  ],
  [
    "endless imports",
    "moduleDepth",
    { "/": `<script type="module" src="0"></script>`, "*": endless("text/javascript", (n) => `import "/${n}"`) },
  ],
  [
    "endless sprites",
    "importDepth",
    { "/": `<svg><use href="0"/></svg>`, "*": endless("image/svg+xml", (n) => `${SVG}<use href="${n}"/></svg>`) },
  ],
  [
    "endless refreshes",
    "redirects",
    { "*": endless("text/html", (n) => `<meta http-equiv="refresh" content="0;/${n}">`) },
  ],
  ["100,000 images", "requestsPerPage", { "/": numbered(100_000, (n) => `<img src="${n}.png">`) }],
  [
    "100,000 imports",
    "requestsPerPage",
    { "/": `<script type="module">${numbered(100_000, (n) => `import "/${n}";`)}</script>` },
  ],
  [
    "1,000 policies",
    "policiesPerDocument",
    { "/": `<meta http-equiv="Content-Security-Policy" content="img-src *">`.repeat(1000) },
  ],
])("a page with %s is refused by the limit %s, and the next is measured", async (_, limit, routes) => {
  const { code, report, log } = await measure(routes);
  expect(code).toBe(2);
  expect(report.unmeasured).toMatchObject([{ path: "/", kind: "limit", reason: expect.stringContaining(limit) }]);
  expect(report.pages.map(({ path }) => path)).toEqual(["/fine"]);
  expect(log.length).toBeLessThan(600);
});
