import { describe } from "vitest";
import { holdAgainstChromium } from "../support/chromium.js";
import cascade from "./styles/cascade.js";
import fonts from "./styles/fonts.js";
import { generatePages } from "./styles/generate.js";
import sheets from "./styles/sheets.js";

describe("written cases", () => holdAgainstChromium({ ...sheets, ...cascade, ...fonts }));

describe("generated pages", () =>
  holdAgainstChromium(generatePages(Number(process.env.FUZZ_RUNS ?? 30), Number(process.env.FUZZ_SEED ?? 1))));
