import fc from "fast-check";
import { expect, test } from "vitest";
import { createCache } from "../../src/net/cache.js";
import { createSecrets } from "../../src/net/secrets.js";
import { createShare, requestKey } from "../../src/net/share.js";
import { folderWith } from "../support/files.js";

const either = fc.constantFrom("a", "b");
const visit = fc.record({
  url: either,
  method: fc.constantFrom("GET", "GET", "POST"),
  type: fc.constant("image"),
  headers: fc.record({ cookie: either, referer: either, "sec-fetch-dest": either }, { requiredKeys: [] }),
});
const manner = fc.record({
  vary: fc.subarray(["referer", "sec-fetch-dest"]),
  own: fc.constantFrom(undefined, undefined, "no-store", "set-cookie", "missing"),
});
const site = fc.record({ a: manner, b: manner });

/** The body tells all that the server looked at. An answer that may not be shared names its page. */
function answer(manners, { url, method, headers }, page) {
  const { vary, own } = manners[url];
  const seen = [url, method, headers.cookie, vary.map((name) => headers[name]), (own || method === "POST") && page];
  return {
    kind: "response",
    status: own === "missing" ? 404 : 200,
    headers: { vary: vary.join(", "), "cache-control": own === "no-store" ? own : "max-age=1" },
    setCookie: own === "set-cookie" ? ["id=1"] : [],
    body: Buffer.from(JSON.stringify(seen)),
  };
}

test("in any order, and from the cache in another, each page gets what the server would have sent it", async () => {
  const visits = fc.array(visit, { minLength: 2, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(site, visits, fc.scheduler(), async (manners, requests, scheduler) => {
      const folder = folderWith();
      const pages = [...requests.entries()];
      const bodiesOf = (order, server) => {
        const [share, cache] = [createShare(1e6), createCache(folder, false, createSecrets([]))];
        const bodies = order.map(async ([page, request]) => {
          const key = requestKey(request);
          const fetch = () => cache(key, String(page), request, () => server(request, page));
          return String((await share(key, request, fetch)).body);
        });
        return Promise.all(bodies);
      };
      const expected = pages.map(([page, request]) => String(answer(manners, request, page).body));
      const server = (request, page) => scheduler.schedule(Promise.resolve(answer(manners, request, page)));
      expect(await scheduler.waitFor(bodiesOf(pages, server))).toEqual(expected);
      const stopped = () => Promise.reject(new Error("the server was asked"));
      expect(await bodiesOf(pages.toReversed(), stopped)).toEqual(expected.toReversed());
    }),
  );
});
