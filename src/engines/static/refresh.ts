// The Refresh header and <meta http-equiv=refresh>.
import { isHttp, withoutFragment } from "../../model/http.js";
import type { Wanted } from "./frame.js";
import { metas } from "./outline.js";
import { urlOf } from "./request.js";
import type { OpenDocument } from "./state.js";

export interface Refresh {
  seconds: number;
  /** Absent: the page loads itself again. */
  href?: string;
}

/** Reads a Refresh header, or the content of `<meta http-equiv=refresh>`. */
export function parseRefresh(text = ""): Refresh | undefined {
  const [, delay, rest = ""] = /^\s*([\d.]+)(?:$|(?=[\s;,])\s*[;,]?\s*(.*))/s.exec(text) ?? [];
  if (delay === undefined) return undefined;
  const target = rest.replace(/^url\s*=\s*/i, "");
  const quote = /^["']/.exec(target)?.[0];
  const href = (quote ? target.slice(1).split(quote, 1).join("") : target).trim();
  return { seconds: Number.parseInt(delay, 10) || 0, ...(href && { href }) };
}

/** A page that waits longer than this before it moves on is there to be read. */
const LONGEST_REFRESH = 1;

/** Where the document sends its frame at once, if anywhere. */
export function refreshOf(document: OpenDocument): Wanted | undefined {
  const { response, outline, markup, scripting } = document;
  const [first] = [
    { text: response?.headers.refresh, via: "Refresh", base: document.url },
    ...metas(outline, markup.root, "http-equiv", "refresh").map((element) => ({
      text: element.attribs.content,
      via: "<meta http-equiv=refresh>",
      element,
    })),
  ]
    .flatMap(({ text, ...place }) => [parseRefresh(text) ?? []].flat().map((refresh) => ({ ...place, ...refresh })))
    .reverse()
    .sort((a, b) => a.seconds - b.seconds);
  if (!first || !scripting || first.seconds > LONGEST_REFRESH) return undefined;
  const url = urlOf(document, { ...first, href: first.href ?? document.url });
  if (!url || !isHttp(url)) return undefined;
  const href = withoutFragment(url);
  if (href === document.url && (href !== url || first.seconds > 0)) return undefined;
  return { href, type: "document", cause: "navigation", via: first.via, priority: "highest", initiator: document.url };
}
