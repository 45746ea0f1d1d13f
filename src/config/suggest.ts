import { distance } from "fastest-levenshtein";

/** Equal for `first-party`, `First_Party` and `firstParty`. */
const fold = (word: string): string => word.toLowerCase().replace(/[\s._-]/g, "");

/** The name that the word is, apart from case and separators. */
export const sameName = <T extends string>(word: string, names: readonly T[]): T | undefined =>
  names.find((name) => fold(name) === fold(word));

/** What other tools, and habit, call things. */
const OTHER_WORDS: Record<string, string> = {
  bytes: "size maxsize weight total totalbytes bytestotal limit",
  "bytes.script": "js javascript script scripts bytesjs bytesjavascript",
  "bytes.stylesheet": "css stylesheet bytescss bytesstyle bytesstyles",
  "bytes.document": "html byteshtml",
  "bytes.image": "image images bytesimg",
  "bytes.font": "font fonts",
  "bytes.media": "bytesvideo bytesaudio",
  "requests.script": "requestsjs",
  "requests.stylesheet": "requestscss",
  "density.text": "density text textdensity",
  seconds: "time loadtime duration",
  site: "url baseurl root dir directory folder dist staticdistdir",
  pages: "path paths url urls include match routes",
  exclude: "ignore skip",
  budgets: "rules limits assertions",
  max: "error fail limit maximum",
  min: "minimum",
  warn: "warning",
  rtt: "latency",
  down: "download",
  up: "upload",
  mobile: "phone",
  browser: "chrome chromium edge puppeteer playwright",
  brotli: "br",
  none: "off false",
  "3g": "fast3g",
};

export function nearest(word: string, names: readonly string[]): string | undefined {
  const folded = fold(word).slice(0, 60);
  const known = names.find((name) => OTHER_WORDS[name]?.split(" ").includes(folded));
  if (known) return known;
  const [best] = names.map((name) => ({ name, edits: distance(folded, fold(name)) })).sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.min(folded.length - 1, Math.max(2, folded.length / 4)) ? best.name : undefined;
}

export function didYouMean(word: string, names: readonly string[]): string | undefined {
  const name = nearest(word, names);
  return name && `Did you mean "${name}"?`;
}

export const oneOf = (names: readonly string[]): string =>
  `Use ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names)}.`;
