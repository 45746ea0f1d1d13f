import { html } from "../../support/files.js";
import { both, page, ruler, SVG, widths } from "./pages.js";

const DOT = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";

const RULERS =
  ruler("width", [205, 208, 319, 322, 411, 414, 599, 602, 822, 826, 979, 982, 1199, 1202, 1640, 1660]) +
  ruler("height", [400, 420, 499, 502, 630, 650, 820, 826, 1190, 1210, 1640, 1650, 1950, 1965]);
const viewport = (content) => page(`<!doctype html><meta name="viewport" content="${content}">${RULERS}`);

export default {
  "srcset: densities near the device's": both(
    `<img srcset="a1.png 1x, a3.png 3x"><img srcset="b15.png 1.5x, b2.png 2x"><img srcset="c17.png 1.7x, c4.png 4x"><img srcset="d05.png .5x, d09.png 0.9x, d9.png 9x">`,
  ),
  "srcset: none is dense enough": both(`<img srcset="s.png 100w, m.png 200w" src="src.png">`),
  "srcset: the first of equals": both(
    `<img srcset="a.png 1x, b.png 1x, c.png 2x, d.png 2x" src="e.png"><img srcset="f.png" src="g.png">`,
  ),
  "srcset: invalid candidates": both(
    `<img srcset="a.png 2X, b.png 2x 3x, c.png 100h, d.png 0w, e.png -2x, f.png 1.5w, g.png +2x, h.png 2.x" src="ok.png"><img srcset="i.png 900w 20h, j.png 2x 20h">`,
  ),
  "srcset: spacing and commas": both(
    `<img srcset=" ,,\n a.png\t1x,b.png\n2e0x , "><img srcset="c.png,, d.png 2x"><img srcset="e.png,f.png"><img srcset="g.png (a, b) 1x, h.png 5x">`,
  ),
  "srcset: widths and densities mixed": both(`<img srcset="w.png 500w, x.png 2x, plain.png" src="src.png">`),
  "srcset: a data URL that is denser": `<img srcset="a.png 2x, ${DOT} 3x"><img srcset="${DOT} 1x, b.png 2x">`,
  "srcset: a denser candidate that is loaded already": both(
    `<img src="big.png"><img srcset="small.png 2x, big.png 3x"><img srcset="other.png 2x, later.png 3x"><img src="later.png">`,
  ),
  "srcset: one picture at two sizes": both(
    `<img srcset="s.png 200w, m.png 800w, l.png 1600w" sizes="800px"><img srcset="s.png 200w, m.png 800w, l.png 1600w" sizes="100px">`,
  ),
  "sizes: units, lists and mistakes": both(
    ["50%", "10em", "min(50vw, 300px)", "(orientation: portrait) 25vh, 0", "nonsense, 100px", "auto, 100px", "-5px"]
      .map(
        (sizes, n) =>
          `<img sizes="${sizes}" srcset="${[100, 200, 300, 400, 800, 1600].map((w) => `${n}-${w}.png ${w}w`).join(", ")}">`,
      )
      .join(""),
  ),
  "sizes: auto on a lazy image": both(
    `<style>.w{width:400px}</style>${[`width="100" height="100"`, `class="w"`, "", `style="width:50%"`]
      .map((more, n) => `<img loading="lazy" sizes="auto, 100vw" ${more} srcset="${widths(n)}">`)
      .join("")}`,
  ),
  "picture: formats": [
    "image/avif",
    "image/jxl",
    "image/heic",
    "IMAGE/WEBP",
    "image/svg+xml",
    "image/jpg",
    "image/png; a=b",
    "",
    " image/gif ",
    "image/apng",
    "video/mp4",
  ]
    .map((type, n) => `<picture><source type="${type}" srcset="${n}.png"><img src="${n}-img.png"></picture>`)
    .join(""),
  "picture: sources that do not count": `<picture><source src="src.png"><source srcset=""><source srcset="bad.png 1q"><img src="a.png"><source srcset="after.png"></picture><picture><source srcset="alone.png"></picture>`,
  "picture: an image that is not its child": `<picture><source srcset="source.png"><span><img src="nested.png"></span></picture>`,
  "picture: two images": `<picture><source srcset="source.png"><img src="a.png"><img src="b.png"></picture>`,
  "picture: the source's own sizes": both(
    `<picture><source srcset="s.png 200w, l.png 1600w"><img sizes="50px" src="a.png"></picture><picture><source sizes="50px" srcset="s2.png 200w, l2.png 1600w"><img></picture>`,
  ),
  "lazy: spellings and hiding": `<img loading="LAZY" hidden src="a.png"><img loading="eager" hidden src="b.png"><img loading="lazy " hidden src="c.png"><div hidden><img loading="lazy" src="d.png"></div><img loading="lazy" style="visibility:hidden" src="e.png"><img loading="lazy" width="0" height="0" src="f.png">`,
  "lazy: in closed details and dialogs": `<details><summary><img loading="lazy" src="summary.png"></summary><img loading="lazy" src="closed.png"></details><dialog><img loading="lazy" src="dialog.png"></dialog><details open><img loading="lazy" src="open.png"></details>`,
  "lazy: in a picture far down": `<div style="height:6000px"></div><picture><source type="image/webp" srcset="a.webp"><img loading="lazy" src="a.png"></picture>`,
  "lazy: as fallback content": `<video><img loading="lazy" src="video.png"><img src="eager.png"></video><canvas><img loading="lazy" src="canvas.png"></canvas>`,
  "img: <image> is an image": `<image src="a.png"><svg><img src="b.png"></svg><math><mi><img src="c.png"></mi></math>`,
  "img: in a select": `<select><option><img src="a.png">A</option><div><img src="b.png"></div></select><datalist><option><img src="c.png"></datalist>`,
  "img: in a broken table": `<table><img src="a.png"><tr><td><b><i><img src="b.png"></b></i></table><p><a><img src="c.png"><p><a>`,
  "img: in raw text": `<xmp><img src="a.png"></xmp><noembed><img src="b.png"></noembed><noframes><img src="c.png"></noframes><iframe><img src="d.png"></iframe><title><img src="e.png"></title><![CDATA[<img src="f.png">]]><img src="g.png"><plaintext><img src="h.png">`,
  "img: in conditional comments": `<!--[if IE]><img src="ie.png"><![endif]--><![if !IE]><img src="a.png"><![endif]><!--[if !IE]>--><img src="b.png"><!--<![endif]--><!--><img src="c.png"><!-- --!><img src="d.png">`,
  "img: a repeated attribute": `<img src="a.png" src="b.png"><img/src='c.png'/><img src=d.png/>`,
  "img: after a frameset": page(`<!doctype html><frameset><frame src="f.html"></frameset><img src="a.png">`),
  "input: an image button": `<input type="IMAGE" src="a.png" hidden><input src="b.png"><input type="image" srcset="c.png" loading="lazy" src="d.png" style="display:none">`,
  "url: characters that Chromium escapes": `<img src="a|b^c[d]{e}\`f'g.png?h|i^j[k]{l}\`m'n o"><img src="%7e%41%zz.png"><img src="x/%2e%2E/./y//z.png?"><img src="a\tb\n.png">`,
  "url: schemes and credentials": `<img src="about:blank"><img src="javascript:void 0"><img src="blob:x"><img src="http://"><img src="http:rel.png"><img src="{other}/a.png"><img src="   ">`,
  "url: an attribute whose quote was left open": `<img src="a.png?\n<p>text"><img src="b.png?<p>">`,
  "url: only a fragment or a query": `<img src="#top"><img src="?picture">`,
  "base: after the elements": `<link rel="stylesheet" href="before.css"><script src="before.js"></script><base href="/sub/"><link rel="stylesheet" href="after.css"><img src="after.png">`,
  "base: after an image": `<img src="before.png"><base href="/sub/"><img src="after.png">`,
  "base: without href, in a template, on another site": `<base target="_top"><template><base href="/no/"></template><base href="{other}/cdn/x?y"><img src="a.png">`,
  "base: a data URL": `<base href="data:text/html,x"><img src="a.png">`,
  "viewport: a fixed width": viewport("width=600"),
  "viewport: narrower than the screen": viewport("width=320"),
  "viewport: narrower, with a scale": viewport("width=320, initial-scale=1"),
  "viewport: only a scale": viewport("initial-scale=0.5"),
  "viewport: zoomed in": viewport("width=device-width, initial-scale=2"),
  "viewport: zoomed out": viewport("width=device-width,initial-scale=.25"),
  "viewport: semicolons": viewport("width=device-width; initial-scale=1.0; maximum-scale=1.0;"),
  "viewport: only a semicolon after the width": viewport("width=device-width;"),
  "viewport: spaces and capitals": viewport("WIDTH = 1200px  user-scalable = no"),
  "viewport: a height": viewport("width=600, height=500"),
  "viewport: nothing of use": viewport("user-scalable=no"),
  "viewport: empty": viewport(""),
  "viewport: a largest scale": viewport("width=320, maximum-scale=1"),
  "viewport: the last of two": page(
    `<!doctype html><meta name="viewport" content="width=600"><meta name="Viewport" content="initial-scale=1">${RULERS}`,
  ),
  "viewport: HandheldFriendly": page(`<!doctype html><meta name="HandheldFriendly" content="true">${RULERS}`),
  "viewport: MobileOptimized": page(`<!doctype html><meta name="MobileOptimized" content="320">${RULERS}`),
  "viewport: a mobile doctype": page(`<!DOCTYPE html PUBLIC "-//WAPFORUM//DTD XHTML Mobile 1.2//EN" "x.dtd">${RULERS}`),
  "viewport: none, with widths": page(`<!doctype html><img srcset="s.png 800w, m.png 1800w, l.png 3000w">`),
  "svg: use, image and filters": `<svg><use href="a.svg#a" xlink:href="ignored.svg#a"/><use href="{other}/b.svg#a"/><use href="c.svg"/><use href="#local"/><use href="index.html#local"/><image xlink:href="d.png"/><filter id="f"><feImage href="e.png"/></filter><a href="no.png"/></svg>`,
  "svg: hidden and unused": `<svg style="display:none"><use href="a.svg#a"/><image href="b.png"/></svg><svg><defs><image href="c.png"/><pattern id="p"><image href="d.png"/></pattern></defs><symbol id="s"><use href="e.svg#a"/></symbol></svg>`,
  "svg: a sprite that refers on": {
    html: `<svg><use href="sprite.svg#a"/></svg>`,
    files: {
      "sprite.svg": `<svg xmlns="http://www.w3.org/2000/svg"><g id="a"><image href="used.png"/><use href="next.svg#a"/></g><g id="b"><image href="unused.png"/></g></svg>`,
    },
  },
  "svg: scripts and foreign objects": `<svg><script href="a.js"></script><foreignObject><img src="b.png"></foreignObject><title><img src="c.png"></title></svg>`,
  "shadow: open, closed, nested and invalid": `<div><template shadowrootmode="closed"><img src="a.png"><x-y><template shadowrootmode="OPEN"><img src="b.png"><script src="b.js"></script></template></x-y></template></div><div><template shadowroot="open"><img src="old.png"></template></div><template><div><template shadowrootmode="open"><img src="inert.png"></template></div></template>`,
  "shadow: a host that cannot have one, or has one": `<ul><template shadowrootmode="open"><img src="ul.png"></template></ul><p><template shadowrootmode="open"></template><template shadowrootmode="open"><img src="second.png"></template></p>`,
  "shadow: lazy images and slots": `<div><template shadowrootmode="open"><slot name="a"></slot></template><img loading="lazy" slot="a" src="slotted.png"><img loading="lazy" src="unslotted.png"><img src="eager.png"></div>`,
  "media: posters": `<video poster="a.png" hidden></video><audio poster="b.png"></audio><video poster=""></video><video poster="c.png" loading="lazy" hidden></video>`,
  "media: tracks": `<video><track default src="a.vtt"><track src="b.vtt"><track default kind="captions" src="c.vtt"></video><video><track default kind="chapters" src="d.vtt"><track default kind="metadata" src="e.vtt"><track default kind="descriptions" src="f.vtt"></video><track default src="g.vtt">`,
  "depth: 700 open tags": page(
    html(
      `${"<div>".repeat(700)}<img src="a.png"><picture><source srcset="b.png"><img loading="lazy" src="c.png"></picture>`,
    ),
  ),
  "sizes: auto in a picture": both(
    `<picture><source srcset="${widths("a")}"><img loading="lazy" sizes="auto" width="100" height="50"></picture><picture><source sizes="auto" srcset="${widths("b")}"><img loading="lazy" width="100" height="50"></picture><picture><source sizes="300px" srcset="${widths("c")}"><img loading="lazy" sizes="auto" width="100" height="50"></picture><img loading="lazy" sizes="AUTO" width="1600" height="900" style="max-width:100%" srcset="${widths("d")}"><img sizes="auto" width="100" srcset="${widths("e")}"><img loading="lazy" width="100" srcset="${widths("f")}">`,
  ),
  "srcset: a slot of no width": both(
    `<img sizes="0px" srcset="${widths("a")}"><img srcset="b0.png 0x, b9.png 9x"><img srcset="" src="c.png"><img srcset="d.png 2x" src="">`,
  ),
  "srcset: a preloaded denser candidate": both(
    `<link rel="preload" as="image" href="big.png"><img srcset="small.png 2x, big.png 3x">`,
  ),
  "srcset: a lazy image after a denser one": both(
    `<img src="big.png"><script src="a.js"></script><img loading="lazy" srcset="small.png 2x, big.png 3x">`,
  ),
  "srcset: a data URL as a placeholder": both(
    `<img src="a.png" srcset="data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="><img src="data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==" srcset="b.png 2x">`,
  ),
  "lazy: with an eager twin, and in a frame": {
    html: `<img loading="lazy" hidden src="a.png"><img src="a.png"><iframe src="f.html"></iframe>`,
    files: { "f.html": `<img loading="lazy" src="near.png">` },
  },
  "lazy: media": `<video loading="lazy" poster="a.png"></video><div hidden><video loading="lazy" poster="b.png"><track default src="b.vtt"></video></div>`,
  "url: spaces that are not ASCII": `<img src="&nbsp;"><img src="\u3000a.png\u00a0"><img src="\fb.png\x01"><img src="c.png?\u00e9#\u00e9"><img src="d\0.png"><img src="e.png?a&copy=1&copy;&lt">`,
  "url: empty on each element": `<script src=" "></script><link rel="stylesheet" href=""><link rel="preload" as="image" href=" "><link rel="prefetch" href=""><object data=""></object><embed src=""><input type="image" src=""><svg><image href=""/><use href=""/></svg><base href="/sub/x.png"><img src=""><img src="#a"><iframe src=" "></iframe>`,
  "url: a password": `<img src="{signed}/a.png"><script src="{signed}/a.js"></script><iframe src="{signed}/f.html"></iframe>`,
  "base: empty, invalid and repeated": {
    html: `<iframe src="a/f.html"></iframe><iframe src="b/f.html"></iframe><iframe src="c/f.html"></iframe>`,
    files: {
      "a/f.html": `<base href=""><base href="/no/"><img src="a.png">`,
      "b/f.html": `<base href="http://["><img src="b.png">`,
      "c/f.html": `<body><p><base href=" /sub/ "><img src="c.png"><svg><use href="#x"/><use href="s.svg#a"/></svg>`,
    },
  },
  "svg: a module, and xml:base": `<svg xml:base="/no/"><script type="module" href="a.js"></script><script xlink:href="b.js"/><image href="a.png#x"/><feImage href="b.png"/><a><image href="c.svg"/></a><cursor href="d.png"/><font-face-uri href="e.svg"/><text><textPath href="f.svg#a"/></text><linearGradient href="g.svg#a"/></svg>`,
  "svg: an image that imports": {
    html: `<img src="a.svg"><object data="b.svg"></object>`,
    files: {
      "a.svg": `${SVG}<style>@import "no.css";</style></svg>`,
      "b.svg": `${SVG}<style>@import "b.css";</style><use x:href="c.svg#a"/></svg>`,
    },
  },
  "media: kinds of track":
    ["subtitles", "captions", "descriptions", "chapters", "metadata", "odd"]
      .map(
        (k) =>
          `<video><track kind="${k}" default src="${k}1.vtt"><track kind="${k}" default src="${k}2.vtt"><track kind="${k}" srclang="en" src="${k}3.vtt"></video>`,
      )
      .join("") +
    `<audio><track default src="audio.vtt"></audio><video><track srclang="en" src="en.vtt"></video><video><track default srclang="fr" src="fr.vtt"><track srclang="en" src="en2.vtt"></video>`,
};
