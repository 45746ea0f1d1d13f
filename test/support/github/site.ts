import { html, noise } from "../files.js";

export const script = (size) => `/*${noise(size).toString("base64")}*/`;
export const page = (title, head = "") =>
  html(`<title>${title}</title><link rel="stylesheet" href="/site.css">${head}<p>What there is to say about ${title}.`);

export const BUDGET_FILE = "site: dist\nengine: static\nbudgets:\n  - bytes: 200 kB\n";

/** A repository with a built site. `/` loads app.js, and weighs about 10 kB. */
export const SITE = {
  "pagebudget.yml": BUDGET_FILE,
  "dist/index.html": page("home", '<script src="/app.js" defer></script>'),
  "dist/about.html": page("about"),
  "dist/site.css": "p { color: navy }",
  "dist/app.js": script(10_000),
};

export const HARMLESS = { "README.md": "Words." };
export const HEAVY = { "dist/app.js": script(60_000) };
export const OVER_BUDGET = { "dist/app.js": script(250_000) };

/** Makes `count` pages of a report's `/`, with long names and each with a script of its own. The last is the worst. */
export function multiplied(report, count) {
  const copies = (items, change = (copy, _) => copy) => {
    const home = JSON.stringify(items.filter(({ path }) => path === "/"));
    return Array.from({ length: count }, (_, at) => {
      const name = `/${"ページ".repeat(40)}-${at}`;
      const copy = JSON.parse(home.replaceAll('"/"', `"${name}"`).replaceAll("/app.js", `${name}.js`));
      return copy.map((item) => change(item, at));
    }).flat();
  };
  const grow = (copy, at) => {
    copy.resources.find(({ type }) => type === "script").bytes += at;
    return copy;
  };
  const worsen = (check, at) => (check.metric === "bytes" ? { ...check, actual: check.actual + 1000 * at } : check);
  return {
    ...report,
    pages: copies(report.pages, grow),
    checks: copies(report.checks, worsen),
    baseline: { ...report.baseline, pages: copies(report.baseline.pages) },
  };
}
