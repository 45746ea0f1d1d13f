// Shorthand for style cases. Each probe has a file of its own, so a difference names the rule that is wrong.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const both = (one) => ({ ...(typeof one === "string" ? { html: one } : one), devices: ["mobile", "desktop"] });
export const page = (body) => ({ files: { "index.html": body } });

/** In CSS, `=>name` stands for a background of that name. */
export const css = (text) => text.replace(/=>([\w-]+)/g, "background-image:url($1.png)");
export const style = (text) => `<style>${css(text)}</style>`;

/** A paragraph for each class. */
export const paragraphs = (classes) => classes.map((name) => `<p class="${name}">x</p>`).join("");

/** Each snippet of CSS has `.$` for a paragraph of its own, and `$` in the names of its files. */
export const probes = (snippets) =>
  snippets.map((snippet, i) => style(snippet.replaceAll("$", `p${i}`))).join("") +
  paragraphs(snippets.map((_, i) => `p${i}`));

/** The first image is loaded only if the declaration after it is dropped. */
export const overriding = (property, declarations) =>
  probes(declarations.map((declaration) => `.\${${property}:url($-kept.png);${declaration}}`));

export const conditions = (rule, list) => probes(list.map((condition) => `@${rule} ${condition}{.\${=>$}}`));

/** Each selector is tried on the markup, for each of the elements that have a `data-n`. */
export function selectors(list, markup) {
  const names = [...markup.matchAll(/data-n=(\w+)/g)].map(([, name]) => name);
  const rules = list.map(
    (selector, i) =>
      names.map((name) => `${selector.replaceAll("$", `[data-n=${name}]`)}{--i${i}:url(s${i}-${name}.png)}`).join("") +
      `@property --i${i}{syntax:"*";inherits:false}`,
  );
  return style(`${rules.join("")}[data-n]{background-image:${list.map((_, i) => `var(--i${i},none)`)}}`) + markup;
}

export const face = (family, more = "", file = family) =>
  `@font-face{font-family:${family};src:url(${file}.woff2);${more}}`;

/** Each snippet of markup has `$` for a family of its own. */
export const fontProbes = (snippets) =>
  snippets
    .map((snippet, i) => `<style>${face(`f${i}`)}</style><div>${snippet.replaceAll("$", `f${i}`)}</div>`)
    .join("");

export const roboto = (subset, format = "woff2") =>
  readFileSync(
    createRequire(import.meta.url).resolve(`@fontsource/roboto/files/roboto-${subset}-400-normal.${format}`),
  );
