import { expect, test } from "vitest";
import { pauseAfter } from "../../src/action/api.js";

const fault = (status, message = "", headers = {}) =>
  Object.assign(new Error(message), { status, response: { headers } });

test.each([
  ["a server's error", fault(502), [1, 3, undefined]],
  ["a missing permission", fault(403, "Resource not accessible", { "x-ratelimit-remaining": "900" }), []],
  ["Retry-After", fault(429, "", { "retry-after": "7" }), [7, 7, undefined]],
  ["a long Retry-After", fault(503, "", { "retry-after": "600" }), []],
  ["a secondary limit with no header", fault(403, "You have exceeded a secondary rate limit"), [60, 60, undefined]],
  ["a used-up limit with no time of reset", fault(429, "", { "x-ratelimit-remaining": "0" }), []],
  ["a fault of our own", new TypeError("x"), []],
])("the pauses after %s", (_, error, [first, second, third]) => {
  expect([0, 1, 2].map((tries) => pauseAfter(error, tries))).toEqual([first, second, third]);
});
