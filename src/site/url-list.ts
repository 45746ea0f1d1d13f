import { readUserText } from "../common/files.js";
import { formatList } from "../common/format.js";
import { UserError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import { isUrl } from "./paths.js";
import { typedUrl } from "./urls.js";

const COMMENT = /^\s*("?#|\/\/\s)/;
const URL_COLUMN = /^(url|address|link|page|site|website|domain|loc)s?$/i;

/** A cell is quoted, or runs to the next separator. */
function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`${separator} *(?:"([^"]*(?:""[^"]*)*)"|([^${separator}]*))`, "g");
  return [...`${separator}${line}`.matchAll(cell)].map(([, quoted, bare = ""]) =>
    (quoted?.replaceAll('""', '"') ?? bare).trim(),
  );
}

const urlIn = (cell = ""): string | undefined =>
  typedUrl(
    cell
      .replace(/\s#(\s.*)?$/, "")
      .replace(/^[-*]\s+/, "")
      .trim()
      .replace(/^['<](.*)['>]$/, "$1"),
  );

/** A list has one URL a line, which may hold commas. It is a table if its header, or a later cell, shows that. */
function separatorOf(header: string, first: string): string {
  const possible = ["\t", ";", ","].filter((separator) => {
    const cells = cellsOf(first, separator);
    return cells.length > 1 && cells.some(urlIn);
  });
  const shows = (separator: string): boolean =>
    separator === "\t" || first.endsWith(separator) || first.includes(`${separator} `) || !urlIn(first);
  return possible.find((separator) => header.includes(separator)) ?? possible.find(shows) ?? "\n";
}

/** The URLs in a text or CSV file, each once. No message repeats a line, as it may hold a secret. */
export async function readUrlList(file: string): Promise<string[]> {
  const lines = (await readUserText(file, LIMITS.urlListBytes, "URL list"))
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text: text.replace(/[\u200b\ufeff]/g, ""), number: index + 1 }))
    .filter(({ text }) => /[^\s,;"]/.test(text) && !COMMENT.test(text));
  const start = lines.findIndex(({ text }) => text.split(/[\t;,"]/).some((cell) => urlIn(cell.trim())));
  const first = lines[start]?.text;
  if (first === undefined) throw new UserError(`${file} holds no URL. Write one a line, like https://example.com/.`);

  // A title and a header may come first, but not an address that is mistyped.
  const headings = lines.slice(0, start);
  const header = headings.at(-1)?.text ?? "";
  const separator = separatorOf(header, first);
  const cells = cellsOf(first, separator);
  const column = [
    cellsOf(header, separator).findIndex((name, index) => URL_COLUMN.test(name) && urlIn(cells[index])),
    cells.findIndex(isUrl),
    cells.findIndex((cell) => urlIn(cell)),
  ].find((index) => index >= 0);
  const rows = lines
    .slice(start)
    .filter(({ text }) => text !== header)
    .map(({ text, number }) => ({ number, url: urlIn(cellsOf(text, separator)[column ?? 0]) }));

  const wrong = [
    ...headings.filter(({ text }) => /^\s*\/|:\/|^\s*https?\b/i.test(text)),
    ...rows.filter(({ url }) => !url),
  ];
  if (wrong.length > 0) {
    const where = `${wrong.length > 1 ? "lines" : "line"} ${formatList(
      wrong.map(({ number }) => String(number)),
      5,
    )}`;
    throw new UserError(
      `${file} has no URL on ${where}. Write one like https://example.com/, or start the line with #.`,
    );
  }
  return [...new Set(rows.flatMap(({ url }) => url ?? []))];
}
