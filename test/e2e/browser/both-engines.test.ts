// With no scripts, the engines have nothing to disagree on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../../support/chromium.js";
import { root } from "../../support/cli.js";
import { noise } from "../../support/files.js";
import { ARTICLE, loadedBy, mapValues, servePages } from "./support.js";

const PAGES = {
  styled: `<link rel=icon href=icon.png><link rel=stylesheet href=site.css><link rel=stylesheet href=print.css media=print>
    <div class=hero>Hero</div><div class=menu>Menu</div>${ARTICLE}`,
  pictures: `<link rel=preload as=image href=early.png><link rel=prefetch href=next.js>
    <img srcset="small.png 400w, medium.png 800w, large.png 1400w"><img src=moved.png><img src=gone.png>
    <picture><source media="(min-width: 900px)" srcset=wide.png><img src=narrow.png></picture>
    <div style="height:9000px"></div><img loading=lazy width=9 height=9 src=lazy.png>`,
  embedded: `<iframe src=styled.html></iframe><iframe srcdoc="<img src=inner.png>"></iframe><object data=object.png></object>
    <video src=clip.webm poster=poster.png autoplay muted></video><audio src=song.mp3 preload=none controls></audio>
    <img src="http://other.test:{port}/theirs.png">`,
  refreshed: `<meta http-equiv=refresh content="0; url=no-viewport.html">`,
};
const FILES = {
  "/site.css": `@import "base.css"; .hero { background: url(hero.png) } .menu { display: none; background: url(hidden.png) }
    @media (hover: hover) { h1 { background: url(mouse.png) } } @media (pointer: coarse) { h1 { background: url(finger.png) } }`,
  "/base.css": `@font-face { font-family: Used; src: url(used.woff2) } @font-face { font-family: Unused; src: url(unused.woff2) }
    p { font-family: Used }`,
  "/print.css": "p { color: black }",
  "/used.woff2": readFileSync(join(root, "node_modules/@fontsource/roboto/files/roboto-latin-400-normal.woff2")),
  "/clip.webm": noise(300_000),
  "/moved.png": { status: 301, headers: { location: "/arrived.png" }, body: "Moved" },
  "/gone.png": { status: 404, body: "Not found" },
  "/no-viewport.html": `<!doctype html><img srcset="small.png 800w, large.png 1800w">`,
};

/** Only a browser knows the boxes of all images. */
const comparable = ({ engine: _, resources, ...page }) => ({
  ...page,
  resources: resources.map(({ shown: _, ...rest }) => rest),
});

for (const device of ["mobile", "desktop"])
  browserTest(`both engines give the same resources, bytes and seconds (${device})`, async () => {
    const { run } = await servePages(PAGES, FILES);
    const args = ["--device", device];
    const [browser, statically] = await Promise.all([run({ args }), run({ args, engine: "static" })]);
    expect(Object.keys(browser.pages)).toHaveLength(4);
    const pointer = device === "mobile" ? "finger.png" : "mouse.png";
    expect(loadedBy(browser.pages.styled)).toEqual(
      ["base.css", "hero.png", "icon.png", pointer, "print.css", "site.css", "used.woff2"].sort(),
    );
    expect(mapValues(browser.pages, comparable)).toEqual(mapValues(statically.pages, comparable));
  });
