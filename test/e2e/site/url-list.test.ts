import { expect, test } from "vitest";
import { folderWith } from "../../support/files.js";
import { serve, serveThirdParty } from "../../support/server.js";
import { measured, page } from "./support.js";

test("of a list in which some URLs are dead or hang, every other page is reported", async () => {
  const kinds = {
    missing: { status: 404 },
    failing: { status: 500 },
    reset: (request) => request.socket.destroy(),
    silent: () => {},
    endless: (_, response) => response.writeHead(200, { "content-type": "text/html" }).write("<p>"),
  };
  const { origin } = await serve({
    ...Object.fromEntries(Object.entries(kinds).map(([name, route]) => [`/${name}`, route])),
    "*": page(),
  });
  const closed = await serveThirdParty({});
  closed.close();
  const good = Array.from({ length: 54 }, (_, at) => `${origin}/p${at}`);
  const bad = [...Object.keys(kinds).map((name) => `${origin}/${name}`), `${closed.origin}/`];
  const cwd = folderWith({ "urls.txt": [...bad, ...good].join("\n"), "http.yml": "site: .\nhttp: { timeout: 5 s }" });
  const { code, report } = await measured(["--urls", "urls.txt", "--config", "http.yml"], { cwd });
  expect(code).toBe(2);
  expect(report.pages.map(({ url }) => url).sort()).toEqual(good.sort());
  expect(report.unmeasured.map(({ url }) => url).sort()).toEqual(bad.sort());
});

test("a list as a spreadsheet saves it is read, and a line with no URL is named", async () => {
  const { origin } = await serve({ "*": page() });
  const table = `\ufeffName\tURL\r\nHome\t${origin}/\r\n\r\nShop\t"${origin}/shop?a=1,2"\r\n`;
  const cwd = folderWith({ "urls.txt": Buffer.from(table, "utf16le"), "bad.txt": `${origin}/\n/about\n` });
  expect((await measured(["--urls", "urls.txt"], { cwd })).paths).toEqual(["/", "/shop?a=1,2"]);
  const bad = await measured(["--urls", "bad.txt"], { cwd });
  expect([bad.code, bad.stderr]).toEqual([2, expect.stringContaining("no URL on line 2")]);
});
