import { expect, test } from "vitest";
import { cli, cliReport } from "../support/cli.js";
import { folderWith, html, noise } from "../support/files.js";
import { serve, serveThirdParty } from "../support/server.js";

async function measured(target, network) {
  const { report, code } = await cliReport(["measure", target, "--engine", "static", "--network", network]);
  expect(code).toBe(0);
  return report.pages[0].metrics;
}

test.each([
  [121_133, 61],
  [29_735, 15],
])("on a modem, a page of %i bytes takes %i seconds", async (bytes, seconds) => {
  const page = html('<img src="a.png"><img src="later.png" loading="lazy">');
  const { origin } = await serve({ "/": page, "/a.png": noise(bytes - page.length), "/later.png": noise(50_000) });
  const metrics = await measured(`${origin}/`, "modem");
  expect(metrics["bytes.initial"]).toBe(bytes);
  expect(metrics.seconds).toBe(bytes / 2000);
  expect(Math.round(metrics.seconds)).toBe(seconds);
});

test("a server's own delays do not move seconds", async () => {
  const { origin, routes } = await serve({ "/": html('<img src="a.png">'), "/a.png": noise(50_000) });
  const prompt = await measured(`${origin}/`, "3g");
  routes["/a.png"] = (_, response) => setTimeout(() => response.end(noise(50_000)), 500);
  expect((await measured(`${origin}/`, "3g")).seconds).toBe(prompt.seconds);
});

test("a budget file's own link counts each round trip: TCP, TLS, the page, a module and its import", async () => {
  const check = (limit) =>
    cli(["check"], {
      cwd: folderWith({
        "pagebudget.yml": `site: site\nengine: static\nnetwork: { down: 100000, up: 100000, rtt: 1000 }\nbudgets:\n  - seconds: ${limit} s\n`,
        "site/index.html": html('<p>Text<script type="module" src="a.js"></script>'),
        "site/a.js": 'import "./b.js";',
        "site/b.js": "export {};",
      }),
    });
  expect((await check(5.05)).code).toBe(0);
  expect((await check(4.95)).code).toBe(1);
});

test("a preconnect saves the lookup and the handshake, if its credentials match the request's", async () => {
  const font = { body: noise(100), headers: { "access-control-allow-origin": "*" } };
  const cdn = await serveThirdParty({ "/a.woff2": font });
  const page = (hint) => html(`${hint}<link rel="stylesheet" href="/a.css"><p>Text`);
  const link = (attributes) => page(`<link href="${cdn.origin}" ${attributes}>`);
  const pages = {
    "/1": page(""),
    "/2": link('rel="dns-prefetch"'),
    "/3": link('rel="preconnect"'),
    "/4": link('rel="preconnect" crossorigin'),
    "/5": { body: page(""), headers: { link: `<${cdn.origin}>; rel=preconnect; crossorigin` } },
  };
  const { origin } = await serve({
    ...pages,
    "/a.css": '@import "b.css";',
    "/b.css": `@font-face { font-family: a; src: url(${cdn.origin}/a.woff2) } p { font-family: a }`,
  });
  const urls = Object.keys(pages).map((path) => origin + path);
  const { report } = await cliReport(["measure", ...urls, "--engine", "static", "--network", "100000,100000,1000"]);
  expect(report.pages.map(({ metrics }) => Math.round(metrics.seconds))).toEqual([7, 6, 6, 5, 5]);
});
