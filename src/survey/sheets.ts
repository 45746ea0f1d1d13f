// Loads the stylesheets that one page or CSS file leads to.

import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { enforce } from "../common/enforce.js";
import { relativePath } from "../common/files.js";
import { decodeStylesheet, encodingOf } from "../css/read.js";
import { dataResponse } from "../engines/static/data-url.js";
import { resolveUrl } from "../engines/static/url.js";
import {
  type Hop,
  type HttpResponse,
  isHttp,
  isOk,
  mimeTypeOf,
  type Reply,
  withoutFragment,
  withoutQuery,
  withoutQueryOrFragment,
} from "../model/http.js";
import { FOLDER_ORIGIN, type Site } from "../model/site.js";
import type { Session } from "../net/session.js";
import { locate } from "../site/folder/files.js";
import { isHtmlType } from "../site/folder/types.js";
import { answerWithFile } from "../site/serve.js";
import { pathUnder } from "../site/urls.js";
import { describeReply } from "../site/web/look.js";
import type { Collection } from "./collection.js";

/** What one page or CSS file is read with. */
export interface Reader {
  site: Site;
  session: Session;
  collection: Collection;
  /** The stylesheets that it has asked for. */
  seen: Set<string>;
}

export const isCssName = (name: string): boolean => /\.css$/i.test(name);

function diskPathOf(url: string): string | undefined {
  try {
    return fileURLToPath(url);
  } catch {
    return undefined;
  }
}

function fileAt({ base, folder }: Site, url: string): string | undefined {
  if (url.startsWith("file:")) return folder && diskPathOf(url);
  const path = folder && isHttp(url) ? pathUnder(base, url) : undefined;
  return folder && path ? locate(folder, withoutQueryOrFragment(path))?.location : undefined;
}

/** For people: a file as they would type it, or else the URL. */
export function nameOf(site: Site, url: string): string {
  const file = fileAt(site, url);
  return file ? relativePath(".", file) : url.replace(FOLDER_ORIGIN, "");
}

/** The same whichever link or `?v=` led to it. */
export function keyOf(site: Site, url: string, { digest }: HttpResponse): string {
  const file = fileAt(site, url);
  return `${file ? realpathSync(file) : isHttp(url) ? withoutQuery(url) : ""} ${digest}`;
}

/** The chain is what imported it, nearest last. */
export async function readSheet(
  reader: Reader,
  url: string,
  response: HttpResponse,
  chain: string[] = [],
): Promise<void> {
  enforce("parsedBytes", response.body.length);
  const { site, collection } = reader;
  // Not the page's encoding, as the pages that share a stylesheet may differ in that.
  const text = (): string => decodeStylesheet(response.body, encodingOf(response, "UTF-8"));
  const name = nameOf(site, url.startsWith("data:") ? (chain.at(-1) ?? "") : url);
  const imports = collection.addSheet(keyOf(site, url, response), { kind: "stylesheet", name }, text);
  await loadSheets(reader, imports, url, [...chain, url]);
}

async function answerTo({ session }: Reader, url: string, referrer: string): Promise<Hop> {
  const forbidden: Reply = { kind: "withheld", reason: "forbidden" };
  if (url.startsWith("data:")) return { url, reply: dataResponse(url) ?? forbidden };
  // Only a CSS file on the disk may lead to another there.
  const isNeighbour = referrer.startsWith("file:") && new URL(url).host === new URL(referrer).host;
  const file = isNeighbour ? diskPathOf(url) : undefined;
  if (file && isCssName(file)) return { url, reply: await answerWithFile(file) };
  return (await session.fetch({ url, type: "stylesheet", referrer })).at(-1) as Hop;
}

/** In turn, so that which of two ways to a stylesheet is taken does not depend on timing. */
export async function loadSheets(reader: Reader, hrefs: string[], base: string, chain: string[]): Promise<void> {
  for (const href of hrefs) {
    const address = resolveUrl(href, base);
    const url = address && withoutFragment(address);
    if (!url || reader.seen.has(url)) continue;
    enforce("importDepth", chain.length - 1);
    enforce("stylesheetsPerDocument", reader.seen.add(url).size);
    const { url: end, reply } = await answerTo(reader, url, chain.at(-1) ?? base);
    if (reply.kind === "withheld" && reply.reason === "blocked") continue;
    if (isOk(reply) && !isHtmlType(mimeTypeOf(reply))) await readSheet(reader, end, reply, chain);
    else {
      const reason = isOk(reply) ? "is HTML, not CSS" : describeReply(reply);
      reader.collection.report({ name: nameOf(reader.site, url), reason, level: "warning" });
    }
  }
}
