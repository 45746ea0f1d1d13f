import { html } from "../../support/files.js";
import { ruler, SVG } from "./pages.js";

const RULERS =
  ruler("width", [1, 98, 102, 195, 210, 298, 302, 390, 420, 498, 502, 660, 680, 970, 990, 1330]) +
  ruler("height", [1, 78, 82, 148, 152, 398, 402, 800]);
const measured = (markup, names = ["f"]) => ({
  html: markup,
  files: Object.fromEntries(names.map((name) => [`${name}/f.html`, `<!doctype html>${RULERS}`])),
  devices: ["mobile", "desktop"],
});
const withImage = (name, more = {}) => ({ body: `<!doctype html><img src="/${name}.png">`, ...more });

export default {
  "iframe: its size": measured(
    `<style>.c{width:500px;height:400px}</style><iframe src="a/f.html"></iframe><iframe class="c" width="100" src="b/f.html"></iframe><iframe width="100px" height=" 80" src="c/f.html"></iframe>`,
    ["a", "b", "c"],
  ),
  "iframe: a width in percent": measured(
    `<iframe width="100%" src="a/f.html"></iframe><iframe style="width:50%" src="b/f.html"></iframe>`,
    ["a", "b"],
  ),
  "iframe: its own meta viewport does nothing": {
    html: `<iframe src="f.html"></iframe>`,
    files: { "f.html": html(RULERS) },
  },
  "iframe: hidden": {
    html: `<iframe hidden src="f.html"></iframe>`,
    files: {
      "f.html": `<!doctype html><style>@font-face{font-family:A;src:url(a.woff2)}p{font-family:A;background:url(back.png)}</style><p>Text<img src="a.png"><img loading="lazy" src="lazy.png">${RULERS}`,
    },
  },
  "iframe: lazy": {
    html: `<iframe loading="lazy" hidden src="hidden.html"></iframe><iframe loading="lazy" hidden srcdoc="<img src=srcdoc.png>"></iframe><iframe loading="lazy" width="0" height="0" src="tiny.html"></iframe><div style="height:7000px"></div><iframe loading="lazy" src="far.html"></iframe>`,
    files: { "far.html": withImage("far") },
  },
  "iframe: sandboxed": {
    html: `<iframe sandbox src="a.html"></iframe><iframe sandbox="ALLOW-SCRIPTS" src="b.html"></iframe>`,
    files: Object.fromEntries(
      ["a", "b"].map((n) => [
        `${n}.html`,
        `<!doctype html><script src="${n}.js"></script><script type="module" src="${n}.mjs"></script><link rel="preload" as="script" href="${n}-pre.js"><link rel="modulepreload" href="${n}-pre.mjs"><body><noscript><img src="${n}-noscript.png"></noscript><img loading="lazy" hidden src="${n}-lazy.png">`,
      ]),
    ),
  },
  "iframe: a sandbox has no origin": {
    html: `<iframe sandbox="allow-scripts" src="f.html"></iframe>`,
    files: {
      "f.html": `<script type="module" src="a.js"></script><svg><use href="s.svg#a"/></svg>`,
      "a.js": `import "./b.js"`,
    },
  },
  "iframe: srcdoc takes its parent's base": `<base href="/sub/"><iframe srcdoc="<img src=a.png><iframe srcdoc='<base href={origin}/x/><img src=b.png>'></iframe>"></iframe><iframe srcdoc="" src="never.html"></iframe>`,
  "iframe: a data URL": `<iframe src="data:text/html,<img src='{origin}/a.png'><img src='relative.png'>"></iframe><iframe src="about:blank"></iframe><iframe src=""></iframe>`,
  "iframe: answers that are not pages": {
    html: ["a.txt", "b.png", "gone.html", "empty.html", "file.html", "untyped"]
      .map((src) => `<iframe src="${src}"></iframe>`)
      .join(""),
    files: {
      "a.txt": withImage("text"),
      "gone.html": withImage("gone", { status: 404 }),
      "empty.html": { status: 204 },
      "file.html": withImage("file", { headers: { "content-disposition": "attachment" } }),
      untyped: withImage("untyped", { headers: { "content-type": "" } }),
    },
  },
  "iframe: refused by the framed page": {
    html: ["a", "{other}/b", "c", "{other}/d", "{other}/e"]
      .map((src) => `<iframe src="${src}.html"></iframe>`)
      .join(""),
    files: {
      "a.html": withImage("a", { headers: { "x-frame-options": "DENY" } }),
      "b.html": withImage("b", { headers: { "x-frame-options": "sameorigin" } }),
      "c.html": withImage("c", { headers: { "x-frame-options": "SAMEORIGIN" } }),
      "d.html": withImage("d", { headers: { "content-security-policy": "frame-ancestors 'self'" } }),
      "e.html": withImage("e", {
        headers: { "content-security-policy": "frame-ancestors {origin}", "x-frame-options": "deny" },
      }),
    },
  },
  "iframe: itself": `<iframe src="index.html"></iframe><iframe src="#x"></iframe>${RULERS}`,
  "iframe: redirected and refreshed": {
    html: `<iframe src="old.html"></iframe><iframe sandbox src="boxed.html"></iframe>`,
    files: {
      "old.html": { status: 302, headers: { location: "new/f.html" } },
      "new/f.html": `<meta http-equiv="refresh" content="0;url=last.html">`,
      "new/last.html": `<img src="a.png">`,
      "boxed.html": `<meta http-equiv="refresh" content="0;url=never.html">`,
    },
  },
  "iframe: no icon, but its Link header": {
    html: `<iframe src="f.html"></iframe>`,
    files: {
      "f.html": { headers: { link: "<a.js>; rel=preload; as=script" }, body: `<link rel="icon" href="i.png">` },
    },
  },
  "iframe: an SVG document": {
    html: `<iframe src="a.svg"></iframe>`,
    files: {
      "a.svg": `<?xml version="1.0"?><?xml-stylesheet href="s.css" type="text/css"?>${SVG}<image x:href="a.png"/><script href="a.js"/><style><![CDATA[@import "t.css";]]></style></svg>`,
    },
  },
  "iframe: inherits the encoding": {
    html: `<iframe src="f.html"></iframe>`,
    files: { "f.html": `<img src="é.png?é">` },
  },
  "frameset: rows and columns": {
    ...measured("", ["a", "b", "c"]),
    files: {
      ...measured("", ["a", "b", "c"]).files,
      "index.html": `<frameset border="0" rows="80,*"><frame src="a/f.html"><frameset cols="100,2*,50%"><frame src="b/f.html"><frame src="x.html"><frame src="c/f.html"><frame src="extra.html"></frameset><noframes><img src="no.png"></noframes></frameset>`,
    },
  },
  "frame: outside a frameset": `<p>Text<frame src="a.html"><frameset><frame src="b.html"></frameset>`,
  "object: documents": {
    html: `<object data="a.html"></object><embed src="b.html"><object data="c.svg"></object><embed src="d.svg">`,
    files: {
      "a.html": withImage("a"),
      "b.html": withImage("b"),
      "c.svg": `${SVG}<image href="c.png"/></svg>`,
      "d.svg": `${SVG}<image href="d.png"/></svg>`,
    },
  },
  "object: hidden": `<object hidden data="a.html"></object><div hidden><embed src="b.svg"><object data="c.png"></object></div><embed hidden src="d.svg">`,
  "object: plug-ins": `<object data="a.swf" type="application/x-shockwave-flash"><param name="movie" value="b.swf"><embed src="c.swf" type="application/x-shockwave-flash"></object><embed src="d.swf"><object classid="clsid:1" data="e.html"></object><object data="f.bin" type="application/x-unknown"></object><applet code="g.class"></applet>`,
  "object: fallback content": {
    html: `<object data="a.svg"><object data="unused.svg"></object><embed src="unused2.svg"><img src="a.png"><iframe src="f.html"></iframe></object><object data="gone.svg"><object data="used.svg"></object></object><object><embed src="b.svg"></object><video><embed src="c.svg"><object data="d.svg"></object></video>`,
    files: { "gone.svg": { status: 404 } },
  },
  "object: types and extensions":
    ["a.pdf", "b.txt", "c.xml", "d", "e.bin", "f.js", "g.php", "h.swf", "i.jar", "j.zip", "k.doc", "l.json", "m.css"]
      .map((n) => `<object data="o${n}"></object><embed src="e${n}">`)
      .join("") +
    [
      "application/pdf",
      "text/plain",
      "text/html",
      "image/tiff",
      "application/json",
      "TEXT/HTML; charset=x",
      "application/octet-stream",
      "text/x-foo",
      "application/x-java-applet",
    ]
      .map((t, n) => `<object type="${t}" data="t${n}.bin"></object>`)
      .join(""),
  "object: params, codebase and no size": `<object><param name="src" value="a.svg"></object><object codebase="/sub/" data="b.svg"></object><object width="0" height="0" data="c.svg"></object><embed code="d.svg"><object style="visibility:hidden" data="e.svg"></object><object classid="" data="f.svg"></object><details><object data="g.svg"></object></details>`,
  "object: fallback of an image": {
    html: `<object data="gone.png"><embed src="a.svg"></object><object data="ok.png"><embed src="b.svg"></object>`,
    files: { "gone.png": { status: 404 } },
  },
  "iframe: in inert and fallback places": `<video><iframe src="a.html"></iframe></video><canvas><iframe src="b.html"></iframe></canvas><details><iframe src="c.html"></iframe><iframe loading="lazy" src="d.html"></iframe></details><iframe loading="lazy" style="visibility:hidden" src="e.html"></iframe><iframe loading="lazy" hidden src="{other}/f.html"></iframe><fencedframe src="g.html"></fencedframe><portal src="h.html"></portal>`,
  "iframe: XML with a stylesheet": {
    html: `<iframe src="a.xml"></iframe><iframe src="b.xml"></iframe>`,
    files: {
      "a.xml": `<?xml-stylesheet href="a.css"?><a><img src="no.png"/></a>`,
      "b.xml": `<?xml-stylesheet type="text/xsl" href="b.xsl"?><a/>`,
    },
  },
  "iframe: two that hold each other": {
    html: `<iframe src="a.html"></iframe>`,
    files: {
      "a.html": `<iframe src="b.html"></iframe><img src="a.png">`,
      "b.html": `<iframe src="a.html"></iframe><iframe src="index.html"></iframe>`,
    },
  },
  "iframe: an unknown type, and nosniff": {
    html: `<iframe src="a"></iframe><iframe src="b"></iframe>`,
    files: {
      a: { headers: { "content-type": "", "x-content-type-options": "nosniff" }, body: `<html><img src="a.png">` },
      b: { headers: { "content-type": "unknown/unknown" }, body: `<html><img src="b.png">` },
    },
  },
};
