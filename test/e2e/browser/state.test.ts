// What goes into a visit, and what is kept of it: logins, saved DOMs and the cache.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../../support/chromium.js";
import { folderWith } from "../../support/files.js";
import { serve } from "../../support/server.js";
import { ARTICLE, LOADER, loadedBy, measurePages, servePages } from "./support.js";

const textsIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"));

browserTest("a stored login reaches the site's origin, and nothing else", async () => {
  const elsewhere = await serve({ "*": { headers: { "access-control-allow-origin": "*" }, body: "0" } });
  const site = await servePages(
    {
      account: `<p>Text<img src="${elsewhere.origin}/a.png"><img src="/bounce"><iframe src="${elsewhere.origin}/frame"></iframe>
        <script>if (!localStorage.token || !document.cookie.includes("csrf=")) location = "login.html";
          document.body.append(localStorage.token, document.cookie);
          fetch("${elsewhere.origin}/api", { mode: "no-cors", credentials: "include" });
          fetch("/api?token=" + localStorage.token)</script>`,
    },
    {
      "/login.html": "<input type=password>",
      "/bounce": { status: 302, headers: { location: `${elsewhere.origin}/bounced.png` } },
    },
  );
  const cookie = { domain: "127.0.0.1", path: "/" };
  const state = {
    cookies: [
      { ...cookie, name: "session", value: "MARKER-of-session", httpOnly: true },
      { ...cookie, name: "csrf", value: "MARKER-of-csrf" },
    ],
    origins: [{ origin: site.origin, localStorage: [{ name: "token", value: "MARKER-of-storage" }] }],
  };
  const http = {
    "storage-state": join(folderWith({ "state.json": JSON.stringify(state) }), "state.json"),
    headers: { authorization: "Bearer MARKER-of-header" },
    cookies: { preview: "MARKER-of-cookie" },
  };
  const budgets = [{ bytes: "1 MB" }];
  expect((await site.run({ config: { budgets } })).unmeasured.account.reason).toContain("login form");

  site.log.length = 0;
  const cwd = folderWith();
  const { code, stdout, stderr } = await site.run({
    config: { budgets, http },
    args: ["--dom", "dom", "--cache", "cache"],
    cwd,
  });
  expect(code).toBe(0);
  expect(site.asked()).toContain("/api?token=MARKER-of-storage");
  for (const { headers } of site.log) {
    expect(headers.authorization).toBe("Bearer MARKER-of-header");
    expect(headers.cookie.split("; ").sort()).toEqual([
      "csrf=MARKER-of-csrf",
      "preview=MARKER-of-cookie",
      "session=MARKER-of-session",
    ]);
  }
  expect(new Set(elsewhere.log.map(({ url }) => url))).toEqual(new Set(["/a.png", "/bounced.png", "/frame", "/api"]));
  expect([JSON.stringify(elsewhere.log), stdout, stderr, ...textsIn(cwd)].join()).not.toContain("MARKER");
});

browserTest("a page keeps its own cookies and storage, and no other page sees them", async () => {
  const visit = `${LOADER}<p>Text<script>if (document.cookie || localStorage.seen) load("leak.js");
    localStorage.seen = 1; document.cookie = "made=1; expires=" + new Date(Date.now() + 60000).toUTCString();
    fetch("/login").then((r) => r.text()).then((cookies) => load(cookies + ".js"))</script>`;
  const { pages } = await measurePages(Object.fromEntries([..."abcde"].map((name) => [name, visit])), {
    "/login": { status: 302, headers: { location: "/me", "set-cookie": "given=2" } },
    "/me": (request, response) => response.end(request.headers.cookie.replace(/\W/g, "")),
  });
  expect(Object.values(pages).map(loadedBy)).toEqual(Array(5).fill(["login", "made1given2.js", "me"]));
});

browserTest("--dom saves the rendered page and its requests, and --rendered reads it back", async () => {
  const cwd = folderWith();
  const { pages, origin, run } = await measurePages(
    {
      page: `<style>.bar { position: fixed; bottom: 0; display: flex }</style>${LOADER}<p>Plain</p>
        <div class=bar>We use cookies. <button onclick="load('agreed.js')">Accept</button></div>
        <script>setTimeout(() => { document.body.append("Added"); fetch("log", { method: "POST" }) }, 1000)</script>`,
    },
    {},
    { args: ["--dom", "dom"], cwd },
  );
  const [dom, log] = readdirSync(join(cwd, "dom"))
    .sort()
    .map((name) => join(cwd, "dom", name));
  expect(readFileSync(dom, "utf8")).toMatch(
    /<p>Plain<\/p>\s*<div class="bar" data-display="flex" data-position="fixed">.*Added/s,
  );
  const { consentGiven, requests } = JSON.parse(readFileSync(log, "utf8"));
  expect(consentGiven).toBe(true);
  expect(requests.map(({ method, url }) => `${method} ${url.replace(origin, "")}`)).toEqual([
    "GET /page.html",
    "POST /log",
    "GET /agreed.js",
  ]);
  expect(Math.round(requests[1].time / 100)).toBe(10);

  const { metrics } = (await run({ engine: "static", args: ["--rendered", dom] })).pages.page;
  expect(metrics.ajax).toBe(0.25);
  expect(metrics["density.rendered"]).toBe(pages.page.metrics["density.rendered"]);
});

browserTest("--cache gives the same page with the server stopped", async () => {
  const cwd = folderWith();
  let calls = 0;
  const options = { args: ["--cache", "cache"], cwd };
  const { pages, run, close } = await measurePages(
    {
      app: `<link rel=icon href=icon.png>${ARTICLE}<script>fetch("api?" + Date.now() + Math.random(), { method: "POST", body: crypto.randomUUID() })
        .then((r) => r.text()).then((name) => new Image().src = name); new Worker("worker.js")</script>`,
    },
    { "/api": (_, response) => response.end(`${++calls}.png`) },
    options,
  );
  expect(loadedBy(pages.app)).toEqual(["1.png", expect.stringMatching(/^api/), "icon.png", "worker.js"]);
  close();
  const replay = await run(options);
  expect(replay.report.cached).toBe(true);
  expect(replay.pages).toEqual(pages);
});

browserTest("a page that renders blank is an error if its baseline had text", async () => {
  const { run, routes } = await servePages(
    { app: "<div id=app></div><script src=app.js></script>" },
    { "/app.js": "app.append('Hello')" },
  );
  const config = { budgets: [{ bytes: "1 MB" }] };
  const baseline = join(folderWith({ "base.json": (await run({ config })).stdout }), "base.json");
  routes["/app.js"] = "apq.append('Hello')";
  const { code, report } = await run({ config, args: ["--baseline", baseline] });
  expect(code).toBe(2);
  expect(report.checks).toContainEqual(
    expect.objectContaining({ status: "error", reason: expect.stringContaining("renders blank") }),
  );
});
