// With a mock resolver and dispatcher, so that nothing is ever sent to the addresses that these tests name.
import { MockAgent } from "undici";
import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/model/config.js";
import { DEVICES } from "../../src/model/device.js";
import { createClient } from "../../src/net/client.js";
import { openSession } from "../../src/net/session.js";
import { openUpstream } from "../../src/net/upstream.js";
import { createUrlCredentials } from "../../src/net/url-credentials.js";

const NAMES = {
  "shop.example": ["203.0.113.7"],
  "cdn.example": ["203.0.113.8"],
  "intranet.example": ["10.1.2.3"],
  "mixed.example": ["203.0.113.9", "192.168.0.9"],
  "near.example": ["169.254.10.10"],
};

function visitorOf(page) {
  const dispatched = [];
  const agent = new MockAgent();
  agent.disableNetConnect();
  agent
    .get(() => true)
    .intercept({ path: () => true })
    .reply(({ origin, path }) => {
      dispatched.push(origin + path);
      const location = new URL(path, origin).searchParams.get("to");
      return location
        ? { statusCode: 302, responseOptions: { headers: { location } } }
        : { statusCode: 200, data: "x" };
    })
    .persist();
  const dispatcher = agent.compose((dispatch) => dispatch);
  const { upstreamFor } = openUpstream({
    credentials: { http: DEFAULT_CONFIG.http, origins: [], fromUrls: createUrlCredentials([]) },
    env: {},
    wiring: {
      resolve: async (name) => (NAMES[name] ?? []).map((address) => ({ address, family: 4 })),
      connections: { dispatcherFor: () => dispatcher, protocolOf: () => "http/1.1", close: async () => {} },
    },
  });
  const { sender } = createClient({ config: DEFAULT_CONFIG, answerFromFolder: () => undefined });
  const session = openSession(sender({ base: page }, page, upstreamFor({ base: page }, page)), DEVICES.mobile);
  const ask = async (url) => (await session.fetch({ url: new URL(url).href, type: "image" })).at(-1).reply;
  return { ask, dispatched };
}

const FORBIDDEN = { kind: "withheld", reason: "forbidden" };
const PRIVATE = [
  "http://10.0.0.1/",
  "http://172.31.0.1/",
  "http://192.168.1.1/",
  "http://100.64.0.1/",
  "http://127.0.0.1:8080/",
  "http://2130706433/",
  "http://0.0.0.0/",
  "http://localhost/",
  "http://app.localhost/",
  "http://[::1]/",
  "http://[fd12::1]/",
  "http://[::ffff:10.0.0.1]/",
  "http://intranet.example/",
  "http://mixed.example/",
];
const NEVER = [
  "http://169.254.10.10/",
  "http://[fe80::1]/",
  "http://[::ffff:169.254.10.10]/",
  "http://near.example/",
  "file:///notes.txt",
  "ftp://cdn.example/",
];

test.each([...PRIVATE, ...NEVER])("a public page does not reach %s, nor through a redirect", async (url) => {
  const { ask, dispatched } = visitorOf("https://shop.example/");
  const hop = `https://cdn.example/?to=${encodeURIComponent(url)}`;
  expect([await ask(url), await ask(hop)]).toEqual([FORBIDDEN, FORBIDDEN]);
  expect(dispatched).toEqual([hop]);
});

test.each(NEVER)("a local page does not reach %s", async (url) => {
  const { ask, dispatched } = visitorOf("http://localhost:3000/");
  expect(await ask(url)).toEqual(FORBIDDEN);
  expect(dispatched).toEqual([]);
});

test.each(["http://localhost:3000/", "http://intranet.example/"])("%s reaches other local addresses", async (page) => {
  const { ask } = visitorOf(page);
  for (const url of [...PRIVATE, "https://cdn.example/"]) expect(await ask(url), url).toMatchObject({ status: 200 });
});
