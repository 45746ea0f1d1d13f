import { holdAgainstChromium } from "../support/chromium.js";
import { generatedPages } from "./markup/generator.js";

holdAgainstChromium(generatedPages(Number(process.env.FUZZ_RUNS ?? 24)));
