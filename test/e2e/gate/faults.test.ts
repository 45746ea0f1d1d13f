// A site is served through a server that, by seed, resets, stalls, truncates and answers 5xx. Each run must give the
// clean figures or exit 2. FAULT_RUNS, FAULT_SITE (a folder) and FAULT_PAGES (paths, with commas) ask for more.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { expect, test } from "vitest";
import { browserTest } from "../../support/chromium.js";
import { root } from "../../support/cli.js";
import { project } from "../../support/gate.js";
import { serve } from "../../support/server.js";

const { FAULT_RUNS, FAULT_SITE = join(root, "examples/site"), FAULT_PAGES = "/index.html,/zones.html" } = process.env;

const cut = (body, chance) => body.subarray(0, Math.floor(body.length * chance));
const FAULTS = [
  ({ socket }) => socket.resetAndDestroy(),
  (_, response) => response.writeHead(500).end("oops"),
  (_, response) => response.writeHead(503, { "retry-after": "0" }).end(),
  ({ socket }, response, body, chance) =>
    response.setHeader("content-length", body.length).write(cut(body, chance), () => socket.end()),
  ({ socket }, response, body, chance) => response.write(cut(body, chance), () => socket.end()),
  ({ socket }, response, body, chance) => response.write(cut(body, chance), () => socket.resetAndDestroy()),
];
const stall = (_, response, body, chance) => chance < 0.5 || response.write(cut(body, chance));

/** What happens to a request depends on the seed, its path and which try it is, and not on timing. */
function faultyHost(state) {
  return (request, response) => {
    const file = join(FAULT_SITE, decodeURIComponent(request.url.split("?")[0]));
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = lookup(file) ?? "application/octet-stream";
    const isText = /text|xml|javascript/.test(type);
    const body = isText ? gzipSync(readFileSync(file)) : readFileSync(file);
    response.setHeader("content-type", type);
    if (isText) response.setHeader("content-encoding", "gzip");

    state.tries[file] = (state.tries[file] ?? 0) + 1;
    const [hit, kind, chance] = createHash("sha256")
      .update(`${state.seed} ${request.url} ${state.tries[file]}`)
      .digest();
    if (hit / 256 >= state.rate) return response.end(body);
    state.faults++;
    (kind < 8 ? stall : FAULTS[kind % FAULTS.length])(request, response, body, chance / 256);
  };
}

async function tryFaults(engine, runs) {
  const state = { seed: 0, rate: 0, tries: {}, faults: 0 };
  const { origin } = await serve({ "*": faultyHost(state) });
  const shop = project({
    site: origin,
    pages: FAULT_PAGES.split(","),
    engine,
    block: "third-party",
    http: { timeout: "3 s" },
  });
  const clean = await shop.check();
  expect(clean.code).toBe(0);

  const ends = { exact: 0, refused: 0 };
  for (let seed = 1; seed <= runs; seed++) {
    Object.assign(state, { seed, rate: [0.75, 0.15, 0.3, 0.2][seed % 4], tries: {} });
    const { code, report } = await shop.check();
    if (code !== 2)
      expect({ code, pages: report.pages }, `seed ${seed}`).toEqual({ code: 0, pages: clean.report.pages });
    ends[code === 2 ? "refused" : "exact"]++;
  }
  if (FAULT_RUNS) console.log(engine, ends, `${state.faults} faults`);
  expect(state.faults).toBeGreaterThan(runs);
  return ends;
}

const TIMEOUT = FAULT_RUNS ? 0 : undefined;

test(
  "with faults, the static engine gives the clean figures or exit 2",
  async () => {
    const { exact, refused } = await tryFaults("static", Number(FAULT_RUNS ?? 12));
    expect(Math.min(exact, refused)).toBeGreaterThan(0);
  },
  TIMEOUT,
);

browserTest(
  "with faults, the browser engine gives the clean figures or exit 2",
  () => tryFaults("browser", Number(FAULT_RUNS ?? 4)),
  TIMEOUT,
);
