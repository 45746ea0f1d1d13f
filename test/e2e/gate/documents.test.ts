// An error page, a login form or a challenge is small, and must never pass for the page that was asked for.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { cliReport } from "../../support/cli.js";
import { html } from "../../support/files.js";
import { article, errorsOf, inBothEngines, project, redirect, withStatus } from "../../support/gate.js";
import { serve, serveThirdParty } from "../../support/server.js";

const LOGIN = html('<h1>Sign in</h1><form><input name="user"><input type="password"></form>');
const pathsOf = ({ pages }) => pages.map(({ path }) => path);

inBothEngines("a document that is not the page is an error, and the other pages are measured", async (engine) => {
  const routes = {
    "/fine": article(),
    "/404": { status: 404, body: article() },
    "/500": { status: 500, body: article() },
    "/401": { status: 401, body: article() },
    "/204": { status: 204 },
    "/json": { headers: { "content-type": "application/json" }, body: "{}" },
    "/challenge": html("<title>Just a moment...</title><p>Checking"),
    "/mitigated": { status: 403, headers: { "cf-mitigated": "challenge" }, body: article() },
    "/loop": redirect("/loop"),
  };
  const { origin } = await serve(routes);
  const { code, report } = await project({ site: origin, pages: Object.keys(routes), engine }).check();
  expect(pathsOf(report)).toEqual(["/fine"]);
  expect(errorsOf(report)).toEqual({
    "/404": expect.stringContaining("answers 404"),
    "/500": expect.stringContaining("answers 500"),
    "/401": expect.stringMatching(/answers 401.*http\.headers/),
    "/204": expect.stringContaining("answers 204"),
    "/json": expect.stringContaining("application/json, not HTML"),
    "/challenge": expect.stringContaining("bot challenge"),
    "/mitigated": expect.stringContaining("bot challenge"),
    "/loop": expect.stringMatching(/loop.*limit of 20/),
  });
  expect(code).toBe(2);
});

test("a folder's page is no bot challenge, whatever its title", async () => {
  const files = { "site/index.html": html("<title>Human verification - Docs</title><p>How it works.") };
  expect((await project({ site: "site" }, files).check()).code).toBe(0);
});

test("an empty document is an error", async () => {
  const { code, report } = await project({ site: "site" }, { "site/index.html": "", "site/a.html": article() }).check();
  expect(errorsOf(report)).toEqual({ "/": expect.stringContaining("empty") });
  expect(code).toBe(2);
});

inBothEngines("a page that ends on another site or at a login form is an error under check", async (engine) => {
  const other = await serveThirdParty({ "*": article() });
  const { origin } = await serve({
    "/away": redirect(`${other.origin}/welcome`),
    "/refreshed": article(`<meta http-equiv="refresh" content="0; url=${other.origin}/welcome">`),
    "/account": redirect("/login?next=account"),
    "/login": LOGIN,
    "/pricing": article(),
    "/": redirect("/en/"),
    "/en/": article(),
  });
  const pages = ["/", "/away", "/refreshed", "/account", "/login", "/pricing"];
  const budgets = [{ bytes: "1 MB" }, { pages: "/pricing", expect: "table.plans" }, { pages: "/", expect: "h1" }];
  const { code, report } = await project({ site: origin, pages, budgets, engine }).check();
  expect(pathsOf(report)).toEqual(["/", "/login"]);
  expect(errorsOf(report)).toEqual({
    "/away": expect.stringMatching(`another site, at ${other.origin}/welcome.*http.headers`),
    "/refreshed": expect.stringContaining("another site"),
    "/account": expect.stringMatching(/login form, .*\/login\?next=account.*http\.headers/),
    "/pricing": expect.stringMatching(/expect: table\.plans.*http\.headers/),
  });
  expect(code).toBe(2);
  expect((await cliReport([`${origin}/away`, `${origin}/account`, "--engine", engine])).code).toBe(0);
});

test("so is one that ends at a login with no password field, or at an error page that answers 200", async () => {
  const { origin } = await serve({
    "/dash": redirect("/auth/sign-in?next=/dash"),
    "/old": redirect("/404.html"),
    "/moved": redirect("/new"),
    "*": article(),
  });
  const { report, stderr } = await project({ site: origin, pages: ["/dash", "/old", "/moved"] }).check();
  expect(errorsOf(report)).toEqual({
    "/dash": expect.stringContaining("login form"),
    "/old": expect.stringContaining("error page"),
  });
  expect(stderr).toContain("/moved → /new");
});

test("a found page that redirects cannot drop out of the gate unseen", async () => {
  const paths = ["/", "/loop", "/broken", "/named", "/moved"];
  const sitemap = `<urlset>${paths.map((path) => `<url><loc>${path}</loc></url>`).join("")}</urlset>`;
  const { origin, routes } = await serve({
    "/robots.txt": "",
    "/sitemap.xml": sitemap,
    "/500": { status: 500 },
    "*": article(),
  });
  const shop = project({ site: origin, budgets: [{ bytes: "1 MB" }, { pages: "/named", bytes: "1 kB" }] });
  await shop.store();
  Object.assign(routes, {
    "/loop": redirect("/loop"),
    "/broken": redirect("/500"),
    "/named": redirect("/en/named"),
    "/moved": redirect("/new"),
  });
  routes["/en/named"] = article("<p>more".repeat(500));
  const { report } = await shop.compare();
  expect(Object.keys(errorsOf(report))).toEqual(["/broken", "/loop"]);
  expect(withStatus(report, "fail")[0]).toMatchObject({ path: "/named", kind: "budget" });
  expect(withStatus(report, "skip")).toMatchObject([
    { path: "/moved", reason: expect.stringContaining("now only redirects") },
  ]);
});

test("a redirect to www. is the same site", async () => {
  const server = await serve({});
  const { port } = new URL(server.origin);
  server.routes["/"] = (request, response) =>
    request.headers.host.startsWith("www.")
      ? response.setHeader("content-type", "text/html").end(article())
      : response.writeHead(301, { location: `http://www.shop.localhost:${port}/` }).end();
  const { code, report } = await project({ site: `http://shop.localhost:${port}`, pages: "/" }).check();
  expect(report.pages[0].metrics).toMatchObject({ requests: 2, "requests.third-party": 0 });
  expect(code).toBe(0);
});

inBothEngines("a redirect's cookie reaches its target, and its body counts", async (engine) => {
  const { origin } = await serve({
    "/": (request, response) =>
      request.headers.cookie === "seen=1"
        ? response.setHeader("content-type", "text/html").end(article())
        : response.writeHead(302, { location: "/", "set-cookie": "seen=1" }).end("Moved"),
  });
  const { code, report } = await project({ site: origin, pages: "/", engine }).check();
  expect(report.pages[0].resources.map(({ status }) => status)).toEqual([200, 302]);
  expect(report.pages[0].metrics.bytes).toBe(article().length + "Moved".length);
  expect(code).toBe(0);
});

test("a server that is still starting is waited for", async () => {
  const { origin, close } = await serve({});
  close();
  const running = project({ site: origin, pages: "/" }).check();
  await sleep(2500);
  const late = createServer((_, response) => response.setHeader("content-type", "text/html").end(article()));
  onTestFinished(() => late.close());
  late.listen(new URL(origin).port, "127.0.0.1");
  expect((await running).code).toBe(0);
});

test("a server that never starts is an error that says so", async () => {
  const { origin, close } = await serve({});
  close();
  const { code, report } = await project({ site: origin, pages: "/", http: { timeout: "1 s" } }).check();
  expect(errorsOf(report)["/"]).toContain("nothing is listening");
  expect(code).toBe(2);
});
