import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestAdvice } from "../../src/advice/best.js";
import { adviceFor, describeAdvice } from "../../src/advice/index.js";
import { content, documentAt, page, resource } from "../support/record.js";

const advise = (resources, fields = {}) =>
  adviceFor(page("/", { resources: [documentAt("/"), ...resources], ...fields }), "slow-4g");
const changes = (...args) => advise(...args).map(({ change }) => change);

describe("an image's size", () => {
  const photo = (shown) => resource("/a.webp", { bytes: 400_000, pixels: { width: 4000, height: 2000 }, shown });

  test("is held against its box in the device's pixels", () => {
    expect(changes([photo({ width: 400 })])).toEqual(["Serve /a.webp at 700×350 on mobile, not 4000×2000"]);
    expect(changes([photo({ width: 400 })], { device: "desktop" })[0]).toContain("400×200 on desktop");
  });

  test("still covers a box of another shape", () => {
    expect(changes([photo({ width: 400, height: 400 })])[0]).toContain("1400×700");
  });

  test("is held against the whole screen if its box is not known", () => {
    expect(changes([photo()], { device: "desktop" })[0]).toContain("1880×940");
    expect(changes([photo()])).toEqual([]);
  });

  test("may be somewhat more than is needed", () => {
    expect(changes([photo({ width: 1700 })])).toEqual([]);
  });
});

test("a dense PNG should change format, but not a lean one, an icon, a WebP or a GIF that may be animated", () => {
  const image = (url, format, bytes) => resource(url, { format, bytes, pixels: { width: 400, height: 400 } });
  const advice = advise([
    image("/dense.png", "png", 300_000),
    image("/lean.png", "png", 30_000),
    { ...image("/icon.png", "png", 300_000), stage: "icon" },
    image("/a.webp", "webp", 300_000),
    image("/a.gif", "gif", 300_000),
  ]);
  expect(advice).toMatchObject([{ kind: "image-format", resource: { url: "/dense.png" }, bytes: 276_000 }]);
});

describe("lazy loading", () => {
  const image = (url, fields) => resource(url, { via: "<img src>", bytes: 50_000, ...fields });

  test("is advised only past the distance at which Chromium loads an image anyway", () => {
    const advice = advise([
      image("/near.png", { shown: { top: 2073 } }),
      image("/far.png", { shown: { top: 2074 } }),
      image("/lazy.png", { shown: { top: 9000 }, stage: "lazy" }),
    ]);
    expect(advice.map(describeAdvice)).toEqual([
      expect.stringMatching(
        /^Add loading="lazy" to \/far.png, which is 2,074 pixels down the page: saves 50 kB of the initial load and /,
      ),
    ]);
  });

  test("is an estimate with no layout, from the text before an image", () => {
    const source = content({ text: 20_000, markup: 20_000 });
    const advice = advise([image("/top.png", { offset: 500 }), image("/end.png", { offset: 39_000 })], { source });
    expect(advice).toMatchObject([{ resource: { url: "/end.png" }, estimate: true }]);
  });

  test("counts the images before an image, and not a large script", () => {
    const source = content({ text: 100, markup: 2000, "inline-scripts": 500_000 });
    const images = [1, 2, 3, 4, 5, 6, 7].map((n) =>
      image(`/${n}.png`, { offset: 500_000 + n, shown: { width: 412, height: 800 } }),
    );
    expect(advise(images, { source }).map(({ resource }) => resource.url)).toEqual(["/7.png"]);
  });
});

test("an old font gets one estimate, from its compressed size", () => {
  const font = (url, fields) => resource(url, { type: "font", cause: "style", bytes: 100_000, ...fields });
  const advice = advise([font("/a.ttf", { format: "ttf", gzipBytes: 50_000 }), font("/b.woff2", { format: "woff2" })]);
  expect(advice).toMatchObject([{ kind: "font-format", bytes: 61_000 }]);
  expect(describeAdvice(advice[0])).toMatch(/TTF to WOFF2.*: saves an estimated 61 kB and /);
});

test("of equal content, the copy that the initial load needs is kept", () => {
  expect(changes([resource("/a.png", { digest: "x", stage: "lazy" }), resource("/b.png", { digest: "x" })])).toEqual([
    "Use /b.png in place of /a.png, which has the same content",
  ]);
});

test("a redirect that comes back to its own URL has no short cut", () => {
  const hop = (url, status, initiator) => resource(url, { status, ...(initiator && { cause: "redirect", initiator }) });
  expect(changes([hop("/a", 200, "/cookie"), hop("/a", 302), hop("/cookie", 302, "/a")])).toEqual([]);
});

test("what is too small, or a third party's own doing, is left out", () => {
  const script = (url, fields) => resource(url, { type: "script", bytes: 50_000, gzipBytes: 9000, ...fields });
  expect(
    changes([
      script("/small.js", { bytes: 2500, gzipBytes: 900 }),
      resource("/formatted.min.js?v=1", { type: "script", unminified: true }),
      script("https://cdn.test/chosen.js", { thirdParty: true, inlineDataBytes: 20_000 }),
      script("https://cdn.test/theirs.js", {
        thirdParty: true,
        cause: "script",
        initiator: "https://cdn.test/chosen.js",
      }),
    ]),
  ).toEqual(["Serve https://cdn.test/chosen.js with gzip or Brotli"]);
});

test("a resource is named without the page's origin, and not at any length", () => {
  const script = (url) => resource(url, { type: "script", initiator: "https://a.test/", unminified: true });
  const resources = [
    documentAt("https://a.test/"),
    script("https://a.test/a.js"),
    script(`https://b.test/?${"x".repeat(9000)}`),
  ];
  const [own, long] = changes([], { resources }).sort();
  expect(own).toBe("Minify /a.js");
  expect(long).toMatch(/^Minify https:\/\/b.test\/\?x{50,100}…x{50,100}$/);
});

test.each([
  ["seconds", ["lazy-loading", "compression", "duplicate"]],
  ["bytes", ["font-format", "compression", "duplicate"]],
  ["bytes.initial", ["lazy-loading", "compression", "duplicate"]],
  ["bytes.script", ["compression", "minify"]],
  ["bytes.decoded", ["font-format", "duplicate", "minify"]],
  ["requests", ["duplicate"]],
  ["bytes.third-party", []],
  ["density.text", []],
])("under a failure of %s stands what lowers that metric most", (metric, kinds) => {
  const resources = [
    documentAt("/"),
    resource("/far.png", { bytes: 300_000, shown: { top: 9000 } }),
    resource("/late.woff", { type: "font", format: "woff", bytes: 900_000, stage: "lazy" }),
    resource("/a.js", { type: "script", bytes: 100_000, gzipBytes: 20_000, unminified: true }),
    resource("/a.png", { bytes: 60_000, digest: "x" }),
    resource("/b.png", { bytes: 60_000, digest: "x" }),
  ];
  expect(bestAdvice(page("/", { resources }), "slow-4g", metric).map(({ kind }) => kind)).toEqual(kinds);
});

test("of 4,000 items, the 20 largest are simulated", () => {
  const scripts = Array.from({ length: 4000 }, (_, n) =>
    resource(`/${n}.js`, { bytes: 5000 + n, gzipBytes: 1000, stage: "lazy" }),
  );
  expect(advise(scripts).map(({ bytes }) => bytes)).toEqual(Array.from({ length: 20 }, (_, n) => 7999 - n));
});

test("on any graph, loops included, savings are real, no larger than the page, and best first", () => {
  const url = fc.constantFrom("/", "/a", "/b", "/c", "/d");
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const fields = fc.record({
    url,
    initiator: url,
    type: fc.constantFrom("stylesheet", "script", "image"),
    cause: fc.constantFrom("markup", "import", "redirect", "script"),
    bytes: fc.nat(200_000),
    gzipBytes: maybe(fc.nat(200_000)),
    digest: maybe(fc.constantFrom("x", "y")),
  });
  fc.assert(
    fc.property(fc.uniqueArray(fields, { selector: ({ url }) => url }), (drawn) => {
      const record = page("/", { resources: [documentAt("/"), ...drawn.map((each) => resource(each.url, each))] });
      const stored = structuredClone(record);
      const advice = adviceFor(record, "slow-4g");
      for (const [index, { bytes, seconds }] of advice.entries()) {
        expect(bytes >= 2000 || seconds >= 0.05).toBe(true);
        expect(bytes).toBeLessThanOrEqual(record.metrics.bytes);
        expect(seconds).toBeLessThanOrEqual(advice[index - 1]?.seconds ?? record.metrics.seconds);
      }
      expect(record).toEqual(stored);
    }),
  );
});
