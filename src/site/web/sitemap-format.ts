// The bytes of one sitemap to the URLs in it: XML, an index, a feed or plain text, gzipped or not.
import { gunzipSync } from "node:zlib";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { Parser } from "htmlparser2";
import { formatBytes } from "../../common/format.js";
import { LimitError, UserError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { isUrl } from "../paths.js";

export interface Sitemap {
  pages: string[];
  sitemaps: string[];
}

const ROOTS = new Set(["urlset", "sitemapindex", "rss", "feed"]);
/** By the element and its parent, so that an image's or a video's `loc` is none of them. */
const LISTS = new Map<string, keyof Sitemap>([
  ["url loc", "pages"],
  ["sitemap loc", "sitemaps"],
  ["item link", "pages"],
  ["entry link", "pages"],
]);

function unzipped(body: Uint8Array, name: string): Uint8Array {
  const tooLarge = new LimitError(
    `The sitemap ${name} is over the limit of ${formatBytes(LIMITS.sitemapBytes)}. Split it, under a sitemap index.`,
  );
  if (body.length > LIMITS.sitemapBytes) throw tooLarge;
  try {
    return body[0] === 0x1f && body[1] === 0x8b ? gunzipSync(body, { maxOutputLength: LIMITS.sitemapBytes }) : body;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw tooLarge;
    throw new UserError(`The sitemap ${name} is damaged or cut short: it does not unzip. Build it again.`);
  }
}

function readXml(text: string, name: string): Sitemap | undefined {
  const sitemap: Sitemap = { pages: [], sitemaps: [] };
  const open: string[] = [];
  let [root, prefix, content] = ["", "", ""];
  let isCutShort = false;
  const parser: Parser = new Parser(
    {
      onopentag(tag, { href = "", rel = "alternate" }) {
        if (open.length === 0) [prefix = "", root = ""] = /^(.*:|)(.*)$/s.exec(tag)?.slice(1) ?? [];
        if (!ROOTS.has(root)) return parser.pause();
        if (open.push(tag.startsWith(prefix) ? tag.slice(prefix.length) : "") > LIMITS.sitemapDepth)
          throw new LimitError(`The sitemap ${name} nests deeper than the limit of ${LIMITS.sitemapDepth} elements.`);
        content = rel === "alternate" ? href : "";
      },
      ontext(piece) {
        content += piece;
      },
      onclosetag(_, isImplied) {
        const list = LISTS.get(open.slice(-2).join(" "));
        if (list && content.trim()) sitemap[list].push(content.trim());
        open.pop();
        isCutShort ||= hasEnded && isImplied;
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  let hasEnded = false;
  parser.write(text);
  if (!ROOTS.has(root)) return undefined;
  hasEnded = true;
  parser.end();
  if (isCutShort) throw new UserError(`The sitemap ${name} is cut short: <${root}> is never closed. Build it again.`);
  return sitemap;
}

/** Undefined for what is no sitemap at all, such as the HTML with which an app answers every path. */
export function parseSitemap(body: Uint8Array, name: string): Sitemap | undefined {
  const bytes = unzipped(body, name);
  const declared = /^<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(Buffer.from(bytes.subarray(0, 200)).toString())?.[1];
  const label = declared && !/^utf/i.test(declared) ? declared : "utf-8";
  const text = legacyHookDecode(
    bytes,
    getEncoding(bytes, { transportLayerEncodingLabel: label, defaultEncoding: "utf-8" }),
  ).trim();
  if (text.startsWith("<")) return readXml(text, name);
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
  return lines.length === 0 || lines.some(isUrl) ? { pages: lines, sitemaps: [] } : undefined;
}
