// Finding, starting and ending the browser, and what `auto` does without one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { browserPath, browserTest } from "../../support/chromium.js";
import { root } from "../../support/cli.js";
import { folderWith } from "../../support/files.js";
import { ARTICLE, loadedBy, mapValues, measurePages, servePages } from "./support.js";

const SCRIPTED = `${ARTICLE}<script>new Image().src = "late.png"</script>`;
const budgets = [{ bytes: "1 MB" }];

/** A shell script that stands in for Chrome. `starts` gives the process id and the arguments of each start. */
function wrapper(commands) {
  const folder = folderWith({
    starts: "",
    chrome: `#!/bin/sh\necho $$ "$@" >> "$(dirname "$0")/starts"\n${commands}\n`,
  });
  chmodSync(join(folder, "chrome"), 0o755);
  // Too long for the path of a socket.
  const temporary = mkdtempSync(join(folder, "temporary".repeat(10)));
  const starts = () =>
    readFileSync(join(folder, "starts"), "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => ({ pid: Number.parseInt(line, 10), line }));
  async function expectNothingLeft() {
    expect(readdirSync(temporary)).toEqual([]);
    for (const { pid } of starts()) await vi.waitFor(() => expect(livingIn(pid)).toEqual([]), 30_000);
  }
  return { env: { CHROME_PATH: join(folder, "chrome"), TMPDIR: temporary }, starts, expectNothingLeft };
}
const realChrome = () => wrapper(`exec "${browserPath}" "$@"`);

/** The processes of a group. In a container, nothing may clear away those that have ended. */
function livingIn(group) {
  return readdirSync("/proc")
    .filter((pid) => /^\d+$/.test(pid))
    .filter((pid) => {
      try {
        const [state, , ownGroup] = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ");
        return state !== "Z" && Number(ownGroup) === group;
      } catch {
        return false;
      }
    });
}

describe.runIf(process.platform === "linux")("Chrome's process", () => {
  test("one that will not start is tried twice, and quoted", async () => {
    const chrome = wrapper(`echo "error while loading shared libraries: libnss3.so" >&2; exit 127`);
    const { run } = await servePages({ a: SCRIPTED, b: SCRIPTED, plain: ARTICLE });
    const { code, pages, unmeasured } = await run({ engine: "auto", env: chrome.env });
    expect(code).toBe(2);
    expect(Object.keys(pages)).toEqual(["plain"]);
    expect(unmeasured.a.reason).toMatch(/exited with code 127, saying ".*libnss3\.so".*CHROME_PATH.*--engine static/);
    expect(chrome.starts()).toHaveLength(2);
    expect(chrome.starts()[0].line.includes("--no-sandbox")).toBe(process.getuid() === 0);
    await chrome.expectNothingLeft();
  });

  for (const deaths of [1, 2])
    browserTest(`one that dies in mid-run is started again once (${deaths} deaths)`, async () => {
      const chrome = realChrome();
      const { run } = await servePages(
        { page: `${SCRIPTED}<img src=fatal.png>` },
        {
          "/fatal.png"(_, response) {
            if (chrome.starts().length <= deaths) process.kill(chrome.starts().at(-1).pid, "SIGKILL");
            response.writeHead(200, { "cache-control": "no-store" }).end();
          },
        },
      );
      const { code, pages, unmeasured } = await run({ env: chrome.env });
      expect(chrome.starts()).toHaveLength(2);
      expect(code).toBe(deaths === 1 ? 0 : 2);
      if (deaths === 1) expect(loadedBy(pages.page)).toEqual(["fatal.png", "late.png"]);
      else expect(unmeasured.page.reason).toMatch(/was ended by SIGKILL.*enough memory/s);
      await chrome.expectNothingLeft();
    });

  for (const signal of ["SIGINT", "SIGTERM"])
    browserTest(`${signal} leaves no process and no profile`, async () => {
      const chrome = realChrome();
      const { origin } = await servePages({ page: "<img src=slow.png>" }, { "/slow.png": () => command.kill(signal) });
      const args = [join(root, "dist/cli.js"), "measure", `${origin}/page.html`, "--engine", "browser"];
      const command = spawn(process.execPath, args, {
        env: { PATH: process.env.PATH, ...chrome.env },
        stdio: "ignore",
      });
      expect((await once(command, "exit"))[1]).toBe(signal);
      expect(chrome.starts()).toHaveLength(1);
      await chrome.expectNothingLeft();
    });

  browserTest("a run that stops before its first page leaves nothing either", async () => {
    const chrome = realChrome();
    const { run } = await servePages({ page: SCRIPTED });
    const result = await run({ env: chrome.env, config: { budgets: [{ bytes: "5 s" }] } });
    expect(result).toMatchObject({ code: 2, report: undefined });
    await chrome.expectNothingLeft();
  });

  test("the profile goes though a process outside the group still writes to it, as the crash handler does", async () => {
    const chrome = wrapper(`setsid sh -c 'for i in $(seq 3000); do : > $i; done' >/dev/null 2>&1 3>&- 4>&- &
      until [ -e 100 ]; do :; done; exit 1`);
    const { run } = await servePages({ page: SCRIPTED });
    const { unmeasured } = await run({ env: chrome.env });
    expect(unmeasured.page.reason).toMatch(/exited with code 1/);
    await chrome.expectNothingLeft();
  });

  test("none is started for pages with no scripts", async () => {
    const chrome = wrapper("exit 1");
    const data = `<script type=application/ld+json>{}</script>`;
    const { pages } = await measurePages({ plain: ARTICLE + data }, {}, { engine: "auto", env: chrome.env });
    expect(pages.plain).toMatchObject({ engine: "static", complete: true, metrics: { ajax: 0, popovers: 0 } });
    expect(chrome.starts()).toEqual([]);
  });
});

browserTest("auto takes the browser for a script or a handler, also in a frame", async () => {
  const { pages } = await measurePages(
    { plain: ARTICLE, script: SCRIPTED, handler: `<body onload="0">Text`, framed: "<iframe src=script.html></iframe>" },
    {},
    { engine: "auto" },
  );
  expect(mapValues(pages, ({ engine, complete }) => [engine, complete])).toEqual({
    plain: ["static", true],
    script: ["browser", true],
    handler: ["browser", true],
    framed: ["browser", true],
  });
});

// macOS keeps its browsers in a place that no variable names.
describe.skipIf(process.platform === "darwin")("with no browser", () => {
  const env = { PATH: "", CHROME_PATH: "", PROGRAMFILES: "", "PROGRAMFILES(X86)": "", LOCALAPPDATA: "" };
  const errorsOf = ({ report }) => report.checks.filter(({ status }) => status === "error").map(({ reason }) => reason);

  test("auto weighs what it can, and says what it skipped", async () => {
    const { run } = await servePages({ page: SCRIPTED });
    const cwd = folderWith();
    const { code, pages, report } = await run({
      engine: "auto",
      env,
      config: { budgets },
      args: ["--junit", "junit.xml"],
      cwd,
    });
    expect(code).toBe(0);
    expect(pages.page).toMatchObject({ engine: "static", complete: false, scriptsNotRun: "no-browser" });
    expect(pages.page.metrics.ajax).toBeUndefined();
    expect(report.checks).toContainEqual(expect.objectContaining({ metric: "bytes", atLeast: true }));
    expect(readFileSync(join(cwd, "junit.xml"), "utf8")).toMatch(/<skipped.*scripts were not run.*CHROME_PATH/s);
  });

  test("an app shell, and a budget that needs scripts, are errors", async () => {
    const { run } = await servePages({ shell: "<div id=app></div><script src=app.js></script>", page: SCRIPTED });
    const result = await run({
      engine: "auto",
      env,
      config: { budgets: [...budgets, { pages: "/page.html", popovers: 0 }] },
    });
    expect(result.code).toBe(2);
    expect(errorsOf(result)).toEqual([
      expect.stringMatching(/popovers needs.*CHROME_PATH/),
      expect.stringMatching(/app shell.*CHROME_PATH/),
    ]);
  });

  browserTest("a baseline that ran the scripts is an error", async () => {
    const { run } = await servePages({ page: SCRIPTED });
    const options = { engine: "auto", config: { budgets } };
    const baseline = join(folderWith({ "base.json": (await run(options)).stdout }), "base.json");
    const result = await run({ ...options, env, args: ["--baseline", baseline] });
    expect(result.code).toBe(2);
    expect(errorsOf(result)).toContainEqual(expect.stringContaining("The baseline ran them"));
  });

  test("engine: static marks such pages, and neither skips nor fails them", async () => {
    const { run } = await servePages({ shell: "<div id=app></div><script src=app.js></script>" });
    const { code, pages, report } = await run({ engine: "static", env, config: { budgets } });
    expect(code).toBe(0);
    expect(pages.shell).toMatchObject({ complete: false, scriptsNotRun: "chosen" });
    expect(report.checks.map(({ status }) => status)).toEqual(["pass"]);
  });

  test("engine: browser, and a CHROME_PATH that names none, say what to do", async () => {
    const { run } = await servePages({ page: SCRIPTED });
    expect(await run({ env })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/none was found.*CHROME_PATH/s),
    });
    expect(await run({ engine: "auto", env: { CHROME_PATH: "no-such-chrome" } })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"no-such-chrome", which is not a program'),
    });
  });
});
