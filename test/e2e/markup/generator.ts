// Random pages: loading elements among containers that hide, move or swallow them, spelt in the ways that people spell.
// No URL comes twice, so that no choice depends on what the cache holds by then.
import fc from "fast-check";
import { html } from "../../support/files.js";

const pick = (...values) => fc.constantFrom(...values);
const maybe = (...values) => fc.option(pick(...values), { nil: undefined, freq: 2 });
/** Each `@` becomes a name of its own. */
const url = (extension) =>
  pick("@", "@", "./@", "/sub/@", " @", "a/../@", "é @", "{other}/@").map((name) => `${name}.${extension}`);
const suffixed = (extension) =>
  fc.tuple(url(extension), pick("", "", "?a=1&amp;b", "#x", "?é")).map((parts) => parts.join(""));

const SPELLINGS = [
  (name, value) => ` ${name}="${value}"`,
  (name, value) => ` ${name}="${value}"`,
  (name, value) => `\r\n${name.toUpperCase()} = '${value}'`,
  (name, value) => (/^[^\s=]+$/.test(value) ? ` ${name}=${value} ` : `\t${name}="${value}"`),
];

const tag = (name, attributes, content = pick(""), isClosed = false) =>
  fc.tuple(fc.record(attributes), pick(...SPELLINGS), content).map(([values, spell, inner]) => {
    const written = Object.entries(values).map(([key, value]) => (value === undefined ? "" : spell(key, value)));
    return `<${name}${written.join("")}>${inner}${isClosed ? `</${name}>` : ""}`;
  });
const joined = (item, maxLength) => fc.array(item, { maxLength, size: "max" }).map((items) => items.join(""));

const media = maybe(
  "print",
  "screen",
  "(min-width: 600px)",
  "(max-width: 40em)",
  "(min-resolution: 1.5dppx)",
  "not all",
  "(x)",
);
const srcsetOf = (...descriptors) =>
  fc.shuffledSubarray(descriptors, { minLength: 1 }).map((some) => some.map((one) => `@.png ${one}`).join(", "));
const srcset = fc.oneof(
  srcsetOf("", "1.5x", "2x", "3x", "0.5x", "2q"),
  srcsetOf("120w", "400w", "730w", "1400w", "2600w"),
);
const sizes = maybe("100vw", "50vw", "200px", "(max-width: 600px) 90vw, 25em", "calc(30vw + 10px)", "oops");
const loading = maybe("lazy", "eager", "LAZY");
const hidden = fc.option(pick(""), { nil: undefined, freq: 2 }).chain((value) => pick(value, undefined));

const image = tag("img", {
  src: suffixed("png"),
  srcset: fc.option(srcset, { nil: undefined, freq: 2 }),
  sizes,
  loading,
  hidden,
});
const source = tag("source", { srcset, sizes, media, type: maybe("image/webp", "image/avif", "image/tiff") });
const picture = tag(
  "picture",
  {},
  fc.tuple(joined(source, 3), image).map((parts) => parts.join("")),
  true,
);
const script = tag(
  "script",
  { src: suffixed("js"), type: maybe("module", "text/javascript", "text/plain"), nomodule: hidden, defer: maybe("") },
  pick(""),
  true,
);
const link = tag("link", {
  rel: pick("preload", "preload", "stylesheet", "modulepreload", "prefetch", "alternate", "PRELOAD next"),
  as: maybe("image", "script", "style", "fetch", "video"),
  href: url("css"),
  media,
});
const leaf = fc.oneof(
  { weight: 3, arbitrary: image },
  { weight: 2, arbitrary: picture },
  script,
  link,
  pick("Text", "</p>", "</div>", "</b>", `<script type="module">import "./@.js"</script>`),
  tag("input", { type: pick("image", "text"), src: url("png"), hidden }),
  tag("video", { poster: url("png"), hidden }, pick("", `<track default src="@.vtt">`), true),
  tag("svg", {}, pick(`<use href="@.svg#a"/>`, `<image xlink:href="@.png"/>`), true),
  tag("object", { data: fc.oneof(url("png"), url("svg")), hidden }, pick(""), true),
  tag("iframe", { src: url("html"), srcdoc: maybe("<img src=@.png>"), loading, hidden }, pick(""), true),
);

const CONTAINERS = [
  ["<div>", "</div>"],
  ["<div hidden>", "</div>"],
  ["<p><b>", ""],
  ["<a>", "</a>"],
  ["<table>", "</table>"],
  ["<table><tr><td>", "</table>"],
  ["<details>", "</details>"],
  ["<details open>", "</details>"],
  ["<dialog>", "</dialog>"],
  ["<template>", "</template>"],
  ["<noscript>", "</noscript>"],
  ["<textarea>", "</textarea>"],
  ["<!--", "-->"],
  [`<div><template shadowrootmode="open">`, "</template></div>"],
  ["<svg><foreignObject width=300 height=300>", "</foreignObject></svg>"],
];
const within = (inner) =>
  fc.oneof(
    leaf,
    fc.tuple(pick(...CONTAINERS), joined(inner, 3)).map(([[open, close], content]) => open + content + close),
  );

const policy = maybe(
  "img-src 'self'",
  "script-src 'self'",
  "default-src 'self' 'unsafe-inline'",
  "frame-src 'none'; object-src 'none'",
);
const page = fc
  .tuple(maybe(`<base href="/base/">`), fc.array(within(within(leaf)), { minLength: 10, maxLength: 14 }), policy)
  .map(([base = "", parts, csp]) => {
    let names = 0;
    const body = html(base + parts.join("")).replaceAll("@", () => `f${names++}`);
    return { files: { "index.html": { body, headers: csp ? { "content-security-policy": csp } : {} } } };
  });

export const generatedPages = (count) =>
  Object.fromEntries(
    fc
      .sample(page, { numRuns: count, unbiased: true })
      .map((one, index) => [`generated page ${index}`, { ...one, devices: [index % 2 ? "desktop" : "mobile"] }]),
  );
