// What scripts load, and what they do to the text.
import { expect } from "vitest";
import { browserTest } from "../../support/chromium.js";
import { noise } from "../../support/files.js";
import { ARTICLE, LOADER, loadedBy, mapValues, measurePages, resourceOf, servePages } from "./support.js";

const TALL = `<div style="height:9000px">Text</div>`;

browserTest("ajax is the share of lines that scripts added or removed", async () => {
  const { pages } = await measurePages(
    {
      added: `<p>One</p><ul></ul><script>fetch("items.json").then((r) => r.json()).then((items) => {
        document.querySelector("ul").innerHTML = items.map((item) => "<li>" + item).join("") })</script>`,
      removed: `<p>One</p><p>Two</p><p class=x>Three</p><script>setTimeout(() => document.querySelector(".x").remove(), 900)</script>`,
      emptied: "<p>One</p><p>Two</p><script>onload = () => document.body.replaceChildren()</script>",
      shell: `<div id=app></div><script>app.innerHTML = "<h1>A</h1><p>B\\nC"</script>`,
      untouched: "<p>One</p><noscript>Hidden</noscript><script>0</script>",
    },
    { "/items.json": '["a", "b", "c"]' },
  );
  expect(mapValues(pages, ({ metrics }) => metrics.ajax)).toEqual({
    added: 0.75,
    removed: -0.5,
    emptied: -2,
    shell: 1,
    untouched: 0,
  });
  expect(pages.shell.metrics["density.text"]).toBe(0);
  expect(pages.shell.behaviour.rendered.buckets.text).toBe("AB C".length);
  expect(pages.shell.metrics["density.rendered"]).toBeGreaterThan(0);
});

const LOADING = {
  "chain-of-timers": [
    `${LOADER}<script>setTimeout(() => { load("a.js"); setTimeout(load, 1800, "b.js") }, 1800)</script>`,
    ["a.js", "b.js"],
  ],
  "idle-and-frame": [
    `${LOADER}<script>requestIdleCallback(() => load("a.js")); requestAnimationFrame(() => load("b.js"))</script>`,
    ["a.js", "b.js"],
  ],
  "dynamic-import": [`<script type=module>await import("./a.js"); await import("./b.js")</script>`, ["a.js", "b.js"]],
  "document-write": [
    `<script>document.write('<script src="a.js"><\\/script><img src=b.png>')</script>`,
    ["a.js", "b.png"],
  ],
  "synchronous-request": [
    `<img src=a.png><script>x = new XMLHttpRequest; x.open("GET", "b.js", false); x.send(); new Image().src = x.responseText + ".png"</script>`,
    ["0.png", "a.png", "b.js"],
  ],
  "unread-body": [
    `${LOADER}<script>fetch("big.bin").then(() => setTimeout(load, 500, "a.js"))</script>`,
    ["a.js", "big.bin"],
  ],
  "aborted-request": [
    `${LOADER}<script>c = new AbortController; fetch("b.js", c).then(() => c.abort()).then(() => load("a.js"))</script>`,
    ["a.js", "b.js"],
  ],
  "post-and-preflight": [
    `<script>fetch("http://other.test:{port}/api", { method: "PUT", body: "a" }).then((r) => r.text()).then((t) => new Image().src = t + ".png")</script>`,
    ["PUT-a.png", "api"],
  ],
  "added-style": [
    `<style>.on { background: url(a.png) }</style><p>Text<script>setTimeout(() => document.querySelector("p").className = "on", 500)</script>`,
    ["a.png"],
  ],
  "waits-for-the-clock": [
    `${LOADER}<script>for (const end = Date.now() + 300; Date.now() < end; ); load("a.js")</script>`,
    ["a.js"],
  ],
  "decoded-image": [
    `${LOADER}<script>i = new Image; i.src = "a.png"; i.decode().then(() => load("b.js"))</script>`,
    ["a.png", "b.js"],
  ],
  "indexed-db": [`${LOADER}<script>indexedDB.open("a").onsuccess = () => load("a.js")</script>`, ["a.js"]],
  "web-assembly": [
    `${LOADER}<script>WebAssembly.instantiate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])).then(() => load("a.js"))</script>`,
    ["a.js"],
  ],
  "web-crypto": [
    `${LOADER}<script>crypto.subtle.importKey("raw", new Uint8Array(9), "PBKDF2", false, ["deriveBits"]).then((key) =>
      crypto.subtle.deriveBits({ name: "PBKDF2", hash: "SHA-256", salt: new Uint8Array(9), iterations: 1e6 }, key, 256)).then(() => load("a.js"))</script>`,
    ["a.js"],
  ],
  "after-a-transition": [
    `${LOADER}<p style="transition: opacity .4s" ontransitionend="load('a.js')">Text<script>setTimeout(() => document.querySelector("p").style.opacity = .5, 100)</script>`,
    ["a.js"],
  ],
  "content-visibility": [
    `${TALL}<div style="content-visibility:auto;contain-intrinsic-size:9px"><p style="background:url(a.png)">Text</div>${TALL}<script>0</script>`,
    ["a.png"],
  ],
  worker: [`<script>new Worker("worker.js")</script>`, ["late.js", "lib.js", "worker.js"]],
  "module-worker": [`<script>new Worker("module.js", { type: "module" })</script>`, ["lib.js", "module.js"]],
  "nested-worker": [`<script>new Worker("outer.js")</script>`, ["late.js", "lib.js", "outer.js", "worker.js"]],
  "shared-worker": [`<script>new SharedWorker("worker.js")</script>`, ["late.js", "lib.js", "worker.js"]],
  "blob-worker": [
    `${LOADER}<script>w = new Worker(URL.createObjectURL(new Blob(["onmessage = ({ data }) => postMessage(data + '.js')"])));
      w.onmessage = ({ data }) => load(data); w.postMessage("a")</script>`,
    ["a.js"],
  ],
  "service-worker": [`<script>navigator.serviceWorker.register("worker.js")</script>`, []],
  "other-sites-frame": [`<iframe src="http://other.test:{port}/frame.html"></iframe>`, ["frame.html", "framed.js"]],
  "sandboxed-frame": [`<iframe sandbox=allow-scripts src="frame.html"></iframe>`, ["frame.html", "framed.js"]],
  "isolated-page": [`<script>location = "isolated.html"</script>`, ["2026-06-17T12:00function", "isolated.html"]],
  "new-window": [
    `<a target=_blank href=frame.html></a><script>open("frame.html"); document.links[0].click()</script>`,
    [],
  ],
};

browserTest("what scripts, workers and frames load is counted", async () => {
  const { pages } = await measurePages(
    mapValues(LOADING, ([markup]) => markup),
    {
      "/isolated.html": {
        headers: { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" },
        body: `${LOADER}<script>setTimeout(load, 1000, new Date().toJSON().slice(0, 16) + typeof SharedArrayBuffer)</script>`,
      },
      "/big.bin": noise(3_000_000),
      "/worker.js": `importScripts("lib.js"); setTimeout(() => fetch("late.js"), 1000)`,
      "/module.js": `import "./lib.js"`,
      "/outer.js": `new Worker("worker.js")`,
      "/frame.html": `${LOADER}<script>setTimeout(load, 1000, "framed.js")</script>`,
      async "/api"(request, response) {
        response.writeHead(200, { "access-control-allow-origin": "*", "access-control-allow-methods": "PUT" });
        response.end(`${request.method}-${Buffer.concat(await request.toArray())}`);
      },
    },
  );
  expect(mapValues(pages, loadedBy)).toEqual(mapValues(LOADING, ([, loaded]) => loaded));
  expect(resourceOf(pages["unread-body"], "big.bin").bytes).toBe(3_000_000);
  expect(resourceOf(pages["other-sites-frame"], "framed.js").thirdParty).toBe(true);
  expect(resourceOf(pages.worker, "lib.js")).toMatchObject({
    type: "script",
    initiator: expect.stringMatching(/worker.js$/),
  });
});

browserTest("what scrolling loads is in bytes, and not in bytes.initial", async () => {
  const late = "a.png";
  const { pages } = await measurePages({
    observer: `${TALL}<img id=i width=9 height=9>${TALL}<script>new IntersectionObserver(([e]) => { if (e.isIntersecting) i.src = "${late}" }).observe(i)</script>`,
    listener: `${TALL}<img id=i><script>onscroll = () => { if (scrollY > 5000) i.src = "${late}" }</script>`,
    debounced: `${TALL}<img id=i><script>t = 0; onscroll = () => { clearTimeout(t); t = setTimeout(() => i.src = "${late}", 200) }</script>`,
    native: `${TALL}<script>document.body.insertAdjacentHTML("beforeend", "<img loading=lazy width=9 height=9 src=${late}>")</script>`,
    pane: `<body style="margin:0"><main style="height:100vh;overflow:auto">${TALL}<img loading=lazy width=9 height=9 src=${late}></main><script>0</script>`,
  });
  expect(mapValues(pages, (page) => resourceOf(page, late)?.stage)).toEqual(mapValues(pages, () => "lazy"));
  const { metrics } = pages.observer;
  expect(metrics.bytes - metrics["bytes.initial"]).toBe(resourceOf(pages.observer, late).bytes);
});

browserTest("reloads and script redirects are followed, and all that they load is counted", async () => {
  const { pages, origin } = await measurePages(
    {
      once: `<p>Text<script>if (sessionStorage.seen) new Image().src = "second.png";
        else { sessionStorage.seen = 1; i = new Image; i.onload = () => location.reload(); i.src = "first.png" }</script>`,
      "for-ever": "<p>Text<img src=a.png><script>setTimeout(() => location.reload(), 500)</script>",
      "at-once-for-ever": "<p>Text<script>location.reload()</script>",
      redirect: `<script>location.replace("target.html")</script>`,
      later: `<p>Text<script>setTimeout(() => location = "target.html", 1500)</script>`,
      "on-scroll": `${TALL}<script>onscroll = () => { onscroll = null; location = "target.html" }</script>`,
      form: `<form method=post action=target.html></form><script>document.forms[0].submit()</script>`,
      download: `<p>Text<script>location = "file.zip"</script>`,
    },
    { "/target.html": "<title>Target</title><p>Text<img src=b.png>", "/file.zip": "PK" },
  );
  expect(loadedBy(pages.once)).toEqual(["first.png", "second.png"]);
  expect(loadedBy(pages["for-ever"])).toEqual(["a.png"]);
  for (const name of ["redirect", "later", "on-scroll", "form"]) {
    expect(pages[name]).toMatchObject({ finalUrl: `${origin}/target.html`, title: "Target" });
    expect(loadedBy(pages[name])).toEqual(["b.png", "target.html"]);
  }
  expect(pages.download.finalUrl).toBeUndefined();
});

browserTest("under check, a script that leads to another site or to a login form is an error", async () => {
  const { run } = await servePages(
    {
      away: `<script>location = "http://other.test:{port}/there.html"</script>`,
      locked: `<script>setTimeout(() => location = "login.html", 300)</script>`,
      routed: `<div id=app></div><script>history.replaceState(0, "", "/signin"); app.innerHTML = "<input type=password>"</script>`,
      broken: `<script>location = "gone.html"</script>`,
      looping: `<script>location = "loop"</script>`,
      wandering: `<script>location = "wandering-1.html"</script>`,
      fine: ARTICLE,
    },
    {
      "/there.html": "<p>Text",
      "/login.html": "<form><input type=password></form>",
      "/gone.html": { status: 404 },
      "/loop": { status: 302, headers: { location: "/loop" } },
      "*": `<script>location = location.pathname.replace(/\\d+/, (n) => +n + 1)</script>`,
    },
  );
  const { code, pages, unmeasured } = await run({ config: { budgets: [{ bytes: "1 MB" }] } });
  expect(code).toBe(2);
  expect(Object.keys(pages)).toEqual(["fine"]);
  expect(mapValues(unmeasured, ({ reason }) => reason)).toEqual({
    away: expect.stringMatching(/another site, at http:\/\/other\.test.*storage-state/),
    locked: expect.stringMatching(/login form, .*\/login\.html.*storage-state/),
    routed: expect.stringMatching(/login form, .*\/signin/),
    broken: expect.stringMatching(/gone\.html, which answers 404/),
    looping: expect.stringMatching(/redirects in a loop/),
    wandering: expect.stringMatching(/limit of 20/),
  });
});

browserTest("expect is held against the rendered page", async () => {
  const { run } = await servePages({
    made: `<p>Text<script>document.body.innerHTML = "<table class=plans></table>Text"</script>`,
    taken: `<table class=plans></table><script>document.body.innerHTML = "Sorry"</script>`,
  });
  const { pages, unmeasured } = await run({ config: { budgets: [{ bytes: "1 MB", expect: "table.plans" }] } });
  expect(Object.keys(pages)).toEqual(["made"]);
  expect(unmeasured.taken.reason).toContain("expect: table.plans");
});

browserTest("a page gets no resize event but its own, as Chrome's first one races with its scripts", async () => {
  const listening = `${LOADER}<script>
    onresize = ({ isTrusted }) => load(isTrusted ? "window.js" : "own.js");
    visualViewport.onresize = () => load("viewport.js");
    setTimeout(() => dispatchEvent(new Event("resize")), 100)</script>${ARTICLE}`;
  expect(loadedBy((await measurePages({ listening })).pages.listening)).toEqual(["own.js"]);
});

browserTest(
  "each screen of scrolling is told once, the first and last also by Chrome, and so is a script's own scrolling",
  async () => {
    const counted = `${TALL}<script>
    const counts = { scroll: 0, scrollend: 0, trusted: 0 };
    onscroll = onscrollend = ({ type, isTrusted }) => {
      counts[isTrusted ? "trusted" : type]++;
      // Long enough for a frame to fall due.
      for (let sum = 0; sum < 2e7; sum++);
    };
    document.onmouseleave = () => fetch(Object.values(counts).join("-") + ".js")</script>`;
    const own = `<div id=pane style="height:99px;overflow:auto">${TALL}</div><script>
    pane.onscroll = () => fetch("moved.js"); onload = () => pane.scrollTo(0, 500)</script>`;
    const { pages } = await measurePages({ counted, own });
    expect(mapValues(pages, loadedBy)).toEqual({ counted: ["10-10-2.js"], own: ["moved.js"] });
  },
);
