import { join } from "node:path";
import { PIXEL } from "../../support/cases.js";
import { cliReport } from "../../support/cli.js";
import { folderWith, html } from "../../support/files.js";
import { serve } from "../../support/server.js";

export const LOOPBACK_NAMES = { NODE_OPTIONS: `--import=${new URL("loopback-names.mjs", import.meta.url)}` };

export const ARTICLE = `<h1>Title</h1>${"<p>A line of the article, long enough to reach across a phone and well into a wider window than that.</p>".repeat(60)}`;

/** Defines `load(url)`, which adds a script to the page. */
export const LOADER = `<script>function load(src) { document.head.append(Object.assign(document.createElement("script"), { src })) }</script>`;

/**
 * Serves each page as /NAME.html, and `files` by path. Any other picture or script is made up. In text, `{port}` is
 * the server's port, which every host name leads to.
 */
export async function servePages(pages, files = {}) {
  const server = await serve({
    "*"(request, response) {
      const isPicture = /\.(png|gif)/.test(request.url);
      response.writeHead(200, {
        "content-type": isPicture ? "image/png" : "text/javascript",
        "access-control-allow-origin": "*",
      });
      response.end(isPicture ? PIXEL : "0");
    },
  });
  const fill = (route) => (typeof route === "string" ? route.replaceAll("{port}", new URL(server.origin).port) : route);
  for (const [name, body] of Object.entries(pages)) server.routes[`/${name}.html`] = fill(html(body));
  for (const [path, route] of Object.entries(files)) server.routes[path] = fill(route);
  const paths = Object.keys(pages).map((name) => `/${name}.html`);

  /** Runs `measure`, or with `config.budgets` `check`. `pages` has each measured page by its name. */
  async function run({ args = [], config = {}, env = {}, engine = "browser", cwd = folderWith() } = {}) {
    const file = join(
      folderWith({ "budget.yml": JSON.stringify({ site: server.origin, pages: paths, ...config }) }),
      "budget.yml",
    );
    const command = config.budgets ? ["check"] : ["measure", ...paths.map((path) => server.origin + path)];
    const result = await cliReport([...command, "--config", file, "--engine", engine, ...args], {
      cwd,
      env: { ...LOOPBACK_NAMES, ...env },
    });
    const byName = (list = []) => Object.fromEntries(list.map((page) => [page.path.slice(1, -".html".length), page]));
    return { ...result, pages: byName(result.report?.pages), unmeasured: byName(result.report?.unmeasured) };
  }
  return { ...server, run, asked: () => server.log.map(({ url }) => url) };
}

/** One run that has to measure every page. */
export async function measurePages(pages, files = {}, options = {}) {
  const server = await servePages(pages, files);
  const result = await server.run(options);
  if (result.code !== 0) throw new Error(result.stderr + JSON.stringify(result.report?.unmeasured, undefined, 2));
  return { ...server, ...result };
}

const lastPart = ({ url }) => url.slice(url.lastIndexOf("/") + 1);

/** The file names that a page loaded, beside its own. */
export const loadedBy = (page) =>
  page.resources
    .filter(({ url }) => url !== page.url)
    .map(lastPart)
    .sort();

export const resourceOf = (page, name) => page.resources.find((resource) => lastPart(resource) === name);

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
