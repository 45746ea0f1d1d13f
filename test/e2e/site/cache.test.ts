import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { browserTest } from "../../support/chromium.js";
import { cli } from "../../support/cli.js";
import { folderWith, noise, writeFiles } from "../../support/files.js";
import { serve } from "../../support/server.js";
import { checkWith, linking, page, redirect } from "./support.js";

const CACHE = ["--cache", "kept"];
const figuresOf = ({ report: { pages, checks, leftOut } }) => ({ pages, checks, leftOut });
const imageBytes = ({ report }) => report.pages.map(({ metrics }) => metrics["bytes.image"]);
const runsOn = ({ origin }, cwd = folderWith()) => ({
  cwd,
  check: (args, settings = {}, env = {}) => checkWith({ site: origin, ...settings }, { cwd, args, env }),
});
const entriesIn = (cwd) =>
  readdirSync(join(cwd, "kept"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

test("with the server stopped, a cached crawl gives the same pages, metrics and checks", async () => {
  let visits = 0;
  const body = page('<link rel="stylesheet" href="/s.css"><img src="/moved"><img src="/pixel"><img src="/gone">');
  const server = await serve({
    "/": linking("/a", "/b", "/old", "/dead"),
    "/a": { body, headers: { "cache-control": "no-store" } },
    "/b": (_, response) => response.writeHead(200, { "set-cookie": `visit=${++visits}` }).end(body),
    "/old": redirect("/a"),
    "/s.css": { body: gzipSync("p { color: red }"), headers: { "content-encoding": "gzip" } },
    "/moved": redirect("/i.png"),
    "/i.png": noise(3000),
    "/pixel": (_, response) => response.writeHead(200, { "cache-control": "no-store" }).end(noise(++visits)),
  });
  const { check } = runsOn(server);
  const settings = { devices: ["mobile", "desktop"], budgets: [{ bytes: "2 kB" }] };
  const first = await check(CACHE, settings);
  expect([first.code, first.paths.length]).toEqual([1, 6]);
  server.close();
  const second = await check(CACHE, settings);
  expect(figuresOf(second)).toEqual(figuresOf(first));
});

test("there is no cache by default, --refetch renews it, and an outage then destroys nothing", async () => {
  const server = await serve({ "/": page('<img src="/i.png">'), "/i.png": noise(100) });
  const { check, cwd } = runsOn(server);
  const sizeWith = async (args) => imageBytes(await check(args, { pages: ["/"] }))[0];
  expect([await sizeWith([]), readdirSync(cwd)]).toEqual([100, ["pagebudget.yml"]]);
  await sizeWith(CACHE);
  server.routes["/i.png"] = { body: noise(200), headers: { "cache-control": "no-store" } };
  expect([await sizeWith(CACHE), await sizeWith([...CACHE, "--refetch"])]).toEqual([100, 200]);
  server.routes["/i.png"] = { status: 503 };
  expect((await check([...CACHE, "--refetch"], { pages: ["/"] })).code).toBe(2);
  expect(await sizeWith(CACHE)).toBe(200);
});

test("a failure is tried again, and a damaged entry is downloaded again", async () => {
  const server = await serve({ "/": page('<img src="/i.png">'), "/i.png": { status: 503 } });
  const { check, cwd } = runsOn(server);
  expect((await check(CACHE, { pages: ["/"] })).code).toBe(2);
  server.routes["/i.png"] = noise(5000);
  expect(imageBytes(await check(CACHE, { pages: ["/"] }))).toEqual([5000]);
  for (const entry of entriesIn(cwd)) truncateSync(entry, readFileSync(entry).length - 10);
  server.routes["/i.png"] = noise(6000);
  expect(imageBytes(await check(CACHE, { pages: ["/"] }))).toEqual([6000]);
});

test("any page finds what another page's request put there, as far as Vary allows", async () => {
  const body = page('<img src="/common.png"><img src="/own.png">');
  const server = await serve({
    "/a": body,
    "/bb": body,
    "/common.png": { body: noise(1000), headers: { vary: "Sec-Fetch-Dest" } },
    "/own.png": ({ headers }, response) =>
      response.writeHead(200, { vary: "Referer" }).end(noise(new URL(headers.referer).pathname.length)),
  });
  const { check } = runsOn(server);
  await check(CACHE, { pages: ["/a", "/bb"] });
  server.log.length = 0;
  const alone = [await check(CACHE, { pages: ["/a"] }), await check(CACHE, { pages: ["/bb"] })];
  expect([alone.flatMap(imageBytes), server.log]).toEqual([[1002, 1003], []]);
});

test("a cookie that has expired since does not hide the entries that were made with it", async () => {
  const expires = new Date(Date.now() + 3_600_000).toUTCString();
  const home = { body: page('<img src="/i.png">'), headers: { "set-cookie": `id=1; Expires=${expires}` } };
  const server = await serve({ "/": home, "/i.png": noise(100) });
  const { check, cwd } = runsOn(server);
  await check(CACHE, { pages: ["/"] });
  server.log.length = 0;
  writeFiles(cwd, { "tomorrow.cjs": "const { now } = Date; Date.now = () => now() + 86_400_000;" });
  const later = await check(CACHE, { pages: ["/"] }, { NODE_OPTIONS: "--require ./tomorrow.cjs" });
  expect([imageBytes(later), server.log]).toEqual([[100], []]);
});

test("no entry holds a secret, though the server repeats it", async () => {
  const echo = ({ headers }, response) =>
    response.writeHead(200, { "x-echo": headers["x-key"] }).end(page(headers["x-key"]));
  const server = await serve({ "/": echo });
  const { check, cwd } = runsOn(server);
  const settings = { pages: ["/"], http: { headers: { "x-key": "open-sesame-123" } } };
  const first = await check(CACHE, settings);
  expect(entriesIn(cwd).map((entry) => readFileSync(entry).includes("sesame"))).toEqual([false]);
  server.close();
  expect(figuresOf(await check(CACHE, settings))).toEqual(figuresOf(first));
});

test("every report of a cached run says so", async () => {
  const { origin } = await serve({ "/": page() });
  const cwd = folderWith();
  const formats = ["json", "junit", "markdown", "csv"];
  const files = formats.flatMap((format) => [`--${format}`, format]);
  const mentions = async (args) => {
    const { stdout } = await cli(["measure", origin, ...files, ...args], { cwd });
    const texts = {
      terminal: stdout,
      ...Object.fromEntries(formats.map((name) => [name, readFileSync(join(cwd, name), "utf8")])),
    };
    return Object.keys(texts).filter((name) =>
      name === "csv" ? parse(texts.csv, { columns: true })[0].cached === "true" : /cache/i.test(texts[name]),
    );
  };
  expect(await mentions([])).toEqual([]);
  expect(await mentions(CACHE)).toEqual(["terminal", ...formats]);
});

browserTest("the browser gets the same answers in the same order, with no request to the server", async () => {
  let turn = 0;
  const script = `(async () => {
    const next = async () => (await fetch("/next", { method: "POST" })).text();
    for (const name of [await next(), await next(), await next()]) new Image().src = name;
  })()`;
  const server = await serve({
    "/": { body: page(`<script>${script}</script>`), headers: { "set-cookie": "id=1" } },
    "/next": (_, response) => response.writeHead(200, { "content-type": "text/plain" }).end(`/${++turn}.png`),
    ...Object.fromEntries([1, 2, 3].map((number) => [`/${number}.png`, noise(10 ** number)])),
  });
  const { check } = runsOn(server);
  const first = await check(CACHE, { pages: ["/"], engine: "auto" });
  server.log.length = 0;
  const second = await check(CACHE, { pages: ["/"], engine: "auto" });
  expect([imageBytes(first), server.log, figuresOf(second)]).toEqual([[1110], [], figuresOf(first)]);
});
