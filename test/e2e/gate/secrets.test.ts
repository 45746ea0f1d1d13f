// A marker, given in every way that a secret can be, reaches the site's origin and nothing else.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { article, inBothEngines, project, redirect } from "../../support/gate.js";
import { serve, serveThirdParty } from "../../support/server.js";

const MARKER = "m4rk3r";
const secret = (way) => `${MARKER}-${way}-0123456789`;
const BASIC = Buffer.from(`ci:${secret("login")}`).toString("base64");
const LEAK = new RegExp(`${MARKER}|${BASIC.slice(0, 16)}`);
const FORMATS = ["json", "junit", "markdown", "csv", "html"].flatMap((format) => [
  `--${format}`,
  `out/report.${format}`,
]);

const writtenIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `${name}\n${readFileSync(join(parentPath, name), "latin1")}`);

inBothEngines("a secret reaches the site's origin, and no other request, output or file", async (engine) => {
  const [otherSite, otherPort] = [await serveThirdParty({ "*": "x" }), await serve({ "*": "x" })];
  const site = await serve({
    // It repeats what it was sent, as debugging pages and analytics set-ups do.
    "/": ({ url, headers }, response) =>
      response
        .setHeader("content-type", "text/html")
        .setHeader("x-echo", headers.cookie ?? "")
        .end(
          article(`<p>${url} ${headers.authorization}<img src="/missing.png?who=${headers["x-bypass"]}">
          <img src="${otherSite.origin}/a.png" referrerpolicy="unsafe-url"><img src="${otherPort.origin}/b.png" referrerpolicy="unsafe-url">
          <img src="/to-site.png"><img src="/to-port.png"><iframe src="/to-frame"></iframe>
          <script>new Image().src = "${otherSite.origin}/hit?at=" + encodeURIComponent(location.href)</script>`).replace(
            "Tides",
            headers.cookie,
          ),
        ),
    "/to-site.png": redirect(`${otherSite.origin}/c.png`),
    "/to-port.png": redirect(`${otherPort.origin}/d.png`),
    "/to-frame": ({ url }, response) => response.writeHead(302, { location: `${otherSite.origin}${url}` }).end(),
  });
  const state = { cookies: [{ name: "stored", value: secret("state"), domain: "127.0.0.1", path: "/" }], origins: [] };
  const http = {
    headers: { "x-bypass": "${BYPASS}", "x-plain": secret("plain") },
    cookies: { session: "${SESSION}" },
    "storage-state": "state.json",
  };
  const shop = project(
    { pages: ["/", "/gone"], engine, http, budgets: [{ bytes: "1 B" }] },
    { "state.json": JSON.stringify(state) },
  );
  const address = `${site.origin.replace("//", `//ci:${secret("login")}@`)}/?token=${secret("query")}`;
  const dom = engine === "browser" ? ["--dom", "out/dom"] : [];
  const { code, stdout, stderr } = await shop.run(
    ["check", "--site", address, "--cache", "out/cache", ...dom, ...FORMATS],
    {
      BYPASS: secret("header"),
      SESSION: secret("cookie"),
    },
  );

  const received = JSON.stringify(site.log.find(({ url }) => url.startsWith("/?")));
  for (const way of ["header", "plain", "cookie", "state", "query"]) expect(received).toContain(secret(way));
  expect(received).toContain(BASIC);
  expect(otherSite.log.length).toBeGreaterThanOrEqual(3);
  expect(otherPort.log).toHaveLength(2);
  const files = writtenIn(join(shop.cwd, "out"));
  expect(files.length).toBeGreaterThan(8);
  for (const text of [JSON.stringify([otherSite.log, otherPort.log]), stdout, stderr, ...files])
    expect(text).not.toMatch(LEAK);
  expect(code).toBe(2);
});

test("`measure` keeps a URL's credentials out of its reports, with or without a scheme", async () => {
  const site = await serve({ "/": article() });
  const host = site.origin.replace("http://", "");
  for (const address of [
    `http://ci:${secret("login")}@${host}/?page=2`,
    `${host}/?page=2&access_token=${secret("query")}`,
  ]) {
    const { stdout, stderr } = await project({}).run([address, "--json", "-"]);
    expect(JSON.parse(stdout).pages[0].url).toBe(`${site.origin}/?page=2`);
    expect(stdout + stderr).not.toMatch(LEAK);
    expect(JSON.stringify(site.log.at(-1))).toMatch(LEAK);
  }
});

test("a secret that the site repeats in a page's path is masked there, and its rule still applies", async () => {
  const path = `/${secret("query")}/`;
  const site = await serve({ "/": article(`<a href="${path}">a</a><a href="${path}gone">b</a>`), [path]: article() });
  const budgets = [{ bytes: "1 B" }, { pages: `${path}**`, bytes: "1 MB" }];
  const { stdout, stderr, report } = await project({ budgets }).check([
    "--site",
    `${site.origin}/?key=${secret("query")}`,
  ]);
  expect(report.checks.map(({ path, status }) => `${path} ${status}`)).toEqual(["/ fail", "/_secret_/ pass"]);
  expect(stdout + stderr).not.toMatch(LEAK);
});

test("pages that differ only by a token stay apart, and each is sent its own", async () => {
  const { origin, log } = await serve({ "*": article() });
  const paths = [
    `/a?jwt=${secret("1")}`,
    `/a?jwt=${secret("2")}`,
    `/b?_vercel_share=${secret("3")}`,
    "/c",
    "/d?session=keynote",
  ];
  const { stdout, stderr, report } = await project({ pages: paths.map((path) => origin + path) }).check();
  expect(log.map(({ url }) => url).sort()).toEqual(paths);
  expect(report.pages.map(({ path }) => path)).toEqual(["/a", "/a?jwt=_secret_2", "/b", "/c", "/d?session=keynote"]);
  expect(stdout + stderr).not.toMatch(LEAK);
});

test("the site's own address in a header is no secret", async () => {
  const { origin } = await serve({ "/": article() });
  const headers = { referer: `${origin}/`, "x-site": origin };
  expect((await project({ site: origin, pages: "/", http: { headers } }).check()).report.pages[0].url).toBe(
    `${origin}/`,
  );
});

test.each([
  `http://ci:${secret("login")}/x@host/`,
  `https://ci:${secret("login")}@bad host/`,
  `htps://ci:${secret("login")}@example.com/?token=${secret("query")}`,
  `ci:${secret("login")}@nowhere/`,
  `exmaple/?token=${secret("query")}`,
])("an address that is refused is not repeated with its secret: %#", async (address) => {
  const { code, stdout, stderr } = await project({}).run(["check", "--site", address]);
  expect(stdout + stderr).not.toMatch(LEAK);
  expect(code).toBe(2);
});

test("another origin, a baseline site too, gets the credentials only if `http.origins` lists it", async () => {
  const [api, earlier] = [await serve({ "*": "x" }), await serve({ "/": article() })];
  const site = await serve({ "/": article(`<img src="${api.origin}/a.png">`) });
  const headers = { authorization: `Bearer ${secret("header")}` };
  const shop = project({ site: site.origin, pages: "/", http: { headers } });
  const told = () => [api, earlier].map(({ log }) => LEAK.test(JSON.stringify(log)));
  await shop.check(["--baseline-site", earlier.origin]);
  expect([earlier.log.length, ...told()]).toEqual([1, false, false]);
  shop.configure({ http: { headers, origins: [api.origin, earlier.origin] } });
  await shop.check(["--baseline-site", earlier.origin]);
  expect(told()).toEqual([true, true]);
});
