import { both, conditions, css, page, paragraphs, probes, style } from "./write.js";

const link = (name, more = "") => `<link rel="stylesheet" href="${name}.css" ${more}>`;
const sheetsFor = (names) => Object.fromEntries(names.map((name) => [`${name}.css`, css(`.${name}{=>${name}}`)]));
const ABC = [..."abcdefgh"];
const withSheets = (markup, files = {}) => ({ html: markup + paragraphs(ABC), files: { ...sheetsFor(ABC), ...files } });

export default {
  "import: spellings": withSheets(
    style(
      `@charset "utf-8"; @IMPORT 'a.css';@import url( b.css );@import"c.css"all;@import url("d.css") , ;@import e.css;@\\69mport "f.css";@import "g.css" {} @import "h.css"`,
    ),
  ),
  "import: conditions": both(
    withSheets(link("s"), {
      "s.css": `@import "a.css" supports(display: grid);@import "b.css" supports(display: nope);@import "c.css" (min-width: 900px);@import "d.css" layer(x) supports((color: red) and (top: 0)) screen;@import "e.css" supports(not (display: grid));@import "f.css" nonsense(;`,
    }),
  ),
  "import: what may come before it": withSheets(link("s") + link("t") + link("u") + link("v"), {
    "s.css": `@layer x; @import "a.css"; @layer y; @import "b.css";`,
    "t.css": `@unknown; p:nope{} @import "c.css"; @media print{} @import "d.css";`,
    "u.css": `@namespace x "y"; @import "e.css";`,
    "v.css": `@import "x.css" supports(top: nope); @layer z; @import "f.css"; @font-face{} @import "g.css";`,
  }),
  "import: order and layers": withSheets(link("s"), {
    "s.css": css(
      `@layer low, high; @import "a.css" layer(high); @import "b.css" layer; @import "c.css"; @import "d.css" layer(low); @layer low{p.a{=>low}} p:where(.b){=>plain} .c{=>after} @layer high{:where(.d){=>high}}`,
    ),
  }),
  "import: the same sheet twice, and itself": withSheets(link("s"), {
    "s.css": `@import "a.css"; @import "t.css"; @import "a.css"; @import "s.css#x";`,
    "t.css": css(`@import "s.css"; .a{=>between}`),
  }),
  "import: from a sheet that does not apply": withSheets(
    `${link("s", `media="print"`)}<style media="print">@import "b.css";</style>`,
    {
      "s.css": `@import "a.css";`,
    },
  ),
  "import: from a data URL": withSheets(
    `<link rel="stylesheet" href="data:text/css,@import '{origin}/a.css';.b{background:url(rel.png)}">`,
  ),
  "sheets: titles choose a set": withSheets(
    `${link("a", `title="one"`)}${link("b", `title="two"`)}<link rel="alternate stylesheet" title="one" href="c.css"><link rel="alternate stylesheet" href="d.css"><style title="two">${css(".e{=>e}")}</style>${link("f", `title=""`)}`,
  ),
  "sheets: the default-style header": withSheets(
    `<meta http-equiv="default-style" content="two">${link("a", `title="one"`)}<link rel="alternate stylesheet" title="two" href="b.css">`,
  ),
  "sheets: types": withSheets(
    `${link("a", `type="TEXT/CSS; charset=utf-8"`)}${link("b", `type=""`)}<style type="text/css;charset=utf-8">${css(".c{=>c}")}</style><style type="text/tailwindcss">${css(".d{=>d}")}</style><svg><style>${css(".e{=>e}")}</style></svg>${link("f")}`,
    { "f.css": { headers: { "content-type": "" }, body: css(".f{=>f}") } },
  ),
  "sheets: any type in quirks mode": {
    files: {
      "index.html": `${link("a")}${link("b")}${link("{other}/c")}${paragraphs(ABC)}`,
      "a.css": { headers: { "content-type": "text/plain" }, body: css(".a{=>a}") },
      "b.css": { headers: { "content-type": "text/plain", "x-content-type-options": "nosniff" }, body: css(".b{=>b}") },
      "c.css": { headers: { "content-type": "text/plain" }, body: css(".c{=>c}") },
    },
  },
  "sheets: a preload that becomes one": withSheets(
    `<link rel="preload" as="style" href="a.css" onload="this.onload=null;this.rel='stylesheet'"><link rel="preload" as="style" href="b.css"><link rel=stylesheet href=c.css media=none onload="if(media!='all')media='all'"><noscript>${link("d")}</noscript>`,
  ),
  "sheets: encodings": withSheets(link("s") + link("t") + link("u"), {
    "s.css": Buffer.from(`@charset "iso-8859-1";.a{background:url(\xe9.png)}`, "latin1"),
    "t.css": Buffer.from(`\ufeff${css(".b{=>wide}")}`, "utf16le"),
    "u.css": Buffer.from(`@charset "iso-8859-16";.c{background:url(\xaa.png)}`, "latin1"),
  }),
  "sheets: a policy against inline styles": withSheets(
    `<meta http-equiv="Content-Security-Policy" content="style-src 'self' 'nonce-n'">${style(".a{=>no}")}<style nonce="n">${css(".b{=>yes}")}</style><p style="${css("=>attribute")}">x<table background="t.png"><td>x</table>`,
  ),
  "syntax: recovery from mistakes": probes([
    `<!-- .\${=>$} -->`,
    `.x{color:red}; .\${=>$}`,
    `.\${color:"open\n;=>$}`,
    `.\${*zoom:1;=>$;_background:none;*background:none}`,
    `.\${=>$`,
    `.\${background:url($.png`,
    `.\${top:(;};=>$}`,
    `// note\n.\${=>$}`,
    `.\${BACKGROUND-IMAGE : URL($.png) ! IMPORTANT;background:none}`,
    `.\${b\\61 ckground:\\75rl($.png)}`,
    `.\${background:url($ a.png)}`,
    `@-moz-document url-prefix(){.\${=>$}}`,
    `@media screen\\9{.\${=>$}}`,
    `.\${a:b{} =>$}`,
    `.\${background:url(/**/$.png)/**/}`,
  ]),
  "media: features": both(
    conditions("media", [
      "(orientation:portrait)",
      "not all and (min-width:600px)",
      "(min-aspect-ratio:1/1)",
      "(-webkit-min-device-pixel-ratio:1.5)",
      "(min--moz-device-pixel-ratio:1)",
      "(min-resolution:144dpi),print",
      "only screen and (max-device-width:480px)",
      "(pointer:coarse) or (width>1200px)",
      "not (nonsense)",
      "(max-width:calc(400px + 1em))",
      "screen and(min-width:0)",
      "(-ms-high-contrast:none),(color)",
      "(min-width:0\\0)",
      "(prefers-reduced-motion)",
      "(-webkit-min-device-pixel-ratio:0) and (min-resolution:.001dpcm)",
      "(width:412px)",
      "(max-width:411.98px)",
      "tv",
      "",
      "(min-width:400)",
    ]),
  ),
  "supports: conditions": conditions("supports", [
    "(position:sticky) or (position:-webkit-sticky)",
    "(position:-webkit-sticky)",
    "(-webkit-touch-callout:none)",
    "(--a:0)",
    "(aspect-ratio:1/1)",
    "selector(:has(a))",
    "selector(::-moz-range-thumb)",
    "selector(:is(:nope))",
    "(color:color-mix(in lab,red,red))",
    "(color:rgb(from red r g b))",
    "(height:100dvh)",
    "(backdrop-filter:blur(1px))",
    "(-webkit-backdrop-filter:blur(1px))",
    "(font-variation-settings:normal)",
    "font-tech(color-COLRv1)",
    "font-format(svg)",
    "(grid-template-columns:subgrid)",
    "not (nonsense)",
    "(top:0) and (top:0) or (top:0)",
    "(padding:max(0px))",
    "(mask-image:none)",
    "(-ms-ime-align:auto)",
    "(contain-intrinsic-size:1px)",
    "(-webkit-hyphens:none)",
    "(margin-trim:inline)",
    "(display:grid !important)",
    "(width:red)",
    "(transform:translate3d(0,0,0))",
    "(font:-apple-system-body)",
    "(text-wrap:balance)",
    "(object-fit:cover)",
    "selector(::-webkit-scrollbar)",
    "(padding-top:env(safe-area-inset-top))",
    "(padding-top:constant(safe-area-inset-top))",
    "(animation-timeline:scroll())",
    "(-webkit-overflow-scrolling:touch)",
  ]),
  "containers: by size": both(
    style(`.c{container-type:inline-size} .n{container:card/inline-size;width:200px}
      @container (min-width:700px){.a{=>wide} .z{=>none}} @container (width < 700px){.a{=>narrow}} @container card (max-width:300px){.b{=>card}}
      @container other (min-width:0){.d{=>other}} @container (min-height:0){.e{=>height}} @container card{.f{=>named}}`) +
      `<div class=c><p class=a>x</div><p class=z>x<div class=n><div class=c>${paragraphs([..."bdef"])}</div></div>`,
  ),
  "containers: by style": `${style(`div{--t:dark} @container style(--t:dark){.a{=>a}} @container style(--t:light){.b{=>b}} @container not style(--u){.c{=>c}} @container style((--t:light) or (--t: dark)){.d{=>d}}`)}<div>${paragraphs(ABC)}</div>`,
  "quirks mode: case of classes and ids": page(
    `${style(".ab{=>class} #CD{=>id} [class=ef]{=>attribute}")}<p class=AB>x<p id=cd>x<p class=EF>x`,
  ),
  "addresses: bases, fragments and queries": {
    html: `<base href="deep/">${style(`.a{=>a} .b{background:url("")} .c{background:url(#x)} .d{background:url("d.png?a b#c")} .e{background:url( " e.png " )}`)}${link("../css/s")}${paragraphs(ABC)}<p style="${css("=>inline")}">x`,
    files: { "css/s.css": `.f{background:url(/f.png)} .g{background:url(?g)} .h{background:url({other}/h.png)}` },
  },
};
