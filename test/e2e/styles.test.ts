import { describe } from "vitest";
import { holdAgainstChromium } from "../support/chromium.js";
import cascade from "./styles/cascade.js";
import fonts from "./styles/fonts.js";
import { generatePages } from "./styles/generate.js";
import sheets from "./styles/sheets.js";

// On a busy machine Chromium would draw a page that is half parsed, in which `:empty` and `:last-child` match more.
const WAIT_FOR_PARSER = `<link rel="expect" href="#nothing" blocking="render">`;

function hold(cases) {
  const whole = (one) =>
    typeof one === "string" ? WAIT_FOR_PARSER + one : { ...one, html: WAIT_FOR_PARSER + one.html };
  holdAgainstChromium(Object.fromEntries(Object.entries(cases).map(([name, one]) => [name, whole(one)])));
}

describe("written cases", () => hold({ ...sheets, ...cascade, ...fonts }));

describe("generated pages", () =>
  hold(generatePages(Number(process.env.FUZZ_RUNS ?? 30), Number(process.env.FUZZ_SEED ?? 1))));
