import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../src/common/collections.js";
import { secondsOf, simulate } from "../../src/metrics/seconds.js";
import { RESOURCE_TYPES } from "../../src/model/http.js";
import { LINKS } from "../../src/model/network.js";
import { isInitial } from "../../src/model/page.js";
import { documentAt, resource } from "../support/record.js";

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const size = fc.oneof(fc.nat(2000), fc.nat(60_000), fc.nat(3_000_000));
const rate = fc.oneof(fc.integer({ min: 10, max: 2000 }), fc.integer({ min: 10, max: 1_000_000 }));
const link = fc.oneof(fc.constantFrom(...Object.values(LINKS)), fc.record({ down: rate, up: rate, rtt: fc.nat(1000) }));
const server = fc.constantFrom(
  { origin: "http://a.test", protocol: "http/1.1" },
  { origin: "https://a.test", protocol: "http/1.1" },
  { origin: "https://b.test", protocol: "h2" },
  { origin: "", protocol: "h2" },
);

/** Any fields in any combination: initiators may be missing or in a cycle, as in a report that was edited. */
const entry = fc.record({
  server,
  from: fc.nat(45),
  type: fc.constantFrom(...RESOURCE_TYPES),
  status: fc.constantFrom(200, 200, 302, 404),
  bytes: size,
  decodedBytes: size,
  cause: fc.constantFrom("navigation", "redirect", "header", "markup", "element", "import", "style", "script"),
  offset: fc.option(size, { nil: undefined }),
  priority: fc.constantFrom("highest", "high", "medium", "low", "lowest"),
  blocks: maybe("render", "parser"),
  inBody: maybe(true),
  anonymous: maybe(true),
  headStart: maybe("lookup", "connection"),
  stage: maybe(undefined, undefined, "lazy", "icon", "prefetch"),
});
const graph = fc.array(entry, { minLength: 1, maxLength: 40, size: "max" }).map((entries) => {
  const urls = entries.map(({ server }, index) => `${server.origin}/${index}`);
  return entries.map(({ server: { protocol }, from, ...fields }, index) =>
    index === 0
      ? documentAt(urls[0], { protocol, bytes: fields.bytes })
      : resource(urls[index], { ...fields, protocol, initiator: from % 2 ? urls[0] : (urls[from >> 1] ?? "/gone") }),
  );
});

test("nothing beats the link's rate, or its two first round trips", () =>
  fc.assert(
    fc.property(graph, link, (resources, link) => {
      const onTheWire = sum(resources.filter(isInitial), ({ bytes }) => bytes) / (link.down * 125);
      expect(secondsOf(resources, link)).toBeGreaterThanOrEqual(onTheWire + (2 * link.rtt) / 1000 - 0.001);
    }),
  ));

test("every resource of the initial load arrives once, after it was found and asked for", () =>
  fc.assert(
    fc.property(graph, fc.oneof(link, fc.constant("modem")), (resources, network) => {
      const { seconds, timings } = simulate(resources, network);
      const urlsOf = (resources) => resources.map(({ url }) => url).sort();
      expect(urlsOf(timings.map(({ resource }) => resource))).toEqual(urlsOf(resources.filter(isInitial)));
      for (const { discovered, requested, firstByte, end } of timings) {
        const order = [0, discovered, requested, firstByte, end, seconds];
        expect(order).toEqual(order.toSorted((a, b) => a - b));
      }
      expect(Math.max(...timings.map(({ end }) => end))).toBe(seconds);
      expect(secondsOf(resources, network)).toBe(seconds);
    }),
  ));

test("the order of the list does not matter", () => {
  const orders = graph.chain((resources) =>
    fc.tuple(fc.constant(resources), fc.shuffledSubarray(resources, { minLength: resources.length })),
  );
  fc.assert(
    fc.property(orders, link, ([resources, shuffled], link) => {
      expect(simulate(shuffled, link)).toEqual(simulate(resources, link));
    }),
  );
});

test("along one chain, more bytes never take less time", () => {
  const steps = fc.array(fc.record({ server, bytes: size, more: fc.oneof(fc.constant(0), fc.nat(50), size) }), {
    minLength: 1,
    maxLength: 6,
  });
  const chain = (steps, growth) => {
    const urls = steps.map(({ server }, index) => `${server.origin}/${index}`);
    return steps.map(({ server: { protocol }, bytes, more }, index) => {
      const fields = { protocol, bytes: bytes + growth * more };
      return index === 0
        ? documentAt(urls[0], fields)
        : resource(urls[index], { ...fields, cause: "import", initiator: urls[index - 1] });
    });
  };
  // Where acknowledgements alone jam the uplink, a millisecond can go either way.
  const carriesAcknowledgements = link.filter(({ down, up }) => up >= down / 20);
  fc.assert(
    fc.property(steps, carriesAcknowledgements, (steps, link) => {
      expect(secondsOf(chain(steps, 1), link)).toBeGreaterThanOrEqual(secondsOf(chain(steps, 0), link));
    }),
  );
});
