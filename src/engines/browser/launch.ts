import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { onExit } from "signal-exit";
import { LIMITS } from "../../model/limits.js";
import { flagsFor } from "./flags.js";
import { BrowserGone, connect, type Session } from "./protocol.js";

export interface Chrome {
  /** Rejects with BrowserGone if it does not start. */
  ready: Promise<Session>;
  isRunning(): boolean;
  /** Ends its processes and removes its profile. */
  stop(): void;
}

const WINDOWS = process.platform === "win32";
const KEPT_OUTPUT = 8000;
const REMOVAL_TRIES = 20;
/** What Chrome prints on any machine without a desktop. */
const NOISE = /dbus|unexpected operator|^\s*#\d+ 0x|^\s*$/;

/** Its last words, without the process ids and times that differ on each run. */
function lastWords(output: string): string {
  const lines = output.split(/\r?\n/).filter((line) => !NOISE.test(line));
  const fatal = lines.filter((line) => line.includes(":FATAL:"));
  const said = (fatal.length > 0 ? fatal : lines).slice(-3).map((line) => line.replace(/^\[[^\]]*\]\s*/, ""));
  return said.length > 0 ? `, saying "${said.join(" ")}"` : "";
}

function killWithChildren({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (WINDOWS && exitCode === null) spawnSync("taskkill", ["/pid", `${pid}`, "/T", "/F"]);
  try {
    if (!WINDOWS) process.kill(-pid, "SIGKILL");
  } catch {
    // The whole group has ended already.
  }
}

/**
 * A killed process finishes the write that it has begun, and the crash handler is outside the group, so files can appear
 * meanwhile. `maxRetries` would miss them: it does not list a folder again. A profile that stays fails no run.
 */
function removeProfile(profile: string): void {
  for (let tries = 1; tries <= REMOVAL_TRIES; tries++) {
    try {
      rmSync(profile, { recursive: true, force: true });
      return;
    } catch {
      // This may run as the process exits, when no timer fires.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20 * tries);
    }
  }
}

export function launch(executable: string): Chrome {
  const profile = mkdtempSync(resolve(tmpdir(), "pagebudget-"));
  const child = spawn(resolve(executable), flagsFor(profile, process.getuid?.() === 0), {
    // A process group of its own, so that one signal ends all of it.
    detached: !WINDOWS,
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    // Whatever it writes, crash reports and sockets included, goes when the profile does.
    // The path is relative because that of a socket may have only 108 bytes.
    cwd: profile,
    env: { ...process.env, TMPDIR: ".", XDG_CONFIG_HOME: profile },
  });
  const [, , stderr, commands, messages] = child.stdio as [null, null, Readable, Writable, Readable];
  const session = connect(messages, commands);
  let output = "";
  let running = true;

  function stop(reason = "was closed"): void {
    if (!running) return;
    running = false;
    forget();
    session.end(new BrowserGone(reason + lastWords(output)));
    killWithChildren(child);
    for (const pipe of [stderr, commands, messages]) pipe.destroy();
    child.unref();
    removeProfile(profile);
  }
  const forget = onExit(() => stop());

  stderr.setEncoding("utf8").on("data", (chunk: string) => {
    output = (output + chunk).slice(-KEPT_OUTPUT);
  });
  // A broken pipe means that Chrome is gone, which its exit reports.
  for (const pipe of [commands, messages]) pipe.on("error", () => {});
  child.on("error", (error) => stop(`could not be run (${error.message})`));
  child.on("exit", async (code, signal) => {
    if (!running) return;
    killWithChildren(child);
    await Promise.race([stderr.closed || new Promise((closed) => stderr.once("close", closed)), sleep(500)]);
    stop(signal ? `was ended by ${signal}` : `exited with code ${code}`);
  });

  const seconds = LIMITS.browserStartSeconds;
  const deadline = setTimeout(stop, seconds * 1000, `did not start within the limit of ${seconds} s`);
  // Shared workers belong to no page, so the browser has to hand them over.
  const ready = session
    .send("Target.setAutoAttach", {
      autoAttach: true,
      waitForDebuggerOnStart: true,
      flatten: true,
      filter: [{ type: "shared_worker" }],
    })
    .finally(() => clearTimeout(deadline))
    .then(() => session);
  // The visit that needs Chrome reports its failure.
  ready.catch(() => {});
  return { ready, isRunning: () => running, stop: () => stop() };
}
