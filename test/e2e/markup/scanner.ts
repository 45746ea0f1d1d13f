// Where the preload scanner and the parser disagree, Chromium loads what either asks for.
import { html } from "../../support/files.js";
import { page, widths } from "./pages.js";

const WIDE = (n) =>
  `<picture><source media="(min-width: 700px)" srcset="${n}-wide.png"><img src="${n}-narrow.png"></picture>`;

export default {
  "scanner: a viewport that comes after the images": page(
    `<!doctype html>${WIDE("a")}<link rel="preload" as="image" media="(min-width: 700px)" href="b.png"><link rel="preload" as="image" media="(max-width: 700px)" href="c.png"><meta name="viewport" content="width=device-width">${WIDE("d")}`,
  ),
  "scanner: a picture with other children": `<picture><span></span><source srcset="a-source.png"><img src="a.png"></picture><picture><source srcset="b-source.png"><b></b><img src="b.png"></picture><picture><!--[if IE 9]><video><![endif]--><source srcset="c-source.png"><!--[if IE 9]></video><![endif]--><img src="c.png"></picture>`,
  "scanner: tags that the tree drops or moves": `<select><script src="a.js"></script><link rel="stylesheet" href="a.css"><input type="image" src="a.png"></select><svg><video poster="b.png"></video><input type="image" src="c.png"/></svg>`,
  "scanner: a frameset after a body's images": page(
    `<!doctype html><div><link rel="stylesheet" href="a.css"><script src="a.js"></script></div><frameset><frame src="f.html"></frameset><script src="b.js"></script>`,
  ),
  "scanner: noscript in a sandbox": {
    html: `<iframe sandbox src="f.html"></iframe>`,
    files: {
      "f.html": `<body><noscript><script src="a.js"></script><link rel="stylesheet" href="a.css"></noscript><script nomodule src="b.js"></script><script type="module">import "./c.js"</script><script type="module" src="d.js"></script><video src="v.bin" autoplay poster="p.png"></video>`,
      "d.js": `import "./e.js"`,
    },
  },
  "scanner: a sandboxed srcdoc": `<iframe sandbox srcdoc="<script src=a.js></script><img src=a.png>"></iframe>`,
  "scanner: a policy after the elements": `<meta name="x"><link rel="preload" as="image" href="a.png"><link rel="prefetch" href="b.js"><script type="module" src="c.js"></script><meta http-equiv="Content-Security-Policy" content="default-src 'none'">`,
  "scanner: a base after a blocking script": `<script src="a.js"></script><img src="a.png"><iframe src="f.html"></iframe><base href="/sub/">`,
  "scanner: a frame's meta viewport": {
    html: `<iframe src="f.html"></iframe>`,
    files: { "f.html": html(`<img srcset="${widths("a")}">`) },
    devices: ["mobile", "desktop"],
  },
  "scanner: a hidden frame's meta viewport": {
    html: `<iframe hidden src="f.html"></iframe><iframe hidden src="g.html"></iframe>`,
    files: { "f.html": html(`<img srcset="${widths("a")}">`), "g.html": `<img srcset="${widths("b")}">` },
    devices: ["mobile", "desktop"],
  },
};
