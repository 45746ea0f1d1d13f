// Loads the faces that drawn text needs. Each character goes down its list of families until a face has it.

import { groupBy, remember } from "../../../../common/collections.js";
import { type FontFace, fontFaceOf, type Range } from "../../../../css/font-face.js";
import { GENERIC } from "../../../../css/fonts.js";
import type { Rule } from "../../../../css/parse.js";
import type { HttpResponse } from "../../../../model/http.js";
import { fontFormatOf } from "../../../response.js";
import type { Boxes } from "../boxes.js";
import type { Cascade } from "../cascade/cascade.js";
import type { RuleSet } from "../cascade/rule-set.js";
import { wantedFrom } from "../request.js";
import { bestFaces } from "./choose.js";
import { glyphsOf } from "./glyphs.js";
import { type Font, type FontUse, fontUsesOf } from "./uses.js";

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

function charactersOf(texts: string[]): number[] {
  const latin = new Uint8Array(256);
  const codes = new Set<number>();
  for (const text of texts)
    for (let at = 0, end = text.trimEnd().length || text.length; at < end; at++) {
      const code = text.codePointAt(at) as number;
      if (code < 256) latin[code === 10 || code === 9 ? SPACE : code] = 1;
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

  const started = new Set<Face>();

  async function loadFace(face: Face, offset: number): Promise<HttpResponse | undefined> {
    const { family, sources, sheet } = face;
    started.add(face);
    for (const href of sources) {
      const request = wantedFrom(frame, top.sheets[sheet] ?? {}, href, offset);
      const loaded = await frame.load({
        ...request,
        type: "font",
        priority: "highest",
        via: `@font-face { ${family} }`,
      });
      if (loaded && fontFormatOf(loaded.response)) return loaded.response;
    }
    return undefined;
  }

  /** Undefined stands for an installed font. */
  function chainOf(font: Font): (Face | undefined)[] {
    return [...new Set(font.families)].flatMap((name): (Face | undefined)[] => {
      const family = families.get(name);
      cascade.effort.spend(family?.length ?? 0);
      return family ? bestFaces(family, font) : INSTALLED.has(name) ? [undefined] : [];
    });
  }

  async function loadForText({ texts, offset }: FontUse, chain: (Face | undefined)[]): Promise<unknown> {
    const faces = chain.filter((face) => face !== undefined);
    if (faces.length === 0) return undefined;
    if (faces.length === 1 && chain[0] && !chain[0].characters) return loadFace(chain[0], offset);
    let waiting = charactersOf(texts);
    const loads: Promise<unknown>[] = [];
    for (const [index, face] of chain.entries()) {
      const ranges = face ? face.characters : INSTALLED_GLYPHS;
      cascade.effort.spend(waiting.length * (ranges?.length ?? 1));
      let drawn = waiting.filter((code) => covers(ranges, code));
      if (face && drawn.length > 0) {
        const loading = loadFace(face, offset);
        cascade.effort.spend(drawn.length * chain.length);
        // The file is opened only if a later face would take what it lacks.
        if (chain.slice(index + 1).some((next) => next && drawn.some((code) => covers(next.characters, code)))) {
          const file = await loading;
          drawn = drawn.filter((code) => file && (code === SPACE || covers(glyphsOf(file), code)));
        } else loads.push(loading);
      }
      const done = new Set(drawn);
      waiting = waiting.filter((code) => !done.has(code));
    }
    return Promise.all(loads);
  }

  /** The first face with a space sets the height of a line. Chromium makes do with another of its family, if it has one. */
  async function loadForLine({ offset }: FontUse, chain: (Face | undefined)[], inHand: Set<Face>): Promise<void> {
    for (const face of chain.filter((one) => covers(one?.characters, SPACE))) {
      if (!face || chain.some((other) => other !== face && other?.family === face.family && inHand.has(other))) return;
      if (await loadFace(face, offset)) return;
    }
  }

  const uses = fontUsesOf(cascade, boxes).map((use) => ({ use, chain: chainOf(use) }));
  const forText = uses.map(({ use, chain }) => loadForText(use, chain));
  // Those that are asked for before any font has arrived.
  const inHand = new Set(started);
  return Promise.all([...forText, ...uses.map(({ use, chain }) => loadForLine(use, chain, inHand))]);
}
