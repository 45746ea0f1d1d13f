// For each limit, an input that is past it. `grown` has inputs of any size, for what is below them.
// A case is `{ files, links, routes, args, engine, env }`. `routes` answers a path on a server, whose address takes the place of SERVER.
import { constants, deflateRawSync, gzipSync } from "node:zlib";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");
const page = (body, files) => ({ files: { "site/index.html": `<!doctype html>${body}`, ...files }, args: ["site"] });
const styled = (css, body = "<p>x") => page(`<link rel=stylesheet href=a.css>${body}`, { "site/a.css": css });
const served = (routes, ...args) => ({ routes, args: ["SERVER", ...args] });
const budgetFile = (text, files) => ({ files: { "pagebudget.yml": text, ...files }, args: ["check"] });
const BUDGET = "site: .\nbudgets: [{ bytes: 1 MB }]\n";

const send = (response, type, body, headers) => response.writeHead(200, { "content-type": type, ...headers }).end(body);
const nextOf = (path) => `/${(Number.parseInt(path.slice(1), 10) || 0) + 1}`;

/** A page at `/`, and `other` for every other path. */
const around = (body, other) => (path, response) =>
  path === "/" ? send(response, "text/html", body) : other(path, response);

function pour(response, chunk = Buffer.alloc(1 << 16)) {
  const more = () => {
    while (response.write(chunk));
  };
  response.on("drain", more);
  more();
}

const megabytes = deflateRawSync(Buffer.alloc(1e7), { finishFlush: constants.Z_FULL_FLUSH });
const bomb = () => Buffer.concat([gzipSync("").subarray(0, 10), ...Array(1000).fill(megabytes)]);
const GZIP = { "content-encoding": "gzip" };

const sitemaps = (textFor) =>
  served(
    (path, response) =>
      path.includes("sitemap")
        ? send(response, "application/xml", textFor(path))
        : path === "/"
          ? send(response, "text/html", "<p>x")
          : response.writeHead(404).end(),
    "--crawl",
  );
const sitemapIndex = (paths) =>
  `<sitemapindex>${paths.map((path) => `<sitemap><loc>${path}</loc></sitemap>`).join("")}</sitemapindex>`;
const crawled = (linksOf) =>
  served(
    (path, response) =>
      /robots|sitemap/.test(path) ? response.writeHead(404).end() : send(response, "text/html", linksOf(path)),
    "--crawl",
  );

export const past = {
  "A response that never ends": () =>
    served((_, response) => pour(response.writeHead(200, { "content-type": "text/html" }))),
  "A response that drips": () => ({
    ...served((_, response) => response.write("<p>"), "--config", "slow.yml"),
    files: { "slow.yml": `${BUDGET}http: { timeout: 2 s }` },
  }),
  "A video that never ends": () =>
    served(around("<video autoplay src=a.mp4></video>", (_, response) => pour(response))),
  "A compression bomb of 10 GB": () => served((_, response) => send(response, "text/html", bomb(), GZIP)),
  "50 such bombs on one page": () => {
    const body = bomb();
    return served(
      around(
        times(50, (index) => `<img src=${index}.png>`),
        (_, response) => send(response, "image/png", body, GZIP),
      ),
    );
  },
  "50 images of 90 MB": () => {
    const body = gzipSync(Buffer.alloc(9e7));
    return served(
      around(
        times(50, (index) => `<img src=${index}.png>`),
        (_, response) => send(response, "image/png", body, GZIP),
      ),
    );
  },
  "A document of 40 MB": () => page("x".repeat(4e7)),
  "A stylesheet of 40 MB": () => styled(" ".repeat(4e7)),
  "1 MB of headers": () => served((_, response) => send(response, "text/html", "<p>", { "x-long": "a".repeat(1e6) })),
  "Endless redirects": () => served((path, response) => response.writeHead(302, { location: nextOf(path) }).end()),
  "100,000 images": () => page(times(1e5, (index) => `<img src=${index}.png>`)),
  "Endless frames": () =>
    served((path, response) => send(response, "text/html", `<iframe src=${nextOf(path)}></iframe>`)),
  "100,000 frames": () => page("<iframe srcdoc=x></iframe>".repeat(1e5)),
  "Endless @imports": () =>
    served(
      around("<link rel=stylesheet href=/1>", (path, response) =>
        send(response, "text/css", `@import "${nextOf(path)}";`),
      ),
    ),
  "Endless modules": () =>
    served(
      around("<script type=module src=/1></script>", (path, response) =>
        send(response, "text/javascript", `import "${nextOf(path)}";`),
      ),
    ),
  "100,000 stylesheets": () => page("<style>p{}</style>".repeat(1e5)),
  "10,000 policies": () => page("<meta http-equiv=content-security-policy content='img-src *'>".repeat(1e4)),
  "A million nested CSS blocks": () => styled("a{".repeat(1e6)),
  "Variables that double 60 times": () =>
    styled(
      `p{--0:url(a.png);${times(60, (index) => `--${index + 1}:var(--${index}),var(--${index});`)}background:var(--60)}`,
    ),
  "20,000 selectors on 100,000 elements": () =>
    styled(
      times(2e4, (index) => `*:not(.a${index}){background:url(a.png)}`),
      times(1e5, (index) => `<p class=b${index}>x`),
    ),
  "A million nested tags": () => page("<div>".repeat(1e6)),
  "Five million elements": () => page("<br>".repeat(5e6)),
  "A script that never returns": () => ({ ...page("<script>for(;;);</script>"), engine: "browser" }),
  "A browser that never starts": () => ({
    ...page("", { chrome: "#!/bin/sh\nexec sleep 600" }),
    engine: "browser",
    env: { CHROME_PATH: "./chrome" },
  }),
  "Folders that link to one another 2⁴⁰ ways": () => {
    const levels = Array.from({ length: 40 }, (_, level) => level);
    return {
      files: Object.fromEntries(levels.map((level) => [`${level}/index.html`, "x"])),
      links: Object.fromEntries(
        levels.flatMap((level) => ["a", "b"].map((name) => [`${level}/${name}`, `../${level + 1}`])),
      ),
      args: ["0"],
    };
  },
  "A crawl that is endlessly deep": () => crawled((path) => `<a href=${nextOf(path)}>x</a>`),
  "A crawl that is endlessly wide": () => crawled((path) => times(100, (index) => `<a href="${path}${index}/">x</a>`)),
  "A sitemap of 60 MB": () => sitemaps(() => `<urlset>${" ".repeat(6e7)}</urlset>`),
  "Sitemaps that nest endlessly": () => sitemaps((path) => sitemapIndex([`${path}x`])),
  "Sitemaps of 5 million pages": () =>
    sitemaps((path) =>
      path === "/sitemap.xml"
        ? sitemapIndex(Array.from({ length: 100 }, (_, index) => `/sitemap${index}`))
        : `<urlset>${times(5e4, (index) => `<url><loc>${path}/${index}</loc></url>`)}</urlset>`,
    ),
  "A sitemap of a million nested tags": () => sitemaps(() => `<urlset>${"<a>".repeat(1e6)}`),
  "A budget file of 10 MB": () => budgetFile(BUDGET + "#".repeat(1e7)),
  "A YAML alias bomb": () =>
    budgetFile(
      `x-0: &a0 x\n${times(12, (index) => `x-${index + 1}: &a${index + 1} [${`*a${index},`.repeat(9)}]\n`)}pages: *a12`,
    ),
  "YAML nested 400,000 deep": () => budgetFile(`pages: ${"[".repeat(4e5)}`),
  "A budget.json of 5,000 entries": () => ({
    files: { "index.html": "x", "budget.json": JSON.stringify(Array(5000).fill({ path: "/" })) },
    args: ["init", ".", "--from", "budget.json"],
  }),
  "A storage state of 60 MB": () => budgetFile(`${BUDGET}http: { storage-state: state.json }`, { "state.json": 6e7 }),
  "A URL list of 30 MB": () => ({ files: { "urls.txt": 3e7 }, args: ["measure", "--urls", "urls.txt"] }),
  "A report of 3 GB": () => ({ files: { "report.json": 3e9 }, args: ["report", "report.json"] }),
};

const PARAGRAPH =
  '<div class="row"><p>The tide <a href="/turns">turns</a> twice a day, and the pools fill.</p></div>\n';
const utilities = (count) =>
  times(
    count,
    (index) => `.u${index}{margin:${index}px}.h${index}:hover{display:none}.b${index}{background:url(${index}.png)}`,
  );

/** Each is the usual size, and a function from a size to a case. */
export const grown = {
  "A document, in bytes": [600_000, (size) => page(PARAGRAPH.repeat(size / PARAGRAPH.length))],
  "Unclosed tags": [500, (size) => page("<div><b>x".repeat(size / 2))],
  "Attributes of one tag": [10_000, (size) => page(`<p ${times(size, (index) => `a${index}=1 `)}>`)],
  "Utility rules, and elements": [
    3000,
    (size) =>
      styled(
        utilities(size),
        times(size, (index) => `<p class="u${index} h${index}">x`),
      ),
  ],
  "Tabs in a selector": [200_000, (size) => styled(`a${"\t".repeat(size)}b{background:url(a.png)}`)],
  "Requests of one page": [
    400,
    (size) =>
      served(
        around(
          times(size, (index) => `<img src=${index}.png>`),
          (_, response) => send(response, "image/png", Buffer.alloc(20_000)),
        ),
      ),
  ],
  "Frames of one page": [90, (size) => page(`<iframe srcdoc='${PARAGRAPH}'></iframe>`.repeat(size))],
  "An image, in bytes": [
    9e6,
    (size) => served(around("<img src=a.png>", (_, response) => send(response, "image/png", Buffer.alloc(size)))),
  ],
  "Pages of a crawl": [
    300,
    (size) =>
      crawled((path) => times(5, (index) => `<a href=/${(Number(path.slice(1)) * 5 + index + 1) % size}>x</a>`)),
  ],
  "Rules, and pages": [
    300,
    (size) =>
      budgetFile(
        `site: .\nbudgets:\n${times(size, (index) => `  - { pages: /${index}, bytes: 1 MB }\n`)}`,
        Object.fromEntries(Array.from({ length: size }, (_, index) => [`${index}.html`, PARAGRAPH])),
      ),
  ],
};
