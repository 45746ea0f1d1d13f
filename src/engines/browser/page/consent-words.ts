// The wording of consent dialogs in some twenty languages, from DuckDuckGo's autoconsent. Its entry point exports only
// a robot that clicks anywhere on the page, so the patterns are taken from their own file.
import * as patterns from "../../../../node_modules/@duckduckgo/autoconsent/lib/heuristic-patterns.js";

type Patterns = readonly (string | RegExp)[];

const LONGEST_TEXT = 5000;
const TOPIC =
  /\bcookie|\btrack(ing|ers)\b|\bconsent|einwilligung|zustimmung|traceurs|témoins|kakor|eväste|informasjonskapsl|ciastecz|süti|çerez|kolačić|piškot|slapuk|sīkdat|küpsis|куки|бисквитки|クッキー|쿠키/i;
/** Some dialogs speak only of these. So do sign-up forms, so more has to fit. */
const WIDER_TOPIC =
  /priva[ct]|personal (data|information)|datenschutz|personenbezogen|vie privée|(données|informations) personnelles/i;
const REQUEST = /accept|agree|allow|\buses?\b|got it|\bok\b|akzept|zustimm|verwende|nutz|utilis|同意|동의/i;

const matches = (text: string, any: Patterns): boolean =>
  any.some((pattern) => (typeof pattern === "string" ? pattern === text : text.search(pattern) >= 0));

export const concernsPrivacy = (text: string): boolean => TOPIC.test(text) || WIDER_TOPIC.test(text);

export function asksConsent(whole: string): boolean {
  const text = whole.slice(0, LONGEST_TEXT);
  if (TOPIC.test(text) && REQUEST.test(text)) return true;
  return concernsPrivacy(text) && matches(text, patterns.DETECT_PATTERNS);
}

export type Meaning = "reject" | "settings" | "accept" | "acknowledge" | "never";

/** In the order in which they are tried: "accept only what is needed" is a refusal. */
const MEANINGS: [Meaning, Patterns][] = [
  ["never", patterns.BUTTON_NEVER_MATCH_PATTERNS],
  ["reject", patterns.REJECT_PATTERNS],
  ["settings", [...patterns.SETTINGS_PATTERNS, /^([ck]onfigur|param[eéè]tr|personnalis)/]],
  ["accept", patterns.ACCEPT_PATTERNS],
  ["acknowledge", patterns.ACKNOWLEDGE_PATTERNS],
];

export function meaningOf(label: string): Meaning | undefined {
  const plain = label
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\s,.-]|\.$/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  return MEANINGS.find(([, any]) => matches(plain, any))?.[0];
}
