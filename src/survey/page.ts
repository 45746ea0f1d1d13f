// The CSS of one document: its <style> elements, its style attributes and the stylesheets that it links.

import type { Element } from "domhandler";
import { digestOf } from "../common/digest.js";
import { parseDeclarations } from "../css/parse.js";
import { keyword, keywords } from "../engines/static/attributes.js";
import { decodeDocument } from "../engines/static/parse/decode.js";
import { parseHtml } from "../engines/static/parse/html.js";
import { childText, elementsIn } from "../engines/static/parse/tree.js";
import { parseRefresh } from "../engines/static/refresh.js";
import { baseAmong, resolveUrl } from "../engines/static/url.js";
import { type HttpResponse, isHttp } from "../model/http.js";
import { keyOf, loadSheets, nameOf, type Reader } from "./sheets.js";
import { lineFinder, withLines } from "./sources.js";

const TELLING = new Set(["style", "link", "base", "meta"]);
const isTelling = ({ name, attribs }: Element): boolean => Boolean(attribs.style) || TELLING.has(name);

/** A preloaded stylesheet is one that the page goes on to use. */
function linksStylesheet(link: Element): boolean {
  const rel = keywords(link.attribs.rel);
  return rel.includes("stylesheet") || (rel.includes("preload") && keyword(link, "as") === "style");
}

/** Reads templates and `<noscript>` too: their CSS is shipped. Returns where the page refreshes to at once, if it does. */
export async function readPage(reader: Reader, url: string, response: HttpResponse): Promise<string | undefined> {
  const { site, collection } = reader;
  const { text, encoding } = decodeDocument(response);
  const { root, templates } = parseHtml(text, false);
  const elements = [root, ...templates.values()].flatMap((tree) => elementsIn(tree, isTelling));
  const named = (name: string): Element[] => elements.filter((element) => element.name === name);
  const name = nameOf(site, url);
  const lineAt = lineFinder(text);

  // Copies: a slice would keep all of the page's source in memory.
  const declarations = elements.flatMap(({ attribs: { style }, startIndex }) =>
    style ? withLines(parseDeclarations(structuredClone(style)), () => lineAt(startIndex ?? 0)) : [],
  );
  if (declarations.length > 0)
    collection.addAttributes(keyOf(site, url, response), { kind: "style attributes", name, declarations });
  const imports = named("style")
    .filter((element) => ["", "text/css"].includes(keyword(element, "type") ?? ""))
    .flatMap((element) => {
      const css = childText(element);
      const place = { kind: "style element", name, line: lineAt(element.endIndex ?? 0) } as const;
      return collection.addSheet(digestOf(css), place, () => structuredClone(css));
    });

  const base = baseAmong(elements, url);
  const links = named("link")
    .filter(linksStylesheet)
    .flatMap(({ attribs: { href = "" } }) => (href.trim() && resolveUrl(href, base, encoding)) || []);
  await loadSheets(reader, [...links, ...imports], base, [url]);

  // One in <noscript> is for visitors with no scripts.
  const refresh = named("meta")
    .filter((meta) => keyword(meta, "http-equiv") === "refresh" && (meta.parent as Element).name !== "noscript")
    .map(({ attribs }) => parseRefresh(attribs.content))
    .find((found) => found?.seconds === 0);
  const next = refresh?.href && resolveUrl(refresh.href, base, encoding);
  return next && isHttp(next) ? next : undefined;
}
