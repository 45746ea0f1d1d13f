import { describe, expect, test } from "vitest";
import { html, noise } from "../../support/files.js";
import { article, errorsOf, inBothEngines, project, withStatus } from "../../support/gate.js";
import { serve, serveThirdParty } from "../../support/server.js";

/** A script that weighs about `size` bytes, compressed or not. */
const script = (size, seed = "") => `//${noise(size, seed).toString("base64")}`;
const build = (name, size, folder = "site") => ({
  [`${folder}/index.html`]: article(`<script src="/${name}"></script>`),
  [`${folder}/${name.split("?")[0]}`]: script(size),
});
const failed = (report) => withStatus(report, "fail").map(({ metric }) => metric);

async function stored(files, settings = {}) {
  const shop = project({ site: "site", ...settings }, files);
  await shop.store();
  return shop;
}

describe("a regression", () => {
  test("fails, with a JUnit failure that names the script, and --accept makes it a warning", async () => {
    const shop = await stored(build("app.js", 20_000));
    expect((await shop.compare()).code).toBe(0);
    shop.write(build("app.js", 70_000));
    const { code, report } = await shop.compare(["--junit", "junit.xml"]);
    expect(failed(report)).toEqual(["bytes", "bytes.script", "seconds"]);
    expect(shop.read("junit.xml")).toMatch(/<failure message="bytes rose [^"]*\/app\.js grew by 50\.\d kB/);
    expect(code).toBe(1);

    const accepted = await shop.compare(["--accept"]);
    expect(withStatus(accepted.report, "warn")).toHaveLength(3);
    expect(accepted.code).toBe(0);
    shop.configure({ budgets: [{ bytes: "30 kB" }] });
    expect((await shop.compare(["--accept"])).code).toBe(1);
  });

  test("needs to pass both tolerances", async () => {
    const shop = await stored({ "site/index.html": article("<img src=a.png>"), "site/a.png": noise(500_000) });
    shop.write({ "site/a.png": noise(509_000) });
    expect((await shop.compare()).code).toBe(0);
    shop.write({ "site/a.png": noise(511_000) });
    expect(failed((await shop.compare()).report)).toEqual(["bytes"]);
  });

  test.each([
    ["app.3f2a9c1d.js", "app.8be01d77.js"],
    ["index-BxK3_a9Z.js", "index-C-9dQw2e.js"],
    ["app.js?v=1", "app.js?v=2"],
    ["app.js?dpl=dpl_8aB", "app.js?dpl=dpl_9cD"],
  ])("from %s to %s is one resource that grew", async (before, after) => {
    const shop = await stored(build(before, 20_000));
    shop.write(build(after, 30_000));
    const { stderr } = await shop.compare();
    expect(stderr).toContain(`/${after} grew by 10`);
    expect(stderr).not.toMatch(/removed|is new/);
  });

  test("in density needs more than cut prose", async () => {
    const prose = (paragraphs, attribute = "") =>
      html(`<div ${attribute}>${"<b></b>".repeat(200)}<p>${"The tide turns. ".repeat(paragraphs)}`);
    const shop = await stored({ "site/index.html": prose(200) });
    shop.write({ "site/index.html": prose(20) });
    expect((await shop.compare()).code).toBe(0);
    shop.write({ "site/index.html": prose(200, `data-state="${"a".repeat(3000)}"`) });
    expect(failed((await shop.compare()).report)).toEqual(["density.text"]);
  });

  test("is found across previews, whose origins differ", async () => {
    const preview = (size) => serve({ "/": article('<script src="/app.js"></script>'), "/app.js": script(size) });
    const shop = project({ pages: "/" });
    await shop.store(["--site", (await preview(3000)).origin]);
    expect((await shop.compare(["--site", (await preview(3000)).origin])).code).toBe(0);
    const { code, stderr } = await shop.compare(["--site", (await preview(9000)).origin]);
    expect(stderr).toContain("- /app.js grew by 8 kB");
    expect(code).toBe(1);
  });

  test("is found against another build, which may lack a named page", async () => {
    const files = { ...build("app.js", 9000), ...build("app.js", 1000, "old"), "site/new.html": article() };
    const { code, stderr } = await project({ site: "site", pages: ["/", "/new"] }, files).check([
      "--baseline-site",
      "old",
    ]);
    expect(stderr).toMatch(/app\.js grew/);
    expect(stderr).toMatch(/New, so only budgets apply: \/new/);
    expect(code).toBe(1);
  });
});

describe("a third party", () => {
  async function withWidget(engine) {
    const widget = await serveThirdParty({ "/widget.js": script(10_000), "/chat.js": script(10_000, "chat") });
    const tag = (name) => `<script async src="${widget.origin}/${name}"></script>`;
    const own = await serve({ "/": article(tag("widget.js")), "/big.png": noise(9000) });
    return { widget, own, tag, shop: await stored({}, { site: own.origin, pages: "/", engine }) };
  }

  inBothEngines("that grows by itself only warns, and a new one fails", async (engine) => {
    const { widget, own, tag, shop } = await withWidget(engine);
    widget.routes["/widget.js"] = script(90_000);
    const drifted = await shop.compare();
    expect(withStatus(drifted.report, "warn")[0].reason).toContain("third party that was already there");
    expect(drifted.code).toBe(0);
    own.routes["/"] += tag("chat.js");
    expect(failed((await shop.compare()).report)).toContain("bytes.script");
  });

  inBothEngines("that is down fails nobody, and hides no growth", async (engine) => {
    const { widget, own, shop } = await withWidget(engine);
    const working = widget.routes["/widget.js"];
    widget.routes["/widget.js"] = { status: 503 };
    expect((await shop.compare()).code).toBe(0);
    const page = own.routes["/"];
    own.routes["/"] += '<img src="/big.png">';
    expect(failed((await shop.compare()).report)).toContain("bytes");

    own.routes["/"] = page;
    await shop.store();
    widget.routes["/widget.js"] = working;
    expect(withStatus((await shop.compare()).report, "pass")).toHaveLength(5);
  });

  test("whose stylesheet did not change loads what the site's markup asks for, which counts", async () => {
    const cdn = await serveThirdParty({
      "/kit.css": ".hero { background: url(hero.png) }",
      "/hero.png": noise(90_000),
    });
    const using = (name) => ({
      "site/index.html": article(`<link rel="stylesheet" href="${cdn.origin}/kit.css"><p class="${name}">x`),
    });
    const shop = await stored(using("plain"));
    shop.write(using("hero"));
    expect(failed((await shop.compare()).report)).toContain("bytes");
    await shop.store();
    cdn.routes["/hero.png"] = noise(200_000);
    expect((await shop.compare()).code).toBe(0);
  });

  test("is not the only drift: a prefetch for another page only warns too", async () => {
    const shop = await stored({
      "site/index.html": article('<link rel="prefetch" href="/next.png">'),
      "site/next.png": noise(100),
    });
    shop.write({ "site/next.png": noise(90_000) });
    const { code, report } = await shop.compare();
    expect(withStatus(report, "warn").map(({ metric }) => metric)).toContain("bytes");
    expect(code).toBe(0);
  });
});

describe("a baseline", () => {
  test("that is missing, cut off, foreign or of another site is exit 2", async () => {
    const shop = await stored(build("app.js", 1000));
    const whole = shop.read("base.json");
    shop.write({
      "cut.json": whole.slice(0, -40),
      "empty.json": "",
      "foreign.json": '{ "lighthouseVersion": "12.0.0", "audits": {} }',
      "hollow.json": '{ "version": 1, "pages": [{ "path": "/" }], "checks": [] }',
      "later.json": whole.replace('"version": 1', '"version": 99'),
      "other.json": whole.replaceAll('"path":"/"', '"path":"/elsewhere"'),
    });
    const messages = {
      none: /does not exist/,
      cut: /cut off/,
      empty: /cut off/,
      foreign: /not a whole pagebudget report/,
      hollow: /not a whole/,
      later: /Upgrade/,
      other: /shares no page/,
    };
    for (const [name, message] of Object.entries(messages)) {
      const { code, stderr } = await shop.check(["--baseline", `${name}.json`]);
      expect(stderr, name).toMatch(message);
      expect(code, name).toBe(2);
    }
    const first = await shop.check(["--baseline", "none.json", "--baseline-optional"]);
    expect(withStatus(first.report, "skip")).toMatchObject([{ reason: expect.stringContaining("does not exist yet") }]);
    expect(first.code).toBe(0);
  });

  test("reads the same with a BOM, CRLF, UTF-16 or other spacing", async () => {
    const shop = await stored(build("app.js", 1000));
    shop.write(build("app.js", 9000));
    const [text, clean] = [shop.read("base.json"), await shop.compare()];
    const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const parsed = JSON.parse(text);
    for (const saved of [
      windows,
      Buffer.from(windows, "utf16le"),
      JSON.stringify(parsed, null, "\t"),
      JSON.stringify(parsed),
    ]) {
      shop.write({ "base.json": saved });
      expect(await shop.compare()).toEqual(clean);
    }
  });

  test("is compared only with like", async () => {
    const shop = await stored(build("app.js", 1000));
    const skipped = (report) => withStatus(report, "skip").map(({ metric }) => metric);
    const network = await shop.compare(["--network", "2g"]);
    expect(withStatus(network.report, "skip")).toMatchObject([
      { metric: "seconds", reason: expect.stringContaining("another network: slow-4g") },
    ]);
    expect(network.code).toBe(0);
    expect(skipped((await shop.compare(["--block", "/app.js"])).report)).toEqual(["bytes", "bytes.script", "seconds"]);

    const device = await shop.compare(["--device", "desktop"]);
    expect(errorsOf(device.report)["*"]).toMatch(/Nothing could be compared.*another device/);
    expect(device.code).toBe(2);
    expect((await shop.compare(["--device", "desktop", "--accept"])).code).toBe(0);

    shop.configure({ serve: { compression: "none" } });
    expect(skipped((await shop.compare()).report)).toEqual(["bytes", "bytes.script", "seconds"]);
  });

  test("says which pages are new and gone, and budgets hold for the new", async () => {
    const files = {
      "site/index.html": article(),
      "site/old.html": article(),
      "next/index.html": article(),
      "next/new.html": article(script(5000)),
    };
    const shop = await stored(files, { budgets: [{ bytes: "2 kB" }] });
    const { code, stderr, report } = await shop.compare(["--site", "next"]);
    expect(stderr).toMatch(/New, so only budgets apply: \/new\.html\n +Gone: \/old\.html/);
    expect(withStatus(report, "fail")).toMatchObject([{ path: "/new.html", kind: "budget" }]);
    expect(code).toBe(1);
  });

  inBothEngines("that had text makes a blank page an error", async (engine) => {
    const shop = await stored({ "site/index.html": article() }, { engine });
    shop.write({ "site/index.html": html("<title>Tides</title><div></div>") });
    expect(errorsOf((await shop.compare()).report)["/"]).toContain("renders blank");
    expect((await shop.compare(["--accept"])).code).toBe(0);
  });

  test("cannot come from a run with errors", async () => {
    const shop = project({ site: "site" }, { "site/index.html": article('<script src="app.js"></script>') });
    await shop.run(["check", "--json", "base.json"]);
    shop.write({ "site/app.js": "" });
    const { code, stderr } = await shop.compare();
    expect(stderr).toContain("comes from a run with errors");
    expect(code).toBe(2);
  });

  test("is replaced by a run that passes, and never by one that fails", async () => {
    const shop = await stored(build("app.js", 9000));
    const again = () => shop.run(["check", "--baseline", "base.json", "--json", "./base.json"]);
    const before = shop.read("base.json");
    shop.write(build("app.js", 50_000));
    expect([(await again()).code, (await again()).code, shop.read("base.json")]).toEqual([1, 1, before]);
    shop.write(build("app.js", 1000));
    expect((await again()).code).toBe(0);
    expect(JSON.parse(shop.read("base.json")).pages[0].metrics.bytes).toBeLessThan(2000);
  });

  test("under `existing: warn` excuses a page that is over budget but no worse", async () => {
    const shop = await stored(build("app.js", 9000));
    shop.configure({ budgets: [{ bytes: "5 kB" }], existing: "warn" });
    expect((await shop.compare()).code).toBe(0);
    shop.write(build("app.js", 9100));
    expect(withStatus((await shop.compare()).report, "fail")).toMatchObject([{ kind: "budget" }]);
  });

  test("changes nothing in `pages`, and `report` ends as the run did", async () => {
    const shop = await stored(build("app.js", 1000));
    shop.write(build("app.js", 9000));
    const [alone, compared] = [await shop.check(), await shop.compare(["--junit", "run.xml"])];
    expect(compared.report.pages).toEqual(alone.report.pages);
    shop.write({ "run.json": compared.stdout });
    expect(await shop.run(["report", "run.json", "--json", "-", "--junit", "again.xml"])).toEqual({
      ...compared,
      report: undefined,
    });
    expect(shop.read("again.xml")).toBe(shop.read("run.xml"));
  });
});
