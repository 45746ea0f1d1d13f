import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { locate } from "../../src/site/folder/files.js";
import { namedInFolder, openFolder, pagesOfFolder } from "../../src/site/folder/pages.js";
import { canonicalPath, pathMatcher } from "../../src/site/paths.js";
import { answerFromFolder } from "../../src/site/serve.js";
import { inShard } from "../../src/site/shard.js";
import { folderWith } from "../support/files.js";

// Every system can store these, and tells them apart.
const PIECES = [..."ab1 %#&+;=@[](){}'!,^`~é日😀", "%20", "%2F", "%2e", "a.b", "index"];
const name = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 })
  .map((pieces) => pieces.join("").replace(/^ | $/g, "_"));
const names = fc.array(name, { minLength: 1, maxLength: 3 });
const SERVE = { spa: false, compression: "none" };
const get = (site, url) =>
  answerFromFolder(site, { url: new URL(url).href, method: "GET", headers: {}, type: "document" });

test("each file has one path, at which it is served, and by which it can be named", async () => {
  const files = fc.uniqueArray(
    names.map((parts) => `${parts.join("/")}.html`),
    { minLength: 1, maxLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(files, fc.constantFrom(undefined, "https://a.test/repo/"), async (written, url) => {
      const site = openFolder(folderWith(Object.fromEntries(written.map((file) => [file, file]))), { ...SERVE, url });
      const { targets } = pagesOfFolder(site, [], () => false);
      const served = [];
      for (const target of targets) {
        const file = Buffer.from((await get(site, target.url)).body).toString();
        served.push(file);
        const escaped = `/${file.split("/").map(encodeURIComponent).join("/")}`;
        expect([target.path, escaped].map((path) => namedInFolder(site, path).path)).toEqual([
          target.path,
          target.path,
        ]);
        expect(pathMatcher([escaped])(target.path)).toBe(true);
      }
      expect(served.sort()).toEqual(written.toSorted());
    }),
  );
});

test("no path leads out of the folder", () => {
  const top = folderWith({
    "out.html": "out",
    "dist/out.html": "in",
    "dist/a/index.html": "in",
    "dist2/out.html": "out",
  });
  const { folder } = openFolder(join(top, "dist"), SERVE);
  const step = fc.constantFrom("..", "%2e%2e", ".", "", "a", "dist2", "%00", "C:", top);
  const steps = fc.array(fc.tuple(step, fc.constantFrom("/", "\\", "%2f", "%5c")), { maxLength: 4 });
  fc.assert(
    fc.property(steps, (parts) => {
      const found = locate(folder, `/${parts.flat().join("")}out.html`);
      return found === undefined || readFileSync(found.location, "utf8") === "in";
    }),
    { numRuns: 2000 },
  );
});

const stem = names
  .filter((parts) => parts.at(-1) !== "index")
  .map((parts) => `/${parts.map(encodeURIComponent).join("/")}`);
const spellingsOf = (path) => [path, `${path}/`, `${path}.html`, `${path}/index.html`];

test("the spellings of a page are one key, match each other, and fall in exactly one shard", () => {
  fc.assert(
    fc.property(stem, fc.integer({ min: 1, max: 20 }), (path, count) => {
      const spellings = spellingsOf(path);
      expect(new Set(spellings.map(canonicalPath)).size).toBe(1);
      for (const pattern of spellings) expect(spellings.filter(pathMatcher([pattern]))).toEqual(spellings);
      const sizes = Array.from(
        { length: count },
        (_, at) => spellings.filter((one) => inShard(one, { index: at + 1, count })).length,
      );
      expect(sizes.filter(Boolean)).toEqual([4]);
    }),
  );
});

test.each([2, 4, 7])("%i shards are even", (count) => {
  const paths = Array.from({ length: 5000 }, (_, at) => `/blog/${at}/`);
  for (let index = 1; index <= count; index++) {
    const size = paths.filter((path) => inShard(path, { index, count })).length;
    expect(Math.abs((size * count) / paths.length - 1)).toBeLessThan(0.1);
  }
});

test.each([
  ["/blog/**", ["/blog", "/blog/", "/blog.html", "/blog/a/b.html", "/blog/a?x=/1"], ["/blogroll", "/en/blog/a"]],
  ["/blog/*", ["/blog/a", "/blog/a/", "/blog/a.html"], ["/blog/", "/blog/a/b"]],
  ["/{en,de}/**", ["/en/a", "/de/"], ["/fr/a"]],
  ["*.html", ["/a.html", "/a/b.html", "/a/"], []],
  ["**/print/**", ["/print/a", "/a/print/b"], ["/a/printer"]],
  ["/search?q=*", ["/search?q=a/b"], ["/search", "/searchxq=a"]],
  ["/[id]/(a)/*", ["/[id]/(a)/b"], ["/i/a/b"]],
  ["/café/**", ["/caf%C3%A9/a", "/cafe%CC%81/a"], ["/cafe/a"]],
  ["/", ["/", "/index.html"], ["/a"]],
])("%s matches what it should", (pattern, matching, others) => {
  expect([...matching, ...others].filter(pathMatcher([pattern]))).toEqual(matching);
});
