// Made-up sites, for sizes that no package has. The same arguments give the same bytes.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "./processes.mjs";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join("\n");
const hash = (seed) => createHash("sha512").update(String(seed)).digest("hex");
const words = (seed) => hash(seed).replace(/[0-2]/g, " ");
const picture = (seed) =>
  `<svg xmlns="http://www.w3.org/2000/svg"><desc>${times(20, (i) => hash([seed, i]))}</desc></svg>`;

const page = (title, body) =>
  `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title>
<link rel="stylesheet" href="/site.css"><body>${body}`;

const section = (seed, i) =>
  `<section class="u${i % 300}"><h2>${words([seed, i]).slice(0, 30)}</h2><p>${words([i, seed])} <a href="#s${i}">more</a></p></section>`;

const stylesheet = (rules) =>
  `header{background:url(/header.svg)}\n${times(rules, (i) => `.u${i},.md\\:u${i}:hover>*{color:#${hash(i).slice(0, 6)};margin:${i % 64}px;display:${i % 9 ? "flex" : "none"}}`)}`;

function write(name, files) {
  const folder = join(scratch, name);
  for (const [file, content] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}

const shared = (rules) => [
  ["site.css", stylesheet(rules)],
  ["header.svg", picture("header")],
];

/** Pages of about 12 kB, which share a stylesheet and each have a picture of their own. */
export function manyPages(count) {
  const path = (i) => `part-${i % 100}/page-${i}`;
  function* files() {
    yield* shared(300);
    for (let i = 0; i < count; i++) {
      const links = times(10, (step) => `<a href="/${path((i + step + 1) % count)}.html">next</a>`);
      const body = `<header>${links}</header><img src="/${path(i)}.svg">${times(50, (n) => section(i, n))}`;
      yield [`${path(i)}.html`, page(`Page ${i}`, body)];
      yield [`${path(i)}.svg`, picture(i)];
    }
  }
  return write(`${count}-pages`, files());
}

const onePage = (name, sections, rules) =>
  write(name, [
    ...shared(rules),
    ["index.html", page(name, `<header></header>${times(sections, (i) => section(name, i))}`)],
  ]);

/** A document of 6 MB. */
export const longPage = () => onePage("long-page", 26_000, 300);

/** A page with 2 MB of utility classes. */
export const utilityPage = () => onePage("utility-page", 1000, 30_000);
