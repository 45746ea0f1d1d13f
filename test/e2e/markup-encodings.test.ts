import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { expect, test } from "vitest";
import { cliReport } from "../support/cli.js";
import { serve } from "../support/server.js";

const single = (encoding, word) => [encoding, word, createSinglebyteEncoder(encoding)];
const multiple = (encoding, word) => [encoding, word, createMultibyteEncoder(encoding)];
const SAMPLES = [
  ...["ibm866", "iso-8859-5", "koi8-r", "koi8-u", "windows-1251", "x-mac-cyrillic"].map((name) =>
    single(name, "Слово"),
  ),
  ...["iso-8859-2", "iso-8859-16", "windows-1250"].map((name) => single(name, "Łąka")),
  ...["iso-8859-15", "windows-1252", "macintosh"].map((name) => single(name, "Œuvre€")),
  single("windows-874", "คำ"),
  single("iso-8859-8-i", "מילה"),
  single("windows-1256", "كلمة"),
  ...["shift_jis", "euc-jp", "iso-2022-jp", "gbk", "gb18030", "big5"].map((name) => multiple(name, "日本")),
  multiple("euc-kr", "한글"),
  ["utf-8", "é😀", (text) => Buffer.from(`\ufeff${text}`)],
  ["utf-16le", "é😀", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["utf-16be", "é😀", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
];

test("a page in any encoding has the title, the image and the buckets of its text", async () => {
  const sourceOf = (encoding, word) => `<meta charset="${encoding}"><title>${word}</title><img src="${word}.png">`;
  const pages = SAMPLES.map(([encoding, word, encode]) => [
    `/${encoding}`,
    { headers: { "content-type": "text/html" }, body: Buffer.from(encode(sourceOf(encoding, word))) },
  ]);
  const { origin } = await serve(Object.fromEntries(pages));
  const { report } = await cliReport(["measure", ...pages.map(([path]) => origin + path), "--engine", "static"]);
  for (const [encoding, word] of SAMPLES) {
    const { title, resources, source } = report.pages.find(({ path }) => path === `/${encoding}`);
    expect(title, encoding).toBe(word);
    expect(resources.map(({ url }) => url)).toContain(`${origin}/${encodeURIComponent(word)}.png`);
    expect(source.buckets.text).toBe(Buffer.byteLength(word));
    expect(source.buckets.text + source.buckets.markup).toBe(Buffer.byteLength(sourceOf(encoding, word)));
  }
});
