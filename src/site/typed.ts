// What a user types for a site or a page: a URL, with or without its scheme, a folder or a file.
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "tldts";
import { UserError } from "../model/errors.js";
import { kindOfFile } from "./folder/pages.js";
import { typeOfName } from "./folder/types.js";
import { typedUrl } from "./urls.js";

export type Place = { kind: "url"; url: string } | { kind: "folder" | "file"; location: string };

/** Endings of file names that are top-level domains too, and far more often that. */
const DOMAIN_ENDING = /\.(ai|cc|pl|ms|tr|rs|in|me|ml|so|md|es|ma|mx|ps|au|sh|la|org|com|run|page|pro)$/i;

const isDomain = (name: string): boolean =>
  parse(name).isIcann === true && (typeOfName(name) === undefined || DOMAIN_ENDING.test(name));

export function placeOf(text: string): Place {
  const name = /^file:\/\/\//i.test(text) ? fileURLToPath(text) : text;
  const kind = kindOfFile(name);
  if (kind) return { kind, location: resolve(name) };

  const url = typedUrl(text.trim());
  const [host = ""] = text.trim().split(/[/?#]/, 1);
  // `dist.old` and `index.html` are mistyped files, and are not looked up in the DNS.
  const isAddress = /:|(^|\.)localhost$|^[\d.]+$|\.(local|internal|test)$/i.test(host);
  if (url && (isAddress || (!kindOfFile(host) && isDomain(host)))) return { kind: "url", url };
  // A mistyped address may hold a password or a token.
  const shown = name.replace(/(?<=\w\w:\/\/?)(?!\/)(?:[^?]*\?.*@.*|.*@)|:[^/\\]*@|\?.*/gs, "…");
  if (/^[a-z][a-z\d+.-]+:\/|^https?\b.{0,2}\//i.test(name))
    throw new UserError(`"${shown}" is no valid URL. Write one like https://example.com/.`);
  const hint =
    kindOfFile(dirname(name)) && /^[\w.-]+(\/|$)/.test(name) ? " For a URL, start with https:// or http://." : "";
  throw new UserError(`There is no folder or file ${shown}. Check the name, or build the site first.${hint}`);
}
