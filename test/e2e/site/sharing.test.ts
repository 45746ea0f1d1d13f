import { expect, test } from "vitest";
import { noise } from "../../support/files.js";
import { serve } from "../../support/server.js";
import { checkWith, page, timesAsked } from "./support.js";

/** More than are measured at once, so that some pages meet a download under way and others a finished one. */
const PATHS = Array.from({ length: 24 }, (_, at) => `/p${10 + at}`);
const numberIn = (text = "") => Number(/\d+$/.exec(text)?.[0] ?? 0);
const image = (size, headers = {}, status = 200) => ({
  status,
  headers: { "content-type": "image/png", ...headers },
  body: noise(size),
});
const sized = (sizeOf, headers) => (request, response) =>
  response.writeHead(200, { "content-type": "image/png", ...headers }).end(noise(sizeOf(request.headers)));

async function run(routes, { document = () => ({}), args = [], ...settings } = {}) {
  const body = page(
    Object.keys(routes)
      .map((src) => `<img src="${src}">`)
      .join(""),
  );
  const pages = Object.fromEntries(PATHS.map((path) => [path, { body, ...document(path) }]));
  const server = await serve({ ...pages, ...routes });
  const { report } = await checkWith({ site: server.origin, pages: PATHS, ...settings }, { args });
  return { server, sizes: report.pages.map(({ metrics }) => metrics["bytes.image"]) };
}

test.each(["1", "3"])(
  "a shared resource is downloaded once, and counts for every page, on %s threads",
  async (threads) => {
    const { server, sizes } = await run(
      { "/i": image(500, { vary: "Accept-Encoding, Accept" }) },
      { args: ["--threads", threads] },
    );
    expect([timesAsked(server, "/i"), sizes]).toEqual([1, PATHS.map(() => 500)]);
  },
);

test("what sets a cookie, is no-store, varies by anything or failed is asked for by every page", async () => {
  const routes = {
    "/cookie": image(1, { "set-cookie": "id=1" }),
    "/no-store": image(1, { "cache-control": "private, No-Store" }),
    "/any": image(1, { vary: "*" }),
    "/missing": image(1, {}, 404),
  };
  const { server } = await run(routes);
  expect(Object.keys(routes).map((url) => timesAsked(server, url))).toEqual([24, 24, 24, 24]);
});

test("pages with other cookies get their own answer, and no page gets another's cookie", async () => {
  const group = (path) => numberIn(path) % 3;
  const document = (path) => ({ headers: group(path) ? { "set-cookie": `group=${group(path)}` } : {} });
  const { server, sizes } = await run({ "/i": sized(({ cookie }) => 100 + numberIn(cookie)) }, { document });
  expect([timesAsked(server, "/i"), sizes]).toEqual([3, PATHS.map((path) => 100 + group(path))]);
});

test("a header that Vary names keeps answers apart", async () => {
  const { sizes } = await run({ "/i": sized(({ referer }) => numberIn(referer), { vary: "Origin,REFERER" }) });
  expect(sizes).toEqual(PATHS.map((path) => numberIn(path)));
});

test("each device gets its own answer, with no Vary too", async () => {
  const byAgent = sized((headers) => (headers["user-agent"].includes("Mobile") ? 100 : 900));
  const { server, sizes } = await run({ "/i": byAgent }, { devices: ["desktop", "mobile"] });
  expect([timesAsked(server, "/i"), sizes]).toEqual([2, PATHS.flatMap(() => [900, 100])]);
});

test("one URL that is an image here, a script there and a video elsewhere is answered for each", async () => {
  const { origin } = await serve({
    "/a": page('<img src="/x">'),
    "/b": page('<script src="/x"></script>'),
    "/c": page('<video autoplay src="/x"></video>'),
    "/x": sized((headers) =>
      headers.accept.startsWith("image") ? 10 : headers["accept-encoding"] === "identity" ? 30 : 20,
    ),
  });
  const { report } = await checkWith({ site: origin, pages: ["/a", "/b", "/c"] });
  expect(report.pages.map(({ metrics }) => metrics.bytes - metrics["bytes.document"])).toEqual([10, 20, 30]);
});
