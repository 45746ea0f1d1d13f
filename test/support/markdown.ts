// Markdown as a reader sees it.
import { load } from "cheerio";
import { marked } from "marked";
import { expect } from "vitest";

export const render = (markdown) => load(marked.parse(markdown));

/** The rows of the table under a heading. */
export function rowsUnder(markdown, heading) {
  const $ = render(markdown);
  const rows = $(`h4:contains("${heading}")`).next("table").find("tbody tr");
  return rows
    .toArray()
    .map((row) => row.children.filter(({ name }) => name).map((each) => $(each).text().replaceAll("\u00a0", " ")));
}

export const REPORT_ELEMENTS = "h3 h4 p strong code ul li table thead tbody tr th td details summary sub".split(" ");

/** No element but our own, and outside code nothing that GitHub or GitLab would turn into a link or a mention. */
export function expectInert(markdown, elements) {
  const $ = render(markdown);
  const found = $("body *")
    .toArray()
    .map(({ name }) => name);
  expect(found.filter((name) => !elements.includes(name))).toEqual([]);
  $("code").replaceWith(" ");
  expect($("body").text()).not.toMatch(/[@#$`|<>\\!~&]|:\w+:|www\.\w|:\/\/|\bGH-\d/i);
}
