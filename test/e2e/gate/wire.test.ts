// Bytes are counted as they were sent, whatever the protocol and coding.
import { createServer } from "node:http";
import { constants } from "node:http2";
import { connect } from "node:net";
import { brotliCompressSync, constants as constantsOfZlib, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { cliReport } from "../../support/cli.js";
import { noise } from "../../support/files.js";
import { article, errorsOf, inBothEngines, project, resourceOf, withStatus } from "../../support/gate.js";
import { serve } from "../../support/server.js";
import { serveSecurely } from "../../support/tls.js";

const ZSTD_BLOCK = 1 << 17;
function zstdBlock(kind, size, last, content) {
  const header = Buffer.alloc(3);
  header.writeUIntLE((size << 3) | (kind << 1) | Number(last), 0, 3);
  return Buffer.concat([header, content]);
}
/** A zstd frame of `text`, then blocks of spaces. Node 20 has no zstd to make one with. */
const zstd = (text, blocks = 1) =>
  Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 10 << 3]),
    zstdBlock(0, text.length, false, Buffer.from(text)),
    ...Array.from({ length: blocks }, (_, index) => zstdBlock(1, ZSTD_BLOCK, index === blocks - 1, Buffer.from(" "))),
  ]);

const coded = (coding, body) => ({ headers: { "content-encoding": coding }, body });
const sheets = (names) => names.map((name) => `<link rel="stylesheet" href="/${name}.css">`).join("");

inBothEngines("every coding is undone, and counted as sent", async (engine) => {
  const cssFor = (name) => `@import "/after-${name}.css";`.padEnd(5000);
  const sent = {
    gzip: coded("gzip", gzipSync(cssFor("gzip"))),
    br: coded("br", brotliCompressSync(cssFor("br"))),
    deflate: coded("deflate", deflateSync(cssFor("deflate"))),
    raw: coded("deflate", deflateRawSync(cssFor("raw"))),
    zstd: coded("zstd", zstd(cssFor("zstd"))),
    twice: coded("gzip, BR", brotliCompressSync(gzipSync(cssFor("twice")))),
    padded: coded("gzip", Buffer.concat([gzipSync(cssFor("padded")), Buffer.from("\n<!-- cached -->")])),
    named: coded(
      "gzip",
      Buffer.concat([
        Buffer.from("\x1f\x8b\b\b\0\0\0\0\0\x03a.css\0", "latin1"),
        gzipSync(cssFor("named")).subarray(10),
      ]),
    ),
    unknown: coded("utf-8", Buffer.from(cssFor("unknown"))),
  };
  const { origin } = await serve({
    "/": { headers: { "x-policy": "a".repeat(40_000) }, body: article(sheets(Object.keys(sent))) },
    ...Object.fromEntries(Object.entries(sent).map(([name, route]) => [`/${name}.css`, route])),
    "*": "",
  });
  const [page] = (await cliReport([origin, "--engine", engine])).report.pages;
  for (const [name, { body }] of Object.entries(sent)) {
    expect(resourceOf(page, `/${name}.css`)?.bytes, name).toBe(body.length);
    expect(resourceOf(page, `/after-${name}.css`), name).toBeDefined();
  }
  expect(resourceOf(page, "/gzip.css").decodedBytes).toBe(5000);
});

test("compressed data that is cut short is no smaller figure", async () => {
  const text = noise(30_000).toString("hex");
  const whole = { gzip: gzipSync(text), br: brotliCompressSync(text), deflate: deflateSync(text), zstd: zstd(text) };
  const routes = Object.entries(whole).map(([name, body]) => [`/${name}.css`, coded(name, body.subarray(0, 9000))]);
  const { origin } = await serve({ "/": article(sheets(Object.keys(whole))), ...Object.fromEntries(routes) });
  const { report } = await project({ site: origin, pages: "/" }).check();
  expect(withStatus(report, "error")).toHaveLength(4);
});

inBothEngines("a compression bomb is refused by name, and the other pages go on", async (engine) => {
  const spaces = deflateRawSync(Buffer.alloc(10_000_000, " "), { finishFlush: constantsOfZlib.Z_FULL_FLUSH });
  const { origin } = await serve({
    "/": article(),
    "/gzip": coded("gzip", Buffer.concat([gzipSync("").subarray(0, 10), ...Array(1000).fill(spaces)])),
    "/zstd": coded("zstd", zstd("<p>", 80_000)),
    "/stated": (_, response) => response.writeHead(200, { "content-length": 5e9 }).write("<p>"),
    "/headers": { headers: { "x-policy": "a".repeat(300_000) }, body: article() },
  });
  const pages = ["/", "/gzip", "/zstd", "/stated", "/headers"];
  const { report } = await project({ site: origin, pages, engine }).check();
  expect(errorsOf(report)).toEqual({
    "/gzip": expect.stringContaining("decompresses to more than the limit of 100 MB"),
    "/zstd": expect.stringContaining("decompresses to more than the limit of 100 MB"),
    "/stated": expect.stringContaining("larger than the limit of 100 MB"),
    "/headers": expect.stringContaining("headers over the limit"),
  });
  expect(withStatus(report, "pass")).toMatchObject([{ path: "/" }]);
});

test("large bodies, which take turns, all arrive whole; past a page's limit it is refused", async () => {
  const [plain, packed] = [noise(12_000_000), gzipSync(Buffer.alloc(60_000_000))];
  const images = (name, count) =>
    Array.from({ length: count }, (_, index) => `<img src="/${name}.png?${index}">`).join("");
  const { origin } = await serve({
    "/": article(images("plain", 4) + images("packed", 2)),
    "/heavy": article(images("packed", 5)),
    "/plain.png": plain,
    "/packed.png": coded("gzip", packed),
  });
  const { report } = await cliReport([origin, `${origin}/heavy`]);
  expect(report.pages[0].metrics["bytes.image"]).toBe(4 * plain.length + 2 * packed.length);
  expect(errorsOf(report)).toEqual({ "/heavy": expect.stringContaining("more than 250 MB, decompressed") });
});

test("requests look like a browser's", async () => {
  const { origin, log } = await serve({ "/shop?page=2": article(sheets(["a"])), "/a.css": "" });
  await cliReport([`${origin}/shop?page=2#top`]);
  expect(log[0].headers).toMatchObject({
    "user-agent": expect.stringMatching(/Chrome\/.* Mobile .*pagebudget$/),
    accept: expect.stringMatching(/^text\/html/),
    "accept-encoding": "gzip, deflate, br, zstd",
  });
  expect(log[1].headers).toMatchObject({ referer: `${origin}/shop?page=2`, "sec-fetch-dest": "style" });
});

inBothEngines("HTTP/2 is spoken, with large headers, and is known to the simulation", async (engine) => {
  const page = article('<img src="/a.png">');
  const { origin, env } = await serveSecurely((request, response) => {
    if (request.httpVersion !== "2.0") return response.writeHead(400).end();
    response.writeHead(200, { "content-type": "text/html", "x-policy": "a".repeat(40_000) });
    response.end(request.url === "/" ? page : noise(200_000));
  });
  const { report } = await cliReport([origin, "--engine", engine], { env });
  expect(report.pages[0].resources).toMatchObject([
    { protocol: "h2", bytes: page.length },
    { protocol: "h2", bytes: 200_000 },
  ]);
});

test("an HTTP/2 stream that is broken off is no smaller figure, with no Content-Length either", async () => {
  const breaks = {
    "/cancelled.png": (stream) => stream.close(constants.NGHTTP2_CANCEL),
    "/failed.png": (stream) => stream.close(constants.NGHTTP2_INTERNAL_ERROR),
    "/dropped.png": (stream) => stream.session.destroy(),
  };
  for (const [path, breakOff] of Object.entries(breaks)) {
    const { origin, env } = await serveSecurely(({ url, stream }, response) => {
      if (url === "/")
        return response.writeHead(200, { "content-type": "text/html" }).end(article(`<img src="${path}">`));
      // With trailers awaited, closing the stream does not first send its end.
      stream.on("error", () => {}).respond({ ":status": 200 }, { waitForTrailers: true });
      stream.removeAllListeners("wantTrailers").on("wantTrailers", () => {});
      stream.write(noise(5000), () => setTimeout(() => stream.destroyed || breakOff(stream), 30));
    });
    const { code, report } = await project({ site: origin, pages: "/" }).check([], env);
    expect(errorsOf(report)["/"], path).toContain(`${path} was cut short`);
    expect(code).toBe(2);
  }
});

test("a certificate that is not trusted is an error that names the fix", async () => {
  const { origin } = await serveSecurely((_, response) => response.end(article()));
  const { code, stderr } = await cliReport([origin]);
  expect(stderr).toContain("NODE_EXTRA_CA_CERTS");
  expect(code).toBe(2);
});

test("a proxy from the environment carries HTTP and HTTPS, and loopback goes round it", async () => {
  const secure = await serveSecurely((_, response) => response.end(noise(700)));
  const local = await serve({ "*": noise(300) });
  const asked = [];
  const proxy = createServer((request, response) => {
    asked.push(request.url);
    response.end(noise(500));
  }).on("connect", (request, client) => {
    asked.push(request.url);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    const server = connect(secure.port, "127.0.0.1");
    for (const socket of [client, server]) socket.on("error", () => {});
    client.pipe(server).pipe(client);
  });
  await new Promise((listening) => proxy.listen(0, "127.0.0.1", listening));
  onTestFinished(() => proxy.close());

  const address = `http://127.0.0.1:${proxy.address().port}`;
  const sources = ["http://shop.example/a.png", "https://shop.example/b.png", `${local.origin}/c.png`];
  const { origin } = await serve({ "/": article(sources.map((source) => `<img src="${source}">`).join("")) });
  const env = { ...secure.env, HTTP_PROXY: address, https_proxy: address };
  const [page] = (await cliReport([origin], { env })).report.pages;
  expect(asked.sort()).toEqual(["http://shop.example/a.png", "shop.example:443"]);
  expect(["a", "b", "c"].map((name) => resourceOf(page, `/${name}.png`).bytes)).toEqual([500, 700, 300]);
  expect(resourceOf(page, "/b.png").protocol).toBe("h2");
});
