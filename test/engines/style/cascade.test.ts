import { load } from "cheerio";
import fc from "fast-check";
import { expect, test } from "vitest";
import { soup } from "../../css/soup.js";
import { generatePages } from "../../e2e/styles/generate.js";
import { roboto } from "../../e2e/styles/write.js";
import { html } from "../../support/files.js";
import { loadsOf, visit } from "./load.js";

const { tree } = fc.letrec((tie) => ({
  tree: fc
    .tuple(
      fc.constantFrom("div", "section", "span"),
      fc.subarray(["a", "b"]),
      fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie("tree"), { maxLength: 4 })),
    )
    .map(([tag, classes, children]) => `<${tag} class="${classes.join(" ")}" @>${children.join("")}</${tag}>`),
}));
const plain = fc.constantFrom(
  "div",
  "span",
  "*",
  ".a",
  ".b",
  "section.a",
  ":first-child",
  ":last-of-type",
  ":nth-child(2n)",
  "[class~=b]",
  ":empty",
);
const chainOf = (compound) =>
  fc
    .tuple(fc.array(fc.tuple(compound, fc.constantFrom(" ", ">", "+", "~")), { maxLength: 2 }), compound)
    .map((parts) => parts.flat(2).join(""));
const selector = chainOf(
  fc.oneof(
    plain,
    chainOf(plain).map((inner) => `:not(${inner})`),
    chainOf(plain).map((inner) => `:is(${inner},.a.b)`),
    plain.map((inner) => `:has(>${inner})`),
  ),
);

test("a selector matches the elements that cheerio finds", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(tree, { minLength: 2, maxLength: 4 }), selector, async (trees, text) => {
      let count = 0;
      const body = trees.join("").replaceAll("@", () => `id=${++count} style="--own:url(${count}.png)"`);
      const markup = `<style>body>[id]{--own:none} ${text}{background:var(--own)}</style>${body}`;
      const found = load(html(markup))(text).filter("[id]").toArray();
      expect(await loadsOf(markup)).toEqual(found.map(({ attribs }) => `${attribs.id}.png`).sort());
    }),
  );
});

test("the winner is the first by importance, layer, specificity and order", async () => {
  const SELECTORS = [":where(p)", "p", ".a", "[title].a", "#b", "p#b"];
  const rule = fc.record({ important: fc.boolean(), layer: fc.nat(2), specificity: fc.nat(SELECTORS.length - 1) });
  await fc.assert(
    fc.asyncProperty(fc.array(rule, { minLength: 1 }), async (rules) => {
      const sheets = rules.map(({ important, layer, specificity }, i) => {
        const text = `${SELECTORS[specificity]}{background:url(${i}.png)${important ? "!important" : ""}}`;
        return `<style>${layer < 2 ? `@layer l${layer}{${text}}` : text}</style>`;
      });
      const ranks = rules.map(
        ({ important, layer, specificity }) => (important ? 9 - layer : layer) * 10 + specificity,
      );
      const markup = `<style>@layer l0,l1;</style>${sheets.join("")}<p class=a id=b title>`;
      expect(await loadsOf(markup)).toEqual([`${ranks.lastIndexOf(Math.max(...ranks))}.png`]);
    }),
  );
});

test("what a page loads does not depend on the pages that shared its sheet before it", async () => {
  const pages = Object.values(generatePages(20, 7)).map((page) => /^<style>(.*?)<\/style>(.*)$/s.exec(page).slice(1));
  const files = (css) => (path) => (path === "s.css" ? css : undefined);
  for (const [css] of pages.slice(0, 4))
    for (const [i, [, body]] of pages.entries()) {
      const markup = `<link rel=stylesheet href=s.css>${body}`;
      expect(await loadsOf(markup, files(css))).toEqual(await loadsOf(markup, files(`${css}/*${i}*/`)));
    }
});

test("no CSS breaks the engine, or keeps another sheet's important rule from winning", async () => {
  const body = `<div class=a><template shadowrootmode=open><slot part=a></slot></template><p class=a id=b a>x<input><img src=i.png></div>`;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom("", "p{", "@font-face{font-family:f;"), soup)),
      async (sheets) => {
        const first =
          "@layer first{html{display:block!important;background:url(sure.png)!important}}@font-face{font-family:f;src:url(f.woff2)}";
        const markup = [first, ...sheets.map((parts) => parts.join(""))]
          .map((text) => `<style>${text}</style>`)
          .join("");
        expect(await loadsOf(markup + body)).toContain("sure.png");
      },
    ),
  );
});

test("a damaged font file counts as having no glyphs, or some", async () => {
  const markup = `<style>@font-face{font-family:a;src:url(a.woff2)}@font-face{font-family:b;src:url(b.woff2)}</style><p style="font-family:a,b">é`;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("woff", "woff2"),
      fc.integer({ min: 4, max: 400 }),
      fc.nat(255),
      async (format, at, byte) => {
        const file = roboto("latin", format).fill(byte, at, at + 1);
        expect(await loadsOf(markup, { "a.woff2": file })).toContain("a.woff2");
        expect(await loadsOf(markup, { "a.woff2": file.subarray(0, at) })).toEqual(["a.woff2", "b.woff2"]);
      },
    ),
    { numRuns: 30 },
  );
});

test("each request names its sheet, its rule and the first element that needs it", async () => {
  const markup = `<link rel=stylesheet href=s.css><link rel=stylesheet media=print href=p.css><p>x</p><p class=a style="cursor:url(c.png),auto">x<p class=a>`;
  const files = {
    "s.css": `@import "t.css";`,
    "t.css": "p\n  .b, .a{@media all{background:url(a.png)}font-family:F}@font-face{font-family:F;src:url(f.woff2)}",
  };
  const { loads } = await visit(markup, files);
  const offset = html(markup).indexOf("<p class=a");
  const from = (name) => `http://site.test/${name}`;
  expect(Object.fromEntries(loads.map((one) => [one.url.replace(from(""), ""), one]))).toMatchObject({
    "s.css": { cause: "markup", priority: "highest", blocks: "render" },
    "p.css": { priority: "lowest" },
    "t.css": { cause: "import", initiator: from("s.css"), via: "@import", blocks: "render" },
    "a.png": { cause: "style", initiator: from("t.css"), via: "p .b, .a { background }", offset },
    "c.png": { initiator: from("index.html"), via: "<p style>", offset },
    "f.woff2": { type: "font", initiator: from("t.css"), via: "@font-face { f }", offset },
  });
});

test("every frame of a running animation counts, since a visitor sees them all", async () => {
  const frames = "@keyframes k{0%{background:url(a.png)}50%{background:url(b.png)}to{background:url(c.png)}}";
  expect(await loadsOf(`<style>${frames}</style><p style="animation:k 60s">`)).toEqual(["a.png", "b.png", "c.png"]);
});
