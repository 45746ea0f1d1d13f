import { createHash } from "node:crypto";
import { percentEncodeAfterEncoding } from "@exodus/bytes/whatwg.js";
import "@exodus/bytes/encoding.js";
import { html } from "../../support/files.js";
import { csp, module, moved, page, sent } from "./pages.js";

const bytesOf = (encoding, text) =>
  encoding === "utf-16le"
    ? Buffer.from(text, "utf16le")
    : Buffer.from(unescape(percentEncodeAfterEncoding(encoding, text, "%")), "latin1");
const encoded = (encoding, text, type = "text/html") => sent({ "content-type": type }, bytesOf(encoding, text));
const hash = (text, algorithm = "sha256") => `${algorithm}-${createHash(algorithm).update(text).digest("base64")}`;
const refresh = (content) => `<meta http-equiv="Refresh" content="${content}">`;
const xhtml = (body) =>
  sent(
    { "content-type": "application/xhtml+xml" },
    `<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml">${body}</html>`,
  );

const EVERYTHING = `<link rel="stylesheet" href="a.css"><script src="a.js"></script><link rel="preload" as="fetch" href="a.json"><link rel="preload" as="font" href="a.woff2"><link rel="prefetch" href="next.js"><img src="a.png"><img src="{other}/b.png"><iframe src="f.html"></iframe><object data="o.svg"></object><svg><use href="u.svg#a"/></svg><video poster="p.png"><track default src="t.vtt"></video>`;
const STYLE = "p{background:url(hashed.png)}";
const MODULE = `import "./hashed.js"`;

export default {
  "CSP: default-src none": csp("default-src 'none'", EVERYTHING),
  "CSP: default-src self": csp("DEFAULT-SRC 'SELF'", EVERYTHING),
  "CSP: directives over the default": csp(
    "default-src 'none'; img-src *; script-src 'self'; child-src 'self'; media-src http:; img-src 'none'",
    EVERYTHING,
  ),
  "CSP: the most specific directive": csp(
    "script-src 'self'; script-src-elem 'none'; style-src 'none'; style-src-elem 'self'; child-src 'none'; frame-src *; object-src 'none'; connect-src; font-src x",
    EVERYTHING,
  ),
  "CSP: two policies, and one that only reports": sent(
    {
      "content-security-policy": ["img-src *", "img-src {other}"],
      "content-security-policy-report-only": "script-src 'none'",
    },
    html(EVERYTHING),
  ),
  "CSP: hosts, ports and paths": csp(
    "img-src {origin}/dir/ {origin}/exact.png localhost:*/any/ localhost/default/ *.localhost:* https://127.0.0.1:*",
    ["dir/a", "dir2/a", "exact", "exact.png/more", "{other}/any/a", "{other}/default/a", "DIR/b", "%64ir/c"]
      .map((name) => `<img src="${name}.png">`)
      .join(""),
  ),
  "CSP: redirects": csp("img-src {origin}/in/", `<img src="in/a.png"><img src="in/b.png">`, {
    "in/a.png": { status: 302, headers: { location: "/out/a.png" } },
    "in/b.png": { status: 302, headers: { location: "{other}/in/b.png" } },
  }),
  "CSP: nonces": csp(
    "script-src 'nonce-abc' 'unsafe-inline'; style-src 'nonce-abc'",
    `<script nonce="abc" src="a.js"></script><script nonce="ABC" src="b.js"></script><script type="module" nonce="abc">import "./c.js"</script><script type="module">import "./d.js"</script><link rel="stylesheet" nonce="abc" href="a.css"><link rel="stylesheet" href="b.css"><link rel="preload" as="script" nonce="abc" href="e.js"><style nonce="abc">p{background:url(a.png)}</style><style>b{background:url(b.png)}</style><p><b>Text</b><i style="background:url(c.png)">Text</i>`,
    { "a.css": `@import "imported.css";`, "c.js": `import "./deep.js"` },
  ),
  "CSP: hashes": csp(
    `script-src 'self' '${hash(MODULE, "sha384")}'; style-src '${hash(STYLE)}' '${hash("background:url(attribute.png)")}' 'unsafe-hashes'`,
    `<script type="module">${MODULE}</script><script type="module">import "./other.js"</script><style>${STYLE}</style><p><b style="background:url(attribute.png)">Text</b>`,
  ),
  "CSP: a hash for an external script": csp(
    `script-src '${hash("/* empty */")}'`,
    `<script src="a.js" integrity="${hash("/* empty */")}"></script><script src="b.js"></script>`,
  ),
  "CSP: strict-dynamic": csp(
    "script-src 'strict-dynamic' 'nonce-n' 'self'",
    `<script src="a.js"></script><script nonce="n" type="module" src="b.js"></script><link rel="modulepreload" href="d.js"><link rel="preload" as="script" href="e.js">`,
    { "b.js": `import "./c.js"` },
  ),
  "CSP: a meta element applies from its place": `<script src="before.js"></script><link rel="stylesheet" href="before.css"><meta http-equiv="content-security-policy" content="default-src 'none'"><script src="after.js"></script><img src="after.png">`,
  "CSP: a meta element in the body": `<p>Text<meta http-equiv="Content-Security-Policy" content="img-src 'none'"><img src="a.png">`,
  "CSP: a meta element cannot sandbox": `<meta http-equiv="Content-Security-Policy" content="sandbox"><script src="a.js"></script>`,
  "CSP: sandbox": csp(
    "sandbox",
    `<script src="a.js"></script><body><noscript><img src="b.png"></noscript><object data="c.svg"></object>`,
  ),
  "CSP: base-uri": csp("base-uri 'none'", `<base href="/sub/"><script src="a.js"></script>`),
  "CSP: inherited by srcdoc only": csp(
    "img-src 'none'",
    `<iframe srcdoc="<img src=a.png>"></iframe><iframe src="f.html"></iframe>`,
    { "f.html": `<img src="b.png">` },
  ),
  "CSP: over the Link header": sent(
    {
      "content-security-policy": "script-src 'nonce-n'",
      link: "<a.js>; rel=preload; as=script, <b.js>; rel=preload; as=script; nonce=n",
    },
    html("Text"),
  ),
  "CORS: a stylesheet that may not be read": {
    html: `<link rel="stylesheet" crossorigin href="{other}/a.css"><link rel="stylesheet" href="{other}/b.css"><link rel="stylesheet" crossorigin href="{other}/c.css"><p><b><i>Text`,
    files: {
      "a.css": "p{background:url(a.png)}",
      "b.css": "b{background:url(b.png)}",
      "c.css": {
        headers: { "access-control-allow-origin": "{origin}" },
        needs: { origin: "{origin}" },
        body: "i{background:url(c.png)}",
      },
    },
  },
  "CORS: a redirect that does not allow it": {
    html: `<img crossorigin src="{other}/a.png"><img src="{other}/b.png">`,
    files: {
      "a.png": { status: 302, headers: { location: "/a2.png" } },
      "b.png": { status: 302, headers: { location: "/b2.png" } },
    },
  },
  "integrity: of a stylesheet": {
    html: `<link rel="stylesheet" href="a.css" integrity="${hash("other")} ${hash("p{background:url(a.png)}", "sha512")}"><link rel="stylesheet" href="b.css" integrity="${hash("other")}"><link rel="stylesheet" href="c.css" integrity="md5-abc"><p><b><i>Text`,
    files: {
      "a.css": "p{background:url(a.png)}",
      "b.css": "b{background:url(b.png)}",
      "c.css": "i{background:url(c.png)}",
    },
  },
  "referrer: by header, meta and attribute": sent(
    { "referrer-policy": "nonsense, unsafe-url" },
    html(
      `<script src="{other}/a.js"></script><meta name="referrer" content="never"><img src="b.png"><img referrerpolicy="Origin" src="c.png"><img referrerpolicy="nonsense" src="d.png">`,
    ),
    Object.fromEntries(
      [
        ["a.js", "index.html"],
        ["b.png", "http"],
        ["c.png", "http"],
        ["d.png", "http"],
      ].map(([name, referer]) => [name, { needs: { referer } }]),
    ),
  ),
  "referrer: of what a stylesheet or module asks for": {
    html: `<meta name="referrer" content="no-referrer"><link rel="stylesheet" href="a.css"><script type="module" src="a.js"></script><p>Text`,
    files: {
      "a.css": "p{background:url(a.png)}",
      "a.png": { needs: { referer: "a.css" } },
      "a.js": `import "./b.js"`,
      "b.js": { needs: { referer: "a.js" } },
    },
  },
  "refresh: quoted, with a comma": refresh(" 0.5 , Url = 'next.html#x'junk"),
  "refresh: with no url=": `${refresh("0 next.html")}<img src="first.png">`,
  "refresh: after a long wait": refresh("300; url=next.html"),
  "refresh: invalid": refresh("url=a.html") + refresh("-1; url=b.html") + refresh("0x; url=c.html"),
  "refresh: inert": `<noscript>${refresh("0;url=a.html")}</noscript><template>${refresh("0;url=b.html")}</template>`,
  "refresh: two of them": refresh("0;url=a.html") + refresh("0;url=b.html") + refresh("9;url=c.html"),
  "refresh: to a fragment": `${refresh("0;url=#end")}<img src="a.png">`,
  "refresh: by header, twice": sent({ refresh: "0;url=sub/a.html" }, html("Text"), {
    "sub/a.html": `<base href="/base/">${refresh("0;url=b.html")}`,
    "base/b.html": `<img src="c.png">`,
  }),
  "encoding: a query in windows-1251": encoded("windows-1251", `<meta charset="cp1251"><img src="я.png?я&#x65e5;">`),
  "encoding: Shift_JIS by header": encoded(
    "shift_jis",
    `<meta charset="utf-8"><img src="表.png?表ア">`,
    `text/html; Charset="Shift_JIS"`,
  ),
  "encoding: EUC-KR by http-equiv": encoded(
    "euc-kr",
    `<meta content="text/html; charset=euc-kr" http-equiv="Content-Type"><img src="한.png?한">`,
  ),
  "encoding: UTF-16 by its mark": encoded("utf-16le", `\ufeff<img src="é.png?é">`, "text/html; charset=iso-8859-1"),
  "encoding: ISO-2022-JP": encoded(
    "latin1",
    `<meta charset="iso-2022-jp"><p>\x1b$B<!\x1b(B<img src="\x1b$BF|\x1b(B.png?\x1b$BF|\x1b(B">`,
  ),
  "encoding: the euro in Latin-1": encoded("windows-1252", `<meta charset="latin1"><img src="€.png?€">`),
  "encoding: declared late in the head": encoded(
    "koi8-r",
    `<HEAD><!--${" ".repeat(3000)}--><meta charset="koi8-r"></HEAD><img src="я.png">`,
  ),
  "encoding: UTF-8 that is not declared": encoded("utf-8", `<p>Größere Übungen für Anfänger<img src="größe.png">`),
  "encoding: UTF-16 declared in ASCII": encoded("utf-8", `<meta charset="utf-16"><img src="é.png?é">`),
  "encoding: a module's query is UTF-8": encoded(
    "latin1",
    `<meta charset="latin1"><script type="module">import "./a.js?é"</script><script src="b.js?é"></script>`,
  ),
  "XHTML: tags that close themselves": xhtml(
    `<head><title/><script src="a.js"/><link rel="stylesheet" href="a.css"/></head><body><textarea/><img src="a.png?x&amp;y"/><IMG src="upper.png"/><iframe src="f.html"/><![CDATA[<img src="no.png"/>]]></body>`,
  ),
  "XHTML: inert content and namespaces": xhtml(
    `<body><template><img src="a.png"/></template><noscript><img src="b.png"/></noscript><img xmlns="urn:x" src="c.png"/><s:svg xmlns:s="http://www.w3.org/2000/svg"><s:image href="d.png"/></s:svg><style><![CDATA[body>p{background:url(e.png)}]]></style><p>Text</p></body>`,
  ),
  "redirects: every status": {
    html:
      [300, 301, 303, 304, 307, 308].map((s) => `<img src="${s}.png">`).join("") +
      `<img src="none.png"><img src="data.png"><img src="utf.png">`,
    files: {
      ...Object.fromEntries([300, 301, 303, 307, 308].map((s) => [`${s}.png`, moved(`to-${s}.png#x`, s)])),
      "304.png": { status: 304 },
      "none.png": { status: 302, body: "stay" },
      "data.png": moved("data:,x"),
      "utf.png": moved("a b|c.png?d e"),
    },
  },
  "redirects: the page, with a Link header and a cookie": {
    files: {
      "index.html": moved("new/", 302, { link: "<no.js>; rel=preload; as=script", "set-cookie": "a=1" }),
      "new/": { headers: { "content-type": "text/html" }, needs: { cookie: "a=1" }, body: `<img src="a.png">` },
    },
  },
  "headers: the destination of each request": {
    html: `<link rel="preload" as="fetch" href="a.json"><link rel="prefetch" href="b.js"><script type="module">import "./c.json" with {type:"json"}</script><iframe src="f.html"></iframe><object data="o.png"></object>`,
    files: {
      "b.js": { needs: { "sec-purpose": "prefetch", accept: "text/html" } },
      "c.json": { needs: { accept: "application/json" } },
      "f.html": { needs: { "sec-fetch-dest": "iframe" } },
      "o.png": { needs: { "sec-fetch-dest": "object" } },
    },
  },
  "refresh: the first page's own loads": {
    html: `${refresh("0;url=next.html")}<link rel="stylesheet" href="a.css"><script src="a.js" defer></script><img src="a.png"><iframe src="f.html"></iframe>`,
  },
  "refresh: to an answer with no content": {
    html: `${refresh("0;url=none.html")}<img src="a.png">`,
    files: { "none.html": { status: 204 } },
  },
  "refresh: in the body, with odd spellings": `<p>Text<meta http-equiv=" refresh" content="0;url=no.html"><meta HTTP-EQUIV=REFRESH content="0;URL ='a b.html">`,
  "refresh: a word that begins like url": refresh("0; urlx.html"),
  "CSP: a prefetch needs any one directive": csp(
    "default-src 'none'; img-src 'self'",
    `<link rel="prefetch" href="a.js"><link rel="prefetch" href="{other}/b.js">`,
  ),
  "CSP: a prefetch with no default": csp("script-src 'none'", `<link rel="prefetch" href="a.js">`),
  "CSP: JSON and style modules": csp(
    "connect-src 'none'; style-src 'none'",
    module(`import "./a.json" with {type:"json"}`) + module(`import "./a.css" with {type:"css"}`),
  ),
  "CSP: an object that is an image": csp(
    "img-src 'none'",
    `<object data="a.png"></object><embed src="b.svg"><svg><use href="c.svg#a"/><image href="d.png"/></svg><input type="image" src="e.png">`,
  ),
  "CSP: a frame's own attribute": {
    html: `<iframe csp="img-src 'none'" src="f.html"></iframe><iframe csp="img-src 'none'" srcdoc="<img src=b.png>"></iframe>`,
    files: { "f.html": `<img src="a.png">` },
  },
  "CSP: a meta policy with a comma": `<meta http-equiv="Content-Security-Policy" content="img-src 'none', script-src 'none'"><script src="a.js"></script><img src="a.png">`,
  "CSP: trusted types, and none beside a source": csp(
    "require-trusted-types-for 'script'; img-src 'none' 'self'; script-src self",
    `<script src="a.js"></script><img src="a.png">`,
  ),
  "encoding: by an XML declaration": page(
    Buffer.from(`<?xml version="1.0" encoding="koi8-r"?><img src="\xd1.png">`, "latin1"),
  ),
  "encoding: declared in a script, and in the body": page(
    Buffer.from(
      `<script type="x">"<meta charset=koi8-r>"</script><p><meta charset="windows-1251"><img src="\xd1.png">`,
      "latin1",
    ),
  ),
  "encoding: declared too late": page(
    Buffer.from(`<p>${"text ".repeat(400)}<meta charset="koi8-r"><img src="\xd1.png">`, "latin1"),
  ),
};
