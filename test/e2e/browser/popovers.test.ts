import { expect } from "vitest";
import { browserTest } from "../../support/chromium.js";
import { ARTICLE, mapValues, measurePages, servePages } from "./support.js";

const FORM = "<h2>Join our newsletter</h2><input type=email><button>Sign up</button>";
const OVERLAY = `<div id=news hidden style="position:fixed;inset:0;background:#0008"><div style="margin:30vh auto;width:300px;background:#fff">${FORM}</div></div>`;
const LINKS = "<a href=/a>Products</a> <a href=/b>Pricing</a> <a href=/c>About</a>";

const POPOVERS = {
  "exit-by-mouseout": [
    `${OVERLAY}<script>document.addEventListener("mouseout", (e) => { if (!e.relatedTarget && e.clientY < 10) news.hidden = false })</script>`,
    ["exit"],
  ],
  "exit-by-mouseleave": [
    `${OVERLAY}<script>document.documentElement.onmouseleave = (e) => e.clientY <= 0 && setTimeout(() => news.hidden = false, 1000)</script>`,
    ["exit"],
  ],
  timed: [`${OVERLAY}<script>setTimeout(() => news.hidden = false, 1500)</script>`, ["load"]],
  scrolled: [`${OVERLAY}<script>onscroll = () => { if (scrollY > 600) news.hidden = false }</script>`, ["scroll"]],
  "fading-in": [
    `<div id=n style="position:fixed;inset:30% 10%;background:#fff;opacity:0;transform:translateY(100vh);transition:1s">${FORM}</div>
      <script>setTimeout(() => Object.assign(n.style, { opacity: 1, transform: "none" }), 300)</script>`,
    ["load"],
  ],
  dialog: [`<dialog>${FORM}</dialog><script>document.querySelector("dialog").showModal()</script>`, ["load"]],
  "backdrop-beside-dialog": [
    `<div style="position:fixed;inset:0;background:#0008"></div><div style="position:fixed;inset:30% 10%;background:#fff">${FORM}</div>`,
    ["load"],
  ],
  "in-closed-shadow": [
    `<div id=host></div><script>host.attachShadow({ mode: "closed" }).innerHTML = '${OVERLAY.replace("hidden", "")}'</script>`,
    ["load"],
  ],
  two: [
    `<div style="position:fixed;left:0;right:0;bottom:0;padding:20px;background:#fff">Get the app for a better experience on the go <button>Install</button></div>
      <div style="position:fixed;inset:30% 10%;background:#fff">${FORM}</div>`,
    ["load", "load"],
  ],
  "never-shown": [OVERLAY, []],
  "sticky-header": [`<header style="position:sticky;top:0;height:90px;background:#fff">Shop ${LINKS}</header>`, []],
  "fixed-header": [
    `<div style="position:fixed;top:0;left:0;right:0;height:90px;background:#fff">The shop that has all that you could ever want <input> ${LINKS}</div>`,
    [],
  ],
  "tab-bar": [`<div style="position:fixed;bottom:0;left:0;right:0;height:60px;background:#fff">${LINKS}</div>`, []],
  sidebar: [
    `<style>body { margin-left: 210px }</style><aside style="position:fixed;inset:0 auto 0 0;width:200px">About this site and its author ${LINKS}</aside>`,
    [],
  ],
  "back-to-top": [`<button style="position:fixed;right:9px;bottom:9px;width:56px;height:56px">Top</button>`, []],
  "fixed-background": [`<img src=a.png style="position:fixed;inset:0;width:100%;height:100%;z-index:-1">`, []],
};

browserTest("popovers are what covers content, and furniture is none", async () => {
  const { report } = await measurePages(
    {
      ...mapValues(POPOVERS, ([markup]) => markup + ARTICLE),
      "app-in-fixed-boxes": `<div style="position:fixed;inset:0;overflow:auto">${ARTICLE}</div>`,
    },
    {},
    { args: ["--device", "desktop"] },
  );
  const pages = Object.fromEntries(report.pages.map((page) => [page.path.slice(1, -5), page]));
  expect(mapValues(pages, ({ behaviour }) => behaviour.popovers.map(({ trigger }) => trigger))).toEqual({
    ...mapValues(POPOVERS, ([, triggers]) => triggers),
    "app-in-fixed-boxes": [],
  });
});

browserTest("a popover breaks its budget on a phone too, and is named", async () => {
  const { run } = await servePages({
    news: POPOVERS["exit-by-mouseout"][0] + ARTICLE,
    calm: POPOVERS["fixed-header"][0] + ARTICLE,
  });
  const { code, pages } = await run({ config: { budgets: [{ popovers: 0 }] } });
  expect(code).toBe(1);
  expect(pages.calm.metrics.popovers).toBe(0);
  expect(pages.news.metrics.popovers).toBe(1);
  expect(pages.news.behaviour.popovers).toEqual([
    { element: "div#news", trigger: "exit", text: "Join our newsletter Sign up" },
  ]);
});
