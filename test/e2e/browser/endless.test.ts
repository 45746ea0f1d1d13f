// Pages that never come to rest.
import { expect } from "vitest";
import { browserTest } from "../../support/chromium.js";
import { ARTICLE, LOADER, loadedBy, mapValues, measurePages, resourceOf, servePages } from "./support.js";

const THEN = `${LOADER}<script>setTimeout(load, 1000, "after.js")</script>`;
const FEED = `<main></main><div id=end>Loading</div><script>let n = 0;
  const watcher = new IntersectionObserver(async ([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    await (await fetch("items.js?page=" + ++n)).text();
    document.querySelector("main").insertAdjacentHTML("beforeend", "<p style='height:3000px'>Item");
  });
  watcher.observe(end)</script>`;

browserTest("streams, sockets, timers, dialogs and feeds end, with the same report each time", async () => {
  const { pages, run, stdout, asked } = await measurePages(
    mapValues(
      {
        events: `<script>new EventSource("events")</script>`,
        socket: `<script>(function open() { new WebSocket("ws://127.0.0.1:{port}/socket?t=" + Date.now()).onclose = () => setTimeout(open, 500) })()</script>`,
        timer:
          "<script>setInterval(() => document.title = Date.now(), 10); (function again() { setTimeout(again) })()</script>",
        animation:
          "<script>(function draw(t) { document.body.style.opacity = 1 - (t % 9) / 99; requestAnimationFrame(draw) })(0)</script>",
        messages:
          "<script>c = new MessageChannel; c.port1.onmessage = () => c.port2.postMessage(0); c.port2.postMessage(0)</script>",
        polling: `<script>setInterval(() => fetch("poll.js?t=" + Date.now() + Math.random()), 1000)</script>`,
        dialogs: `<script>alert(1); confirm(2); prompt(3); print(); onbeforeunload = (e) => e.preventDefault()</script>`,
        chance: `<script>for (const id of [Math.random(), crypto.randomUUID(), new Date().toString(), performance.now(), performance.timeOrigin, performance.timing.navigationStart,
          (1.5).toLocaleString(), navigator.language, new Event("a").timeStamp, Date()]) new Image().src = "a.png?" + id</script>`,
        "missing-fallback": `<img src=gone.png onerror="this.src = 'gone.png'">`,
        feed: FEED,
      },
      (markup) => `<p>Text</p>${THEN}${markup}`,
    ),
    {
      "/gone.png": { status: 404 },
      "/events"(_, response) {
        response.writeHead(200, { "content-type": "text/event-stream" }).write("data: 1\n\n");
      },
    },
  );
  for (const page of Object.values(pages)) {
    expect(loadedBy(page), page.path).toContain("after.js");
    expect(page.complete, page.path).toBe(true);
  }
  expect(resourceOf(pages.events, "events")).toMatchObject({ status: 200, bytes: 0 });
  expect(pages.socket.uncounted).toMatchObject([{ url: expect.stringMatching(/^ws:.*\/socket$/), reason: "socket" }]);
  expect(asked().filter((url) => url.startsWith("/socket?"))).toEqual([]);
  expect(pages.feed.behaviour.endless).toBe(true);
  expect(loadedBy(pages.feed)).toContain("items.js?page=5");

  const again = await run({ env: { TZ: "Asia/Tokyo", LANG: "de_DE.UTF-8", LANGUAGE: "de" } });
  expect(again.pages).toEqual(pages);
  expect(again.stdout).toBe(stdout);
});

browserTest("long polling fails at the deadline, and block gets past it", async () => {
  const { run } = await servePages(
    {
      chat: `<p>Text</p>${THEN}<script>(function poll(n) { fetch("wait?n=" + n).finally(() => poll(n + 1)) })(0)</script>`,
    },
    { "/wait"() {} },
  );
  const config = { budgets: [{ bytes: "1 MB" }], http: { timeout: "2 s" } };
  const stalled = await run({ config });
  expect(stalled.code).toBe(2);
  expect(stalled.pages.chat.complete).toBe(false);
  expect(stalled.report.checks.filter(({ status }) => status === "error").map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/\/wait .*`block`/),
  ]);

  const blocked = await run({ config: { budgets: config.budgets, block: ["/wait*"] } });
  expect(blocked.code).toBe(0);
  expect(loadedBy(blocked.pages.chat)).toEqual(["after.js"]);
});

browserTest("a resource that redirects in a loop leaves the weight unknown", async () => {
  const { pages } = await measurePages(
    { page: "<p>Text<img src=loop>" },
    { "/loop": { status: 302, headers: { location: "/loop" } } },
  );
  expect(pages.page).toMatchObject({
    complete: false,
    uncounted: [{ reason: "failed", message: expect.stringContaining("loop") }],
  });
});

browserTest("a script that never returns is an error for its page alone", async () => {
  const { run } = await servePages({
    loop: "<p>Text<script>setTimeout(() => { for (;;); }, 100)</script>",
    fine: ARTICLE,
  });
  const { code, pages, unmeasured } = await run();
  expect(code).toBe(2);
  expect(Object.keys(pages)).toEqual(["fine"]);
  expect(unmeasured.loop).toMatchObject({
    kind: "limit",
    reason: expect.stringMatching(/script ran for more than the limit/),
  });
});
