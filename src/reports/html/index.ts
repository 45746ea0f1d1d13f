// One file that works offline: its styles, its script and its data are all inside, and its policy allows nothing else.
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { plainText } from "../../common/format.js";
import type { Report } from "../../model/report.js";
import script from "./client/main.ts?script";
import { BATCH_CLASS, OVERVIEW_ID, PAGES_IN_BATCH } from "./data.js";
import { detailsOf } from "./details.js";
import { overviewOf } from "./overview.js";
import { packBatch } from "./pack.js";
import { STYLES } from "./styles/index.js";

const escapeText = (text: string): string => plainText(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const allow = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** In base64, nothing that a page said can end the element. */
const dataElement = (attribute: string, data: unknown): string =>
  `<script type="application/octet-stream" ${attribute}>${deflateSync(JSON.stringify(data)).toString("base64")}</script>\n`;

export function* htmlReport(report: Report): Iterable<string> {
  const details = detailsOf(report);
  const overview = overviewOf(report, details);
  const policy = [
    "default-src 'none'",
    `script-src ${allow(script)}`,
    `style-src ${allow(STYLES)}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>pagebudget report</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
<main>
<h1>${escapeText(overview.verdict)}</h1>
<p>The rest of this report needs its script. If it does not appear, download the file and open it in a browser.</p>
</main>
`;
  yield dataElement(`id="${OVERVIEW_ID}"`, overview);
  for (let start = 0; start < details.length; start += PAGES_IN_BATCH) {
    yield dataElement(`class="${BATCH_CLASS}"`, packBatch(details.slice(start, start + PAGES_IN_BATCH)));
  }
  yield `<script>${script}</script>\n</html>\n`;
}
