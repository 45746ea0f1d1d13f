// Frames and workers with a process or thread of their own, which may go while their requests wait for an answer.
import { expect } from "vitest";
import { browserTest } from "../../support/chromium.js";
import { loadedBy, measurePages } from "./support.js";

const PDF = { headers: { "content-type": "application/pdf" }, body: "%PDF-1.7" };

/** Answers are handed over in order, so this one keeps all later requests waiting. */
const slow = (_, response) => setTimeout(() => response.end("0"), 1500);

browserTest("an embedded PDF is weighed, and the files of Chrome's viewer are not listed", async () => {
  const { pages } = await measurePages(
    { kept: `<p>Text<object data="a.pdf"></object><iframe src="b.pdf" onload="fetch('slow')"></iframe>` },
    { "/a.pdf": PDF, "/b.pdf": PDF, "/slow": slow },
  );
  expect(loadedBy(pages.kept)).toEqual(["a.pdf", "b.pdf", "slow"]);
  expect(pages.kept.uncounted).toEqual([]);
});

browserTest("a page that removes a PDF while its viewer loads is measured", async () => {
  const { pages } = await measurePages(
    {
      removed: `<p>Text<iframe src="a.pdf" onload="
        fetch('slow').then(() => this.remove()); fetch('slower')"></iframe>`,
    },
    { "/a.pdf": PDF, "/slow": slow, "/slower": (_, response) => setTimeout(slow, 500, _, response) },
  );
  expect(loadedBy(pages.removed)).toEqual(["a.pdf", "slow", "slower"]);
});

browserTest("a worker that was left to itself may end with a request open", async () => {
  const { pages } = await measurePages(
    { shared: `<p>Text<script>new SharedWorker("worker.js"); setTimeout(() => fetch("slow"), 500)</script>` },
    {
      "/slow": slow,
      "/worker.js": `setTimeout(() => {
        const wait = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
        wait(4000); fetch("slow?worker"); wait(300); close() }, 10)`,
    },
  );
  expect(loadedBy(pages.shared)).toEqual(expect.arrayContaining(["slow", "worker.js"]));
});
