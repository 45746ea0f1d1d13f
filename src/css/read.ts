// Stylesheets from bytes or text, each parsed once a run.

import { TextDecoder } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { LRUCache } from "lru-cache";
import { remember } from "../common/collections.js";
import { digestOf } from "../common/digest.js";
import { enforce } from "../common/enforce.js";
import type { HttpResponse } from "../model/http.js";
import { parseStylesheet, type Stylesheet } from "./parse.js";

interface Parsed {
  sheet: Stylesheet;
  size: number;
}

/** A parsed sheet takes about ten times its text, which is what the size counts. */
const parsed = new LRUCache<string, Parsed>({
  maxSize: 8_000_000,
  sizeCalculation: ({ size }) => Math.min(size + 200, 4_000_000),
});

function parseOnce(key: string, size: number, text: () => string): Stylesheet {
  enforce("parsedBytes", size);
  return remember<string, Parsed>(parsed, key, () => ({ sheet: parseStylesheet(text()), size })).sheet;
}

// A copy is parsed: the text may be a slice that would keep its whole document in memory.
export const stylesheetFromText = (text: string): Stylesheet =>
  parseOnce(digestOf(text), text.length, () => structuredClone(text));

type Source = Pick<HttpResponse, "body" | "digest" | "headers">;

/** By the byte order mark, then the header, then `@charset`, then whatever refers to the sheet. */
export function encodingOf({ body, headers }: Source, inherited: string): string {
  const start = String.fromCharCode(...body.subarray(0, 64));
  const declared = /^@charset "([^"]*)";/.exec(start)?.[1]?.replace(/^utf-16.*/i, "utf-8");
  const transportLayerEncodingLabel =
    /charset\s*=\s*"?([^\s";]+)/i.exec(headers["content-type"] ?? "")?.[1] ?? declared;
  return getEncoding(body.subarray(0, 3), { transportLayerEncodingLabel, defaultEncoding: inherited });
}

/** A character that the end cuts short is dropped. */
export const decodeStylesheet = (body: Uint8Array, encoding: string): string =>
  new TextDecoder(encoding).decode(body, { stream: true });

export const stylesheetFromBytes = ({ body, digest }: Source, encoding: string): Stylesheet =>
  parseOnce(`${digest} ${encoding}`, body.length, () => decodeStylesheet(body, encoding));
