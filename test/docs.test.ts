import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { formatBytes, formatNumber } from "../src/common/format.js";
import { LIMITS } from "../src/model/limits.js";
import { root } from "./support/cli.js";

const read = (file) => readFileSync(join(root, file), "utf8");
const PAGES = readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));

test("the page on limits has each one, with its value", () => {
  const shown = (name, value) =>
    name.includes("Bytes") ? formatBytes(value) : `${formatNumber(value)}${name.endsWith("Seconds") ? " s" : ""}`;
  const rows = [...read("docs/limits.md").matchAll(/\| ([^|]+) \| `(\w+)` \|$/gm)].map(([, value, name]) => [
    name,
    value,
  ]);
  expect(Object.fromEntries(rows)).toEqual(
    Object.fromEntries(Object.entries(LIMITS).map(([name, value]) => [name, shown(name, value)])),
  );
});

test("the README lists every page of the docs", () => {
  expect(PAGES.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test.each(["README.md", ...PAGES])("the links of %s lead somewhere", (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, name, anchor]) => {
    const file = name ? join(dirname(page), name) : page;
    if (!existsSync(join(root, file))) return true;
    return anchor && ![...read(file).matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchorOf(heading) === anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
