// Asks Chromium which properties it knows and which single values each takes, for src/css/supports.ts.
// Run it after a major release of Chromium: CHROME_PATH=/usr/bin/chromium node scripts/chromium-properties.mjs
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { lexer } from "css-tree";
import puppeteer from "puppeteer-core";
import { root } from "./build-time.mjs";

const TYPES = {
  "<length>": "1px",
  "<percentage>": "1%",
  "<integer>": "1",
  "<number>": "1.5",
  "<zero>": "0",
  "<angle>": "1deg",
  "<time>": "1s",
  "<color>": "#123456",
  "<url>": "url(a)",
  "<image>": "linear-gradient(red, red)",
  "<string>": '"liga"',
  "<name>": "any-name",
  "<dashed>": "--name",
};
const NEWER_KEYWORDS = "stretch anchor-center base-select allow-keywords pretty scroll-state grid-lanes squircle";

const grammars = Object.values(lexer.dump()).flatMap((group) => Object.values(group ?? {}));
const words = new Set(`${grammars.join(" ")} ${NEWER_KEYWORDS}`.toLowerCase().match(/(?<![\w<'-])-?[a-z][\w-]*/g));

function probe(types, keywords) {
  const names = new Set();
  for (const key in document.body.style)
    names.add(key.replace(/^webkit/, "Webkit").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));
  const groups = {};
  for (const name of [...names].filter((name) => CSS.supports(name, "inherit")).sort()) {
    const takes = Object.keys(types).filter((type) => CSS.supports(name, types[type]));
    const isImplied = (word) => takes.includes("<name>") || (takes.includes("<color>") && CSS.supports("color", word));
    const values = [...takes, ...keywords.filter((word) => CSS.supports(name, word) && !isImplied(word))].join(" ");
    groups[values] = [...(groups[values] ?? []), name];
  }
  return Object.fromEntries(Object.entries(groups).map(([values, names]) => [names.join(" "), values]));
}

const browser = await puppeteer.launch({
  executablePath: process.env.CHROME_PATH,
  args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
});
const keywords = [...words].filter((word) => !/^(initial|inherit|unset|revert.*)$/.test(word)).sort();
const table = await (await browser.newPage()).evaluate(probe, TYPES, keywords);
await browser.close();
writeFileSync(join(root, "src/css/chromium-properties.json"), `${JSON.stringify(table, null, 2)}\n`);
