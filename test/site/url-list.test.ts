import { join } from "node:path";
import { expect, test } from "vitest";
import { readUrlList } from "../../src/site/url-list.js";
import { folderWith } from "../support/files.js";

const read = (text) => readUrlList(join(folderWith({ list: text }), "list"));
const [A, B] = ["https://a.test/x?q=1,2;3", "https://shop.example/"];

test.each([
  ["one a line", `${A}\n${B}\n${A}`],
  ["comments, spaces and old line ends", `# pages\r  ${A}  # first\r\r\t${B}\t\r`],
  ["no scheme", `${A}\nshop.example`],
  ["bullets under a title", `Pages to weigh\n- ${A}\n- <${B}>`],
  ["one quoted column", `url\n"${A}"\n"${B}"`],
  ["a ranking", `1,"${A}"\n2,shop.example`],
  ["other separators in a cell", `name,url\nR&amp;D\t1,"${A}"\nShop,${B}`],
  ["domains and figures", `"${A}",1\nshop.example,2`],
  ["a table with two columns of URLs", `Export\n\nReferrer;URL;Visits\n${B};"${A}";3\n;${B};4\n;;`],
])("%s", async (_, text) => {
  expect(await read(text)).toEqual([A, B]);
});

test.each([
  ["", "holds no URL"],
  [`htps://a.test/\n${B}`, "no URL on line 1"],
  [`${A}\nftp://a.test/\n${B}\nabout us`, "no URL on lines 2 and 4"],
])("%j is refused", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
