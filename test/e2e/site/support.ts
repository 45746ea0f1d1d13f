import { cliReport } from "../../support/cli.js";
import { folderWith, html, writeFiles } from "../../support/files.js";

export { redirect } from "../../support/gate.js";

export const page = (body = "") => html(`<title>A page</title><p>Some words.</p>${body}`);
export const linking = (...hrefs) => page(hrefs.map((href) => `<a href="${href}">link</a>`).join(""));
export const urlset = (...urls) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls.map((url) => `<url><loc>${url}</loc></url>`).join("\n")}</urlset>`;

/** Runs `check` with these settings as the budget file, in `cwd`. JSON is YAML. */
export async function checkWith(settings, { cwd = folderWith(), args = [], env = {} } = {}) {
  const file = { engine: "static", budgets: [{ bytes: "1 MB" }], ...settings };
  writeFiles(cwd, { "pagebudget.yml": JSON.stringify(file, undefined, 1) });
  return withPaths(await cliReport(["check", ...args], { cwd, env }));
}

export const builtFolder = (files) =>
  folderWith(Object.fromEntries(Object.entries(files).map(([name, content]) => [`dist/${name}`, content])));

export const checkFolder = (files, settings = {}, args = []) =>
  checkWith({ site: "dist", ...settings }, { cwd: builtFolder(files), args });

export const measured = async (args, options = {}) =>
  withPaths(await cliReport(["measure", "--engine", "static", ...args], options));

const withPaths = (run) => ({
  ...run,
  paths: run.report?.pages.map(({ path }) => path),
  leftOut: run.report && Object.fromEntries(run.report.leftOut.map(({ path, reason }) => [path, reason])),
});

export const pageAt = ({ report }, path) => report.pages.find((one) => one.path === path);
export const statusesOf = ({ resources }) => Object.fromEntries(resources.map(({ url, status }) => [url, status]));
export const timesAsked = ({ log }, url) => log.filter((entry) => entry.url === url).length;
