// A resource that did not arrive makes a page look lighter.
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { cliReport } from "../../support/cli.js";
import { noise } from "../../support/files.js";
import { article, inBothEngines, project, resourceOf, withStatus } from "../../support/gate.js";
import { serve, serveThirdParty } from "../../support/server.js";

const BODY = noise(20_000);
const FAULTS = {
  503: (_, response) => response.writeHead(503).end("busy"),
  429: (_, response) => response.writeHead(429).end("slow down"),
  reset: (request) => request.socket.destroy(),
  short: (request, response) =>
    response.writeHead(200, { "content-length": BODY.length }).write(BODY.subarray(0, 999), () => request.socket.end()),
  unfinished: (request, response) => response.write(BODY.subarray(0, 999), () => request.socket.end()),
  closing: (request, response) =>
    response
      .writeHead(200, { connection: "close", "transfer-encoding": "chunked" })
      .write(BODY.subarray(0, 999), () => request.socket.end()),
  // With neither a length nor chunks, only the reset tells that this is not the end.
  unframed: ({ socket }) =>
    socket.write("HTTP/1.1 200 OK\r\nconnection: close\r\n\r\npart", () =>
      setTimeout(() => socket.resetAndDestroy(), 50),
    ),
};
const images = (names) => names.map((name) => `<img src="/${name}.png">`).join("");
const routesFor = (handlerOf) =>
  Object.fromEntries(Object.entries(FAULTS).map(([name, fault]) => [`/${name}.png`, handlerOf(fault)]));

inBothEngines("a missing image is counted and warns; a missing script or stylesheet is an error", async (engine) => {
  const { origin } = await serve({
    "/image": article('<img src="/gone.png">'),
    "/code": article('<script src="/gone.js"></script><link rel="stylesheet" href="/gone.css">'),
  });
  const shop = project({ site: origin, pages: ["/image", "/code"], engine });
  const { code, report } = await shop.check();
  expect(resourceOf(report.pages[1], "/gone.png")).toMatchObject({ status: 404, bytes: "not found".length });
  expect(withStatus(report, "warn")).toMatchObject([{ path: "/image", reason: "/gone.png answers 404." }]);
  expect(withStatus(report, "error").map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/stylesheet \/gone\.css answers 404.*`block`/),
    expect.stringMatching(/script \/gone\.js answers 404.*`block`/),
  ]);
  expect(withStatus(report, "pass").map(({ path }) => path)).toEqual(["/image"]);
  expect(code).toBe(2);
  expect((await shop.check(["--block", "/gone.js", "--block", "/gone.css"])).code).toBe(0);
  expect((await cliReport([`${origin}/code`, "--engine", engine])).code).toBe(0);
});

inBothEngines("an HTML page in place of the site's own script or stylesheet is as broken as a 404", async (engine) => {
  const page = { headers: { "content-type": "text/html" }, body: article() };
  const { origin } = await serve({
    "/": article(
      '<script src="/app.js"></script><script src="/typed.js"></script><script src="/stale.js"></script><link rel="stylesheet" href="/a.css"><img src="/a.png">',
    ),
    "/typed.js": { ...page, body: "var mislabelled;" },
    "/stale.js": { status: 304 },
    "/a.css": { status: 302, headers: { location: "/login" } },
    "*": page,
  });
  const { code, report } = await project({ site: origin, pages: "/", engine }).check();
  expect(withStatus(report, "error").map(({ reason }) => reason)).toEqual([
    expect.stringContaining("script /app.js answers with an HTML page"),
    expect.stringContaining("stylesheet /login answers with an HTML page"),
    expect.stringContaining("script /stale.js answers 304"),
  ]);
  expect(withStatus(report, "warn")).toMatchObject([{ reason: "/a.png answers with an HTML page." }]);
  expect(code).toBe(2);
});

test("a response that never ends is waited for once a run, not once a page", async () => {
  const cdn = await serveThirdParty({ "/fine.png": BODY, "/drip.png": (_, response) => response.write("x") });
  const body = article(`<img src="${cdn.origin}/fine.png"><img src="${cdn.origin}/drip.png">`);
  const pages = Array.from({ length: 40 }, (_, index) => [`site/${index}.html`, body]);
  const { report } = await project({ site: "site", http: { timeout: "2 s" } }, Object.fromEntries(pages)).check();
  expect(cdn.log.filter(({ url }) => url === "/drip.png")).toHaveLength(1);
  expect(withStatus(report, "skip")).toHaveLength(40);
});

inBothEngines("a passing fault is retried, and leaves no trace in the figures", async (engine) => {
  const twice = (fault) => {
    let tries = 0;
    return (request, response) => (++tries <= 2 ? fault(request, response) : response.end(BODY));
  };
  const page = article(images(Object.keys(FAULTS)));
  const { origin } = await serve({ "/": page, ...routesFor(twice) });
  const { code, report } = await project({ site: origin, pages: "/", engine }).check();
  expect(report.pages[0]).toMatchObject({
    complete: true,
    metrics: { bytes: page.length + Object.keys(FAULTS).length * BODY.length },
  });
  expect(code).toBe(0);
});

inBothEngines("a lasting fault of the site's own is an error that names the URL", async (engine) => {
  const { origin } = await serve({ "/": article(images(Object.keys(FAULTS))), ...routesFor((fault) => fault) });
  const { code, report } = await project({ site: origin, pages: "/", engine }).check();
  expect(report.pages[0].complete).toBe(false);
  expect(withStatus(report, "error").map(({ reason }) => reason.split(" ")[0])).toEqual(
    Object.keys(FAULTS)
      .map((name) => `/${name}.png`)
      .sort(),
  );
  expect(withStatus(report, "pass")).toEqual([]);
  expect(code).toBe(2);
});

test("ratchet does not lock in a third party that turns the runner away", async () => {
  const other = await serveThirdParty({ "*": { status: 403 } });
  const shop = project({ site: "site" }, { "site/index.html": article(`<img src="${other.origin}/a.png">`) });
  const { code, stderr } = await shop.run(["ratchet"]);
  expect(stderr).toMatch(/Nothing was tightened.*answers 403/s);
  expect(code).toBe(2);
});

test("a folder's address is its home page's, whatever its cross-posted articles say", async () => {
  const production = await serveThirdParty({});
  const copy = (name) => article(`<link rel="canonical" href="https://magazine.example/${name}.html">`);
  const home = article(
    `<meta property="og:url" content="${production.origin}/"><img src="${production.origin}/hero.png">`,
  );
  const files = { "site/index.html": home, "site/a.html": copy("a"), "site/b.html": copy("b"), "site/hero.png": BODY };
  const { report } = await project({ site: "site" }, files).check();
  expect(resourceOf(report.pages[0], "/hero.png")).toMatchObject({ url: "/hero.png", bytes: BODY.length });
  expect(production.log).toEqual([]);
});

test("Retry-After is honoured", async () => {
  // The usual pauses are all over before this server is ready.
  let readyAt;
  const { origin } = await serve({
    "/": article(images(["a"])),
    "/a.png": (_, response) => {
      readyAt ??= Date.now() + 2500;
      if (Date.now() < readyAt) response.writeHead(429, { "retry-after": "3" });
      response.end(BODY);
    },
  });
  expect((await project({ site: origin, pages: "/" }).check()).code).toBe(0);
});

inBothEngines(
  "a response that stalls or drips fails at the deadline, and the message names `block`",
  async (engine) => {
    const { origin } = await serve({
      "/": article(images(["stall", "drip"])),
      "/stall.png": () => {},
      "/drip.png": (_, response) => {
        const timer = setInterval(() => response.write("x"), 50);
        response.on("close", () => clearInterval(timer));
      },
    });
    const { code, report } = await project({ site: origin, pages: "/", engine, http: { timeout: "3 s" } }).check();
    expect(withStatus(report, "error").map(({ reason }) => reason)).toEqual([
      expect.stringMatching(/^\/drip\.png did not finish within the limit of 3 s.*`block`/),
      expect.stringMatching(/^\/stall\.png did not finish within the limit of 3 s.*`block`/),
    ]);
    expect(code).toBe(2);
  },
);

inBothEngines("a third party's outage is a visible skip, and totals can still fail", async (engine) => {
  const other = await serveThirdParty({ "*": FAULTS[503] });
  const { origin } = await serve({ "/": article(`<script src="${other.origin}/widget.js"></script>`) });
  const shop = project({ site: origin, pages: "/", engine });
  const { code, report } = await shop.check(["--junit", "junit.xml"]);
  expect(report.pages[0].complete).toBe(false);
  expect(shop.read("junit.xml")).toMatch(/<skipped message="[^"]*\/widget\.js answers 503/);
  expect(code).toBe(0);

  shop.configure({ budgets: [{ bytes: "100 B" }] });
  const strict = await shop.check();
  expect(strict.stderr).toMatch(/bytes is at least \d+ B/);
  expect(strict.code).toBe(1);
});

test("a host that cannot be reached is tried once a run, not once a page", async () => {
  // It never finishes a TLS handshake, so each try shows as one connection.
  const sockets = [];
  const mute = createServer((socket) => sockets.push(socket.on("error", () => {})));
  await new Promise((listening) => mute.listen(0, "127.0.0.1", listening));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    mute.close();
  });
  const pages = Array.from({ length: 40 }, (_, index) => [
    `site/${index}.html`,
    article(`<img src="https://localhost:${mute.address().port}/${index}.png">`),
  ]);
  const { code, report } = await project({ site: "site", http: { timeout: "2 s" } }, Object.fromEntries(pages)).check();
  expect(sockets).toHaveLength(1);
  expect(withStatus(report, "skip")).toHaveLength(40);
  expect(code).toBe(0);
});

inBothEngines("`first-party` moves the site's CDN out of the third-party figures", async (engine) => {
  const cdn = await serveThirdParty({ "*": BODY });
  const { origin } = await serve({ "/": article(`<img src="${cdn.origin}/a.png">`) });
  const shop = project({ site: origin, pages: "/", engine });
  const thirdPartyBytes = async () => (await shop.check()).report.pages[0].metrics["bytes.third-party"];
  expect(await thirdPartyBytes()).toBe(BODY.length);
  shop.configure({ "first-party": "localhost" });
  expect(await thirdPartyBytes()).toBe(0);
});

inBothEngines("a file: URL is not read", async (engine) => {
  const { origin } = await serve({
    "/": article(`<img src="${import.meta.url}"><img src="/hop.png">`),
    "/hop.png": { status: 302, headers: { location: import.meta.url } },
  });
  const { report } = await cliReport([origin, "--engine", engine]);
  expect(report.pages[0].resources.map(({ url }) => url)).toEqual([`${origin}/`, `${origin}/hop.png`]);
});
