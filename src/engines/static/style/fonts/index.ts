// Loads the faces that drawn text needs. Each character goes down its list of families until a face has it.
import { type FontFace, fontFaceOf, type Range } from "../../../../css/font-face.js";
import { GENERIC } from "../../../../css/fonts.js";
import type { Rule } from "../../../../css/parse.js";
import { groupBy, remember } from "../../../../model/collections.js";
import type { HttpResponse } from "../../../../model/http.js";
import type { Boxes } from "../boxes.js";
import type { Cascade } from "../cascade/cascade.js";
import type { RuleSet } from "../cascade/rule-set.js";
import { wantedFrom } from "../request.js";
import { bestFaces } from "./choose.js";
import { glyphsOf, isFontFile } from "./glyphs.js";
import { type FontUse, fontUsesOf } from "./uses.js";

interface Face extends FontFace {
  sheet: number;
}

/** The families that every system has, or has a stand-in for. */
const INSTALLED = new Set([GENERIC, "arial", "helvetica", "times", "times new roman", "courier", "courier new"]);
/** What those can be trusted to have: Latin, Greek, Cyrillic, Hebrew, and common signs. */
const INSTALLED_GLYPHS: Range[] = [
  [0, 0x5ff],
  [0x1e00, 0x22ff],
];
const SPACE = 32;
const UNDRAWN = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u;

const parsed = new WeakMap<Rule, FontFace | null>();

const familiesIn = (rules: RuleSet): Map<string, Face[]> =>
  groupBy(
    rules.definitions("font-face").flatMap(({ rule, declarations, sheet }) => {
      const face = remember(parsed, rule, () => fontFaceOf(declarations) ?? null);
      return face ? { ...face, sheet } : [];
    }),
    ({ family }) => family,
  );

const covers = (ranges: Range[] | undefined, code: number): boolean =>
  ranges?.some(([first, last]) => code >= first && code <= last) ?? true;

/** A space is always among them: the first face that has one sets the height of the line. */
function charactersOf(texts: string[]): number[] {
  const latin = new Uint8Array(256);
  const codes = new Set([SPACE]);
  for (const text of texts)
    for (let at = 0; at < text.length; at++) {
      const code = text.codePointAt(at) as number;
      if (code < 256) latin[code] = 1;
      else codes.add(code);
      if (code > 0xffff) at++;
    }
  for (const [code, isSeen] of latin.entries()) if (isSeen) codes.add(code);
  return [...codes].filter((code) => !UNDRAWN.test(String.fromCodePoint(code)));
}

export async function loadFonts(cascade: Cascade, boxes: Boxes): Promise<unknown> {
  const { frame, top } = cascade;
  const families = top.rules.derive(familiesIn);
  if (families.size === 0) return undefined;

  async function loadFace({ family, sources, sheet }: Face, offset: number): Promise<HttpResponse | undefined> {
    for (const href of sources) {
      const request = wantedFrom(frame, top.sheets[sheet] ?? {}, href, offset);
      const loaded = await frame.load({
        ...request,
        type: "font",
        priority: "highest",
        via: `@font-face { ${family} }`,
      });
      if (loaded && isFontFile(loaded.response)) return loaded.response;
    }
    return undefined;
  }

  async function loadFor(use: FontUse): Promise<void> {
    // Undefined stands for an installed font.
    const chain = [...new Set(use.families)].flatMap((name): (Face | undefined)[] => {
      const family = families.get(name);
      cascade.effort.spend(family?.length ?? 0);
      return family ? bestFaces(family, use) : INSTALLED.has(name) ? [undefined] : [];
    });
    while (chain.length > 0 && chain.at(-1) === undefined) chain.pop();
    if (chain.length === 0) return;
    let waiting = chain.length === 1 && !chain[0]?.characters ? [SPACE] : charactersOf(use.texts);
    const loads: Promise<unknown>[] = [];
    for (const [index, face] of chain.entries()) {
      const ranges = face ? face.characters : INSTALLED_GLYPHS;
      cascade.effort.spend(waiting.length * (ranges?.length ?? 1));
      const offered = waiting.filter((code) => covers(ranges, code));
      if (offered.length === 0) continue;
      let drawn = offered;
      if (face) {
        const loading = loadFace(face, use.offset);
        const later = chain.slice(index + 1);
        // The file is opened only if a later face would take what it lacks.
        if (later.some((next) => next && offered.some((code) => covers(next.characters, code)))) {
          const file = await loading;
          drawn = offered.filter((code) => file && (code === SPACE || covers(glyphsOf(file), code)));
        } else loads.push(loading);
      }
      const done = new Set(drawn);
      waiting = waiting.filter((code) => !done.has(code));
    }
    await Promise.all(loads);
  }

  return Promise.all(fontUsesOf(cascade, boxes).map(loadFor));
}
