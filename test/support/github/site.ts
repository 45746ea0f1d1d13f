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
