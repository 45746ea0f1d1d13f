import { expect, test } from "vitest";
import { cli } from "../support/cli.js";
import { folderWith, html } from "../support/files.js";
import { serve } from "../support/server.js";

/** 1,000 bytes, of which `percent` are text and the rest is markup. */
const withText = (percent) => `<p id="${"x".repeat(991 - 10 * percent)}">${"w".repeat(10 * percent)}`;

test("the terminal and Markdown give each type's mean and median, the least dense, and what was left out", async () => {
  const routes = {
    "/": withText(80),
    "/blog/a": withText(10),
    "/blog/b": withText(20),
    "/blog/c": withText(60),
    "/blog/app": html('<div id="root"></div><script>start()</script>'),
    "/blog/guarded": { status: 403, headers: { "cf-mitigated": "challenge" }, body: "<title>Just a moment...</title>" },
  };
  const { origin } = await serve(routes);
  const cwd = folderWith({
    "pagebudget.yml": `site: ${origin}\nengine: static\npages: [${Object.keys(routes)}]
budgets:\n  - name: blog\n    pages: /blog/**\n    bytes: 1 MB\n`,
  });
  const linesOf = async (...args) =>
    (await cli(["check", ...args], { cwd })).stdout.replace(/[ \u00a0|`]+/g, " ").split("\n");
  const having = (...patterns) => expect.arrayContaining(patterns.map((pattern) => expect.stringMatching(pattern)));

  expect(await linesOf()).toEqual(
    having(
      /mean 42.5% 57.5% .*all pages \(4\)/,
      /median 40% 60% /,
      /mean 30% 70% .*blog \(3\)/,
      /median 20% 80% /,
      /Least dense tenth: \/blog\/a 10%$/,
      /\/blog\/app \(app shell\) and \/blog\/guarded \(bot challenge\)/,
    ),
  );
  expect(await linesOf("--markdown", "-")).toEqual(
    having(
      /all pages, mean 4 42.5% 57.5% /,
      /all pages, median 4 40% 60% /,
      /blog ?, mean 3 30% 70% /,
      /blog ?, median 3 20% 80% /,
      /\/blog\/a 1 kB 10% 90% /,
      /app shells: \/blog\/app/,
      /bot challenges: \/blog\/guarded/,
    ),
  );
});
