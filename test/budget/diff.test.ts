import fc from "fast-check";
import { expect, test } from "vitest";
import { diffResources } from "../../src/budget/diff.js";
import { documentAt, resource } from "../support/record.js";

const kindsOf = (before, after, type) =>
  diffResources(
    [documentAt("/"), ...before.map((url, index) => resource(url, { type, bytes: 1000 * (index + 1) }))],
    [documentAt("/"), ...after.map((url, index) => resource(url, { type, bytes: 1000 * (index + 1) + 1 }))],
  ).map(({ kind }) => kind);

test.each([
  ["/main.4f1c2ab9e0d7c3b1a2f4.css", "/main.0a9b8c7d6e5f4a3b2c1d.css", "stylesheet"],
  ["/_astro/hero.Bx3_kQ9a_Z1x2Y.webp", "/_astro/hero.D0pLm-2c_1Qw8zT.webp", "image"],
  [
    "/_next/static/Xk2LmN8pQr4StUv6WxYz0/_buildManifest.js",
    "/_next/static/aB3dE5fG7hI9jK1lM2nO4/_buildManifest.js",
    "script",
  ],
  ["/chunk-5KQZ2W7A.js", "/chunk-QWERTYUI.js", "script"],
  ["/app.3f2a9c1d.js", "/app.deadbeef.js", "script"],
  ["/logo.20415532.png", "/logo.3f2a9c1d.png", "image"],
  ["/style.css?1699999999", "/style.css?1700000001", "stylesheet"],
  ["/style.css?ver=6.4.1", "/style.css?ver=6.5", "stylesheet"],
  ["/lib/jquery-3.6.0/jquery.js", "/lib/jquery-3.7.1/jquery.js", "script"],
])("%s and %s are one file", (before, after, type) => {
  expect(kindsOf([before], [after], type)).toEqual(["changed"]);
});

test.each([
  ["/_next/image?url=a", "/_next/image?url=b", "image"],
  ["/photo?id=7", "/photo?id=8", "image"],
  ["/IMG_2041.jpg", "/IMG_2042.jpg", "image"],
  ["/calendar.js", "/checkout.js", "script"],
  ["/app-settings.js", "/app-checkout.js", "script"],
])("%s and %s are two", (before, after, type) => {
  expect(kindsOf([before], [after], type).sort()).toEqual(["added", "removed"]);
});

const names = fc.uniqueArray(fc.stringMatching(/^[g-z]{3,6}$/), { minLength: 1, maxLength: 8 });
const HASHES = { hex8: /^[0-9a-f]{8}$/, hex20: /^[0-9a-f]{20}$/, vite: /^[A-Za-z0-9_-]{8}$/, esbuild: /^[A-Z2-7]{8}$/ };

test.each(Object.entries(HASHES))("a new %s hash on every script leaves each one the file that it was", (_, form) => {
  const hash = fc.noBias(fc.stringMatching(form));
  fc.assert(
    fc.property(names, hash, hash, fc.constantFrom(".", "-"), (files, before, after, joint) => {
      const urls = (given) => files.map((name) => `/assets/${name}${joint}${given}.js`);
      expect(kindsOf(urls(before), urls(after), "script")).toEqual(files.map(() => "changed"));
    }),
  );
});

const url = fc
  .tuple(
    fc.constantFrom("/a", "/b/a", "https://cdn.example/a", "/c"),
    fc.constantFrom("", ".3f2a9c1d", ".8be01d77"),
    fc.constantFrom(".js", ".js?v=1", ".js?q=1"),
  )
  .map((parts) => parts.join(""));
const resources = fc
  .uniqueArray(fc.tuple(url, fc.nat(5000)), { selector: ([address]) => address })
  .map((files) => files.map(([address, bytes]) => resource(address, { type: "script", bytes })));

test("the changes sum to the change in bytes, and a page does not differ from itself", () => {
  const total = (items, field) => items.reduce((all, item) => all + item[field], 0);
  fc.assert(
    fc.property(resources, resources, (before, after) => {
      expect(total(diffResources(before, after), "delta")).toBe(total(after, "bytes") - total(before, "bytes"));
      expect(diffResources(before, before.toReversed())).toEqual([]);
    }),
  );
});
