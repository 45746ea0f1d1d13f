import { describe, expect, test } from "vitest";
import { secondsOf, simulate } from "../../src/metrics/seconds.js";
import { documentAt, resource } from "../support/record.js";

/** So fast that only round trips count, and each takes one second. */
const FAR = { down: 1e7, up: 1e7, rtt: 1000 };
const SITE = "http://site.test/";

/** A small page, whose resources are small and on its origin unless they say otherwise. */
function site(resources, { origin = SITE, protocol = "http/1.1", ...document } = {}) {
  const absolute = (url) => new URL(url, origin).href;
  return [
    documentAt(origin, { bytes: 1000, protocol, ...document }),
    ...Object.entries(resources).map(([url, fields], index) =>
      resource(absolute(url), {
        bytes: 100,
        offset: index + 1,
        protocol,
        ...fields,
        initiator: absolute(fields.initiator ?? ""),
      }),
    ),
  ];
}
const H2 = { origin: "https://site.test/", protocol: "h2" };

const roundTrips = (resources) => Math.round(secondsOf(resources, FAR) * 10) / 10;

/** In round trips, by file name. */
function moments(resources, moment) {
  const { timings } = simulate(resources, FAR);
  return Object.fromEntries(
    timings.map((timing) => [timing.resource.url.split("/").at(-1), Math.round(timing[moment])]),
  );
}

const many = (count, fields = {}) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.png`, { inBody: true, ...fields }]));
const SHEET = { type: "stylesheet", priority: "highest", blocks: "render" };
const SCRIPT = { type: "script", priority: "high", blocks: "parser" };
const imported = (initiator) => ({ ...SHEET, cause: "import", initiator });

describe("connections", () => {
  test("a page takes a handshake and a request, and TLS one round trip more", () => {
    expect(roundTrips(site({}))).toBe(2);
    expect(roundTrips(site({}, { origin: "https://site.test/" }))).toBe(3);
    expect(roundTrips(site({}, H2))).toBe(3);
  });

  test("a folder is HTTPS with HTTP/2, whatever its record says", () => {
    const folder = [documentAt("/", { bytes: 1000, protocol: "http/1.1" })];
    for (let i = 0; i < 20; i++) folder.push(resource(`/${i}.png`, { bytes: 100, inBody: true, protocol: "http/1.1" }));
    expect(roundTrips(folder)).toBe(4);
  });

  test("another host needs a lookup, another port only a connection", () => {
    expect(roundTrips(site({ "a.png": {} }))).toBe(3);
    expect(roundTrips(site({ "http://site.test:81/a.png": {} }))).toBe(4);
    expect(roundTrips(site({ "http://cdn.test/a.png": {} }))).toBe(5);
  });

  test("a request without credentials takes a connection of its own", () => {
    const font = (anonymous) => ({
      "https://cdn.test/font.css": SHEET,
      "https://cdn.test/font.woff2": {
        type: "font",
        cause: "style",
        initiator: "https://cdn.test/font.css",
        anonymous,
      },
    });
    expect(roundTrips(site(font(true), H2)) - roundTrips(site(font(undefined), H2))).toBe(2);
  });

  test("a hint makes the lookup, or the whole connection, while something else loads", () => {
    const late = (headStart) => ({
      "a.css": SHEET,
      "b.css": imported("a.css"),
      "c.css": imported("b.css"),
      "https://cdn.test/d.css": { ...imported("c.css"), headStart },
    });
    expect([undefined, "lookup", "connection"].map((hint) => roundTrips(site(late(hint), H2)))).toEqual([10, 9, 7]);
  });

  test("HTTP/1.1 has six connections a host, and HTTP/2 asks for everything at once", () => {
    // The first connection and its backup take two requests while four more open. Then each round trip takes six.
    expect(roundTrips(site(many(14)))).toBe(5);
    expect(roundTrips(site(many(15)))).toBe(6);
    expect(roundTrips(site(many(15), H2))).toBe(4);
  });

  test("a first connection that takes over 250 ms brings a second", () => {
    const over = (rtt) => Math.round((secondsOf(site(many(2)), { ...FAR, rtt }) * 1000) / rtt);
    expect([over(240), over(260)]).toEqual([4, 3]);
  });

  test("a connection that comes free goes to a request that was waiting, not to what its response names", () => {
    const sheets = Object.fromEntries(Array.from({ length: 8 }, (_, i) => [`${i}.css`, SHEET]));
    const resources = { ...sheets, "a.js": SCRIPT, "late.css": imported("7.css") };
    const { timings } = simulate(site(resources), { ...FAR, down: 1000 });
    const order = timings.toSorted((a, b) => a.firstByte - b.firstByte).map(({ resource }) => resource.url);
    expect(order.slice(-2)).toEqual([`${SITE}a.js`, `${SITE}late.css`]);
  });

  test("the handshakes of new connections do not queue behind the response on the first", () => {
    const { timings } = simulate(site(many(2, { bytes: 14_000 })), { down: 100, up: 100, rtt: 200 });
    expect(timings[2].requested - timings[1].requested).toBeCloseTo(0.2, 1);
  });

  test("over TLS, the top of a document cannot be read before the rest of its record", () => {
    const found = (origin) => {
      const { timings } = simulate(site({ "a.js": SCRIPT }, { origin, bytes: 12_000 }), "dial-up");
      return timings[0].end - timings[1].discovered;
    };
    expect(found(SITE)).toBeGreaterThan(1.5);
    expect(found("https://site.test/")).toBe(0);
  });

  test("a connection that was idle starts slowly again", () => {
    const secondDownload = (detours) => {
      const names = [...Array.from({ length: detours }, (_, i) => `http://cdn.test/${i}.js`), "last.js"];
      const chain = names.map((name, i) => [name, { cause: "import", initiator: names[i - 1] }]);
      chain.at(-1)[1].bytes = 100_000;
      const last = simulate(site(Object.fromEntries(chain), { bytes: 300_000 }), FAR).timings.at(-1);
      return Math.round(last.end - last.requested);
    };
    expect([secondDownload(0), secondDownload(8)]).toEqual([1, 3]);
  });

  test("slow start sends ten segments, then twice as many in each round trip", () => {
    const sizes = [12_000, 17_000, 38_000, 50_000, 90_000, 115_000];
    expect(sizes.map((bytes) => roundTrips(site({}, { bytes })))).toEqual([2, 3, 3, 4, 4, 5]);
  });

  test("a long download runs at the link's rate, less the packets' headers", () => {
    const seconds = secondsOf(site({}, { bytes: 200_000_000 }), { down: 8000, up: 1000, rtt: 50 });
    expect(seconds).toBeCloseTo((200 * 1500) / 1448, 0);
  });

  test("a slow uplink holds up many requests", () => {
    const over = (up) => secondsOf(site(many(60)), { down: 10_000, up, rtt: 10 });
    expect(over(40)).toBeGreaterThan((60 * 500) / 5000);
    expect(over(10_000)).toBeLessThan(0.2);
  });
});

describe("discovery", () => {
  test("each import and each redirect costs a round trip", () => {
    expect(roundTrips(site({ "a.css": SHEET, "b.css": imported("a.css"), "c.css": imported("b.css") }))).toBe(5);
    const moved = { "a.png": { status: 301 }, "b.png": { cause: "redirect", initiator: "a.png" } };
    expect(roundTrips(site(moved))).toBe(4);
  });

  test("a resource at the top of a long document is asked for before one at its end", () => {
    const resources = { "top.js": { ...SCRIPT, offset: 100 }, "end.js": { ...SCRIPT, offset: 89_000 } };
    expect(moments(site(resources, { bytes: 90_000 }), "discovered")).toMatchObject({ "top.js": 2, "end.js": 4 });
  });

  test("a background waits for every stylesheet that blocks rendering, and for its imports", () => {
    const resources = {
      "a.css": SHEET,
      "b.css": SHEET,
      "c.css": imported("b.css"),
      "hero.png": { cause: "style", initiator: "a.css", inBody: true },
    };
    expect(moments(site(resources, H2), "discovered")["hero.png"]).toBe(5);
    const forPrint = { ...resources, "b.css": { ...SHEET, blocks: undefined } };
    expect(moments(site(forPrint, H2), "discovered")["hero.png"]).toBe(4);
  });

  test("a script holds up the frame after it, but not what the preload scanner finds", () => {
    const resources = {
      "a.js": { ...SCRIPT, inBody: true },
      "frame.html": { type: "document", cause: "element", priority: "highest", inBody: true },
      "a.png": { inBody: true },
    };
    expect(moments(site(resources, H2), "discovered")).toMatchObject({ "a.png": 3, "frame.html": 4 });
  });

  test("what a script loads waits for the stylesheets before that script", () => {
    const resources = {
      "a.css": SHEET,
      "b.css": imported("a.css"),
      "a.js": SCRIPT,
      "data.json": { type: "other", cause: "script", initiator: "a.js" },
    };
    expect(moments(site(resources, H2), "discovered")["data.json"]).toBe(5);
  });

  test("while scripts hold up the head, images of low priority wait, and hurried ones do not", () => {
    const resources = {
      "a.js": SCRIPT,
      "b.js": SCRIPT,
      "low.png": { inBody: true },
      "hurried.png": { inBody: true, priority: "medium" },
    };
    expect(moments(site(resources, H2), "requested")).toMatchObject({ "hurried.png": 3, "low.png": 4 });
  });

  test("lazy images and the icon are outside the load, and a prefetch is in it", () => {
    const withStage = (stage) => roundTrips(site({ "a.png": { stage } }));
    expect(["lazy", "icon", "prefetch"].map(withStage)).toEqual([2, 2, 3]);
  });

  test("following `after` from the last byte gives the critical chain", () => {
    const { timings } = simulate(site({ "a.png": {}, "a.css": SHEET, "b.css": imported("a.css") }, H2), FAR);
    const chain = [timings.toSorted((a, b) => b.end - a.end)[0]];
    while (chain[0].after) chain.unshift(timings.find(({ resource }) => resource === chain[0].after));
    expect(chain.map(({ resource }) => new URL(resource.url).pathname)).toEqual(["/", "/a.css", "/b.css"]);
  });
});

test("one more byte never costs a whole round trip", () => {
  let before = secondsOf(site({}, { bytes: 10_000 }), FAR);
  for (let bytes = 10_100; bytes < 50_000; bytes += 100) {
    const now = secondsOf(site({}, { bytes }), FAR);
    expect(now - before).toBeLessThan(0.25);
    before = now;
  }
});

test("no resources take no time", () => {
  expect(simulate([], "slow-4g")).toEqual({ seconds: 0, timings: [] });
  expect(simulate([], "modem")).toEqual({ seconds: 0, timings: [] });
});

test("a chain as long as a page may have does not exhaust the stack", () => {
  const link = (i) => [`${i}.js`, { type: "script", cause: "import", initiator: i ? `${i - 1}.js` : "" }];
  expect(roundTrips(site(Object.fromEntries(Array.from({ length: 5000 }, (_, i) => link(i)))))).toBeCloseTo(5002, -1);
});
