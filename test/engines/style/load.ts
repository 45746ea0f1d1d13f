import { lookup } from "mrmime";
import { digestOf } from "../../../src/common/digest.js";
import { visitStatically } from "../../../src/engines/static/index.js";
import { DEVICES } from "../../../src/model/device.js";
import { html } from "../../support/files.js";

const ORIGIN = "http://site.test/";

/** Runs the static engine with no network. `files` is a map or a function, and the rest are empty. */
export async function visit(markup, files = {}, device = "mobile") {
  const send = async ({ url }) => {
    const path = url.slice(ORIGIN.length).split("?")[0];
    const made = path === "index.html" ? html(markup) : typeof files === "function" ? files(path) : files[path];
    const body = Buffer.from(made ?? (path.endsWith(".woff2") ? "wOF2" : ""));
    const headers = { "content-type": lookup(path) ?? "text/plain" };
    return {
      kind: "response",
      status: 200,
      headers,
      setCookie: [],
      body,
      bytes: body.length,
      digest: digestOf(body),
      protocol: "h2",
    };
  };
  return visitStatically({ url: `${ORIGIN}index.html`, device: DEVICES[device], send, expect: [] });
}

/** The paths that the page loads besides itself, sorted. */
export const loadsOf = async (...args) =>
  (await visit(...args)).loads
    .slice(1)
    .map(({ url }) => url.slice(ORIGIN.length))
    .sort();
