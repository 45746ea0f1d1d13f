import { html } from "../../support/files.js";
import { module, sent } from "./pages.js";

const map = (json) => `<script type="importmap">${JSON.stringify(json)}</script>`;
const entry = (files, more = "") => ({ html: `<script type="module" src="main.js" ${more}></script>`, files });
const rules = (json) => `<script type="speculationrules">${JSON.stringify(json)}</script>`;
const OPEN = { "access-control-allow-origin": "*" };

export default {
  "script: types": [
    "",
    " ",
    " text/javascript ",
    "TEXT/JavaScript",
    "application/x-ecmascript",
    "text/javascript1.5",
    "text/javascript1.6",
    "text/javascript;charset=utf-8",
    "MODULE",
    " module ",
    "text/babel",
    "application/json",
    "importmap",
    "speculationrules",
    "javascript",
  ]
    .map((type, n) => `<script type="${type}" src="${n}.js"></script>`)
    .join(""),
  "script: language, for and event": `<script language="JavaScript1.2" src="a.js"></script><script language="vbscript" src="b.js"></script><script language="vbscript" type="text/javascript" src="c.js"></script><script language="" src="d.js"></script><script for="x" event="onclick" src="e.js"></script><script for="window" event="onload" src="f.js"></script>`,
  "script: nomodule and empty sources": `<script type="module" nomodule src="a.js"></script><script nomodule defer src="b.js"></script><script src=""></script><script src=" c.js "></script>`,
  "script: a tag that does not close itself": `<script src="a.js"/><img src="swallowed.png"></script><img src="b.png"><script><!--<script></script><img src="escaped.png">--></script><script src="unclosed.js">`,
  "script: src in SVG": `<svg><script src="a.js"></script><link rel="stylesheet" href="b.css"/></svg>`,
  "module: every form of import": entry({
    "main.js": `#!/bin/x\nimport a,{b as c}from'./a.js';import*as d from"./d.js";export{e}from"./e.js";export*as f from"./f.js";import{}from"./\\u0067.js";const s="import './no1.js'",t=\`\${1}import "./no2.js"\`,r=/import ".\\/no3.js"/;import.meta.url;// import "./no4.js"`,
  }),
  "module: JSON and CSS": entry({
    "main.js": `import a from "./a.json" with { type: "json" }; import b from "./b.css" with {"type":'css'};`,
    "b.css": `@import "no.css"; p{background:url(no.png)}`,
  }),
  "module: an unknown type stops its imports": entry({
    "main.js": `import "./a.js"; import b from "./b.txt" with { type: "nonsense" };`,
  }),
  "module: a bare name stops its imports": entry({ "main.js": `import "./a.js"; import "react"; import "./b.js";` }),
  "module: a syntax error stops its imports": entry({ "main.js": `import "./a.js"; function ( {` }),
  "module: the wrong MIME type": entry({
    "main.js": { headers: { "content-type": "text/plain" }, body: `import "./a.js"` },
  }),
  "module: redirected": entry({
    "main.js": { status: 302, headers: { location: "v2/main.js" } },
    "v2/main.js": `import "./a.js"; import "../b.js?x#y"; import "/c.js"`,
  }),
  "module: from another site": {
    html: `<script type="module" src="{other}/open.js"></script><script type="module" src="{other}/closed.js"></script><script type="module" crossorigin="use-credentials" src="{other}/star.js"></script>`,
    files: {
      "open.js": { headers: OPEN, body: `import "./a.js"` },
      "a.js": { headers: OPEN },
      "closed.js": `import "./b.js"`,
      "star.js": { headers: OPEN, body: `import "./c.js"` },
    },
  },
  "module: a wrong integrity": entry({ "main.js": `import "./a.js"` }, `integrity="sha256-${"A".repeat(43)}="`),
  "module: in a data URL": `<script type="module" src="data:text/javascript,import '{origin}/a.js'"></script>`,
  "module: a classic script imports nothing": {
    html: `<script src="a.js"></script>`,
    files: { "a.js": `import "./b.js"` },
  },
  "module: inline, under a base": `<base href="/sub/">${module(`import "./a.js"`)}`,
  "module: a chain of forty": entry(
    Object.fromEntries(Array.from({ length: 40 }, (_, n) => [n ? `${n}.js` : "main.js", `import "./${n + 1}.js"`])),
  ),
  "import map: scopes": {
    html:
      map({
        imports: { lib: "/top.js", other: "/other.js" },
        scopes: { "/old/": { lib: "/old.js" }, "/old/exact.js": { lib: "/exact.js" } },
      }) + module(`import "/old/a.js"; import "/old/exact.js"; import "lib"`),
    files: { "old/a.js": `import "lib"; import "other"`, "old/exact.js": `import "lib"` },
  },
  "import map: URLs, and the longest prefix":
    map({ imports: { "./a.js": "./a.123.js", "k/": "/short/", "k/deep/": "/long/", "/dir/": "/moved/" } }) +
    module(`import "/a.js"; import "k/deep/x.js"; import "k/y.js"; import "./dir/z.js"`),
  "import map: invalid entries":
    map({ imports: { a: "bare.js", "b/": "/no-slash", c: null, "d/": "/d/", ok: "/ok.js" } }) +
    ["a", "b/x.js", "c", "d/../up.js", "ok"].map((name) => module(`import "${name}"`)).join(""),
  "import map: two maps":
    map({ imports: { a: "/first.js" } }) +
    map({ imports: { a: "/second.js", b: "/b.js" } }) +
    module(`import "a"; import "b"`),
  "import map: too late, or broken": `${module(`import "a"`)}${map({ imports: { a: "/a.js" } })}<script type="importmap">{"imports":{"b":"/b.js",}}</script>${module(`import "b"`)}`,
  "import map: not for src": `${map({ imports: { "/a.js": "/b.js" } })}<script type="module" src="/a.js"></script><link rel="modulepreload" href="/a.js">`,
  "preload: every destination": [
    "script",
    "style",
    "font",
    "fetch",
    "track",
    "IMAGE",
    "audio",
    "video",
    "document",
    "worker",
    "object",
    "json",
    "manifest",
    "",
  ]
    .map((as, n) => `<link rel="preload" as="${as}" crossorigin href="${n}.bin">`)
    .join(""),
  "preload: types": [
    ["image", "image/avif"],
    ["image", "image/tiff"],
    ["font", "font/woff2"],
    ["font", "application/font-woff"],
    ["font", "font/eot"],
    ["font", "font/ttf"],
    ["font", "woff2"],
    ["style", "text/css"],
    ["style", "text/less"],
    ["script", "module"],
    ["script", "application/javascript"],
    ["fetch", "any/thing"],
    ["track", "text/srt"],
    ["style", "text/css; charset=utf-8"],
    ["image", "IMAGE/PNG"],
  ]
    .map(([as, type], n) => `<link rel="preload" as="${as}" type="${type}" href="${n}.bin">`)
    .join(""),
  "preload: a stylesheet is not applied": {
    html: `<link rel="preload" as="style" href="a.css"><p>Text`,
    files: { "a.css": `@import "b.css"; p{background:url(a.png)}` },
  },
  "preload: imagesrcset beside href": {
    html: `<link rel="preload" as="image" href="a.png" imagesrcset="a2.png 2x"><link rel="preload" as="image" href="b.png" imagesrcset="b1.png 100w, b2.png 300w" imagesizes="100px"><link rel="preload" as="script" href="c.js" imagesrcset="c.png 2x">`,
    devices: ["mobile", "desktop"],
  },
  "link: other relations": `<link rel="prefetch" as="document" href="a.html"><link rel="prefetch" media="print" href="b.js"><link rel="dns-prefetch preconnect" href="/c.js"><link rel="subresource" href="d.js"><link rel="import" href="e.html"><link rel="search" href="f.xml"><link rel="preload\nprefetch" href="g.js"><link rel="modulepreload" as="worker" href="h.js"><link rel="modulepreload" as="image" href="i.js"><link rel="modulepreload" media="print" href="j.js"><link rel="modulepreload" as="style" href="k.css"><link rel="modulepreload" as="json" href="l.json"><body><link rel="preload" as="image" href="m.png">`,
  "link: a prefetched page loads nothing": {
    html: `<link rel="prefetch" href="next.html">`,
    files: { "next.html": `<img src="a.png">` },
  },
  "link: prerender": { html: `<link rel="prerender" href="next.html">`, files: { "next.html": `<img src="a.png">` } },
  "link: speculation rules": `<script type="speculationrules">{"prefetch":[{"urls":["a.html"]},{"urls":["b.html"],"eagerness":"moderate"},{"where":{"href_matches":"/*"}}]}</script><a href="c.html">Link</a>`,
  "Link header: several links and spellings": {
    files: {
      "index.html": {
        headers: {
          link: [
            `</a,b.js>;REL="preload";as="script",<c.png> ; rel=preload; as=image; title="x, <no.js>; rel=prefetch"`,
            `<d.js>; rel=modulepreload, <e.js>; rel=prefetch, <f.css>; rel=stylesheet, <g.png>; rel=preload; as=image; media="(min-width: 5000px)", <h.woff2>; rel=preload; as=font; crossorigin; nopush`,
            `<i.png>; rel=preload; as=image; imagesrcset="i1.png 400w, i2.png 800w, i3.png 2000w"; imagesizes="100vw", <j.js>; rel=preload; as=script; anchor="#x"`,
          ],
        },
        body: `<!doctype html><meta name="viewport" content="width=device-width"><base href="/sub/"><p>Text`,
      },
    },
  },
  "Link header: on a subresource": {
    html: `<link rel="stylesheet" href="css/a.css"><script src="a.js"></script><img src="a.png">`,
    files: {
      "css/a.css": { headers: { link: "<font.woff2>; rel=preload; as=font; crossorigin" } },
      "a.js": { headers: { link: "<b.js>; rel=preload; as=script, <c.js>; rel=prefetch, <d.js>; rel=modulepreload" } },
      "a.png": { headers: { link: "<b.png>; rel=preload; as=image" } },
    },
  },
  "speculation: lists and documents": rules({
    prefetch: [
      { source: "list", urls: ["a.html", "b.html#x"] },
      { urls: ["c.html"], eagerness: "conservative" },
      { urls: ["d.html"], eagerness: "immediate" },
      { urls: ["e.html"], unknown: 1 },
      { urls: ["{other}/f.html"] },
      { urls: ["g.html"], eagerness: "eager" },
    ],
  }),
  "speculation: links, at once": `${rules({
    prefetch: [
      { where: { and: [{ href_matches: "/*" }, { not: { selector_matches: ".no" } }] }, eagerness: "immediate" },
    ],
  })}<a href="a.html">A</a><a class="no" href="b.html">B</a><a hidden href="c.html">C</a>`,
  "speculation: by header": sent({ "speculation-rules": `"rules.json"` }, html("Text"), {
    "rules.json": {
      headers: { "content-type": "application/speculationrules+json" },
      body: `{"prefetch":[{"urls":["a.html"]}]}`,
    },
  }),
  "link: a dictionary, and relations that load nothing": `<link rel="compression-dictionary" href="a.bin"><link rel="expect" href="#a"><link rel="pingback" href="b.bin"><link rel="author license help" href="c.html"><link rel="serviceworker" href="d.js"><link rel="prefetch stylesheet" href="e.css">`,
  "link: preload in a frame and a shadow root": {
    html: `<iframe src="f.html"></iframe><div><template shadowrootmode="open"><link rel="preload" as="image" href="a.png"><link rel="prefetch" href="b.js"></template></div>`,
    files: { "f.html": `<link rel="prefetch" href="c.js"><link rel="prerender" href="d.html">` },
  },
  "import map: integrity": {
    html: map({ integrity: { "./a.js": `sha256-${"A".repeat(43)}=` } }) + module(`import "./a.js"`),
    files: { "a.js": `import "./b.js"` },
  },
  "module: assert, source and defer": {
    html: ["a", "b", "c", "d", "e"].map((n) => `<script type="module" src="${n}.js"></script>`).join(""),
    files: {
      "a.js": `import x from "./a.json" assert { type: "json" }`,
      "b.js": `import source x from "./b.wasm"`,
      "c.js": `import defer * as x from "./c2.js"`,
      "d.js": `import x from "./d.txt" with { type: "text" }`,
      "e.js": `import x from "./e2.js" with { other: "x" }`,
    },
  },
  "module: with a mark, and in a frame": {
    html: `<iframe src="sub/f.html"></iframe>${map({ imports: { a: "/a.js" } })}`,
    files: {
      "sub/f.html": `${module(`import "a"`)}<script type="module" src="m.js"></script>`,
      "sub/m.js": `\ufeffimport "./é.js"; export {} from './x y.js'`,
    },
  },
  "import map: after an external module": {
    html: `<script type="module" src="main.js"></script>${map({ imports: { a: "/a.js" } })}`,
    files: { "main.js": `import "a"` },
  },
  "import map: after a name was resolved": `${module(`import "./a.js"`)}${map({ imports: { "./a.js": "./new.js", "./b.js": "./b2.js" } })}${module(`import "./a.js"; import "./b.js"`)}`,
  "link: old and idle attributes": `<bgsound src="a.bin"><layer src="b.html"></layer><ilayer src="c.html"></ilayer><img dynsrc="d.bin" longdesc="e.html" src="f.png"><html manifest="g.bin"><blockquote cite="h.html"></blockquote><a ping="i.bin" href="j.html">A</a><form action="k.html"><button formaction="l.html"></button></form><meta property="og:image" content="m.png"><meta http-equiv="Link" content="<n.js>; rel=preload; as=script">`,
};
