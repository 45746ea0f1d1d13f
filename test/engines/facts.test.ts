import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bodyFacts } from "../../src/engines/facts.js";
import { noise } from "../support/files.js";
import { png } from "../support/png.js";

function facts(content, type, { mime = "application/octet-stream", gzip = false, status = 200 } = {}) {
  const body = Buffer.from(content);
  const digest = createHash("sha256").update(body).digest("hex");
  const bytes = gzip ? gzipSync(body).length : body.length;
  return bodyFacts({ kind: "response", status, headers: { "content-type": mime }, body, bytes, digest }, type);
}

const text = "body { color: red }\n".repeat(500);

test("text that came uncompressed gets its size with gzip", () => {
  expect(facts(text, "stylesheet").gzipBytes).toBe(gzipSync(text).length);
  expect(facts(text, "other", { mime: "application/ld+json" }).gzipBytes).toBeDefined();
  expect(facts(text, "image", { mime: "image/svg+xml" }).gzipBytes).toBeDefined();
  expect(facts(text, "stylesheet", { gzip: true }).gzipBytes).toBeUndefined();
  expect(facts(text, "media", { mime: "video/mp4" }).gzipBytes).toBeUndefined();
});

test("a very large body's size with gzip comes from all parts of it", () => {
  const body = Buffer.concat([Buffer.from(text.repeat(300)), Buffer.from(noise(1_500_000).toString("hex"))]);
  expect(facts(body, "script").gzipBytes / gzipSync(body).length).toBeCloseTo(1, 1);
});

test("a script is unminified if its lines are short, whatever its licence comment", () => {
  const statements = Array.from({ length: 2000 }, (_, n) => `const value${n} = compute(${n});`);
  expect(facts(statements.join("\r\n"), "script").unminified).toBe(true);
  expect(facts(`/*${"\n * Licence".repeat(30)} */${statements.join("")}`, "script").unminified).toBeUndefined();
});

test("formats go by content, whatever the server says", () => {
  expect(facts(png(300, 200, 2000), "image", { mime: "image/jpeg" })).toMatchObject({
    format: "png",
    pixels: { width: 300, height: 200 },
  });
  expect(facts(`wOFF${text}`, "font", { mime: "font/woff2" }).format).toBe("woff");
  expect(facts(`\0\x01\0\0${text}`, "font").format).toBe("ttf");
  expect(facts(`<svg width="9000" height="9000">${text}</svg>`, "image").pixels).toBeUndefined();
});

test("only large data: URLs count, however they are quoted", () => {
  const base64 = `data:image/png;base64,${noise(6000).toString("base64")}`;
  const svg = `data:image/svg+xml,${"<path d='M 0 0'/>".repeat(300)}`;
  const sheet = `a{b:url(${base64})} c{d:url("${svg}")} e{f:url('${base64}')} g{h:url(data:image/gif;base64,AAAA)}`;
  expect(facts(sheet, "stylesheet").inlineDataBytes).toBe(2 * base64.length + svg.length);
  expect(facts(`<p>The data: ${text}`, "document").inlineDataBytes).toBeUndefined();
});

test("a document, an error and an empty body have no digest", () => {
  expect(facts(text, "script").digest).toBeDefined();
  expect(facts(text, "document").digest).toBeUndefined();
  expect(facts(text, "script", { status: 404 })).toEqual({});
  expect(facts("", "script")).toEqual({});
});

test("a damaged image is no error", () => {
  const starts = [
    "\x89PNG\r\n\x1a\n",
    "\xff\xd8\xff\xe1",
    "GIF89a",
    "RIFF\0\0\0\0WEBPVP8",
    "\0\0\0\x10ftypavif",
    "icns",
    "II*\0",
  ];
  fc.assert(
    fc.property(fc.constantFrom(...starts), fc.uint8Array(), (start, rest) => {
      const { pixels = { width: 1, height: 1 } } = facts(
        Buffer.concat([Buffer.from(start, "latin1"), rest, Buffer.alloc(2000)]),
        "image",
      );
      expect(pixels.width * pixels.height).toBeGreaterThan(0);
    }),
  );
});
