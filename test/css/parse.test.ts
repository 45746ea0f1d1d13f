import fc from "fast-check";
import { expect, test } from "vitest";
import { countCss } from "../../src/css/counts.js";
import { parseDeclarations, parseStylesheet } from "../../src/css/parse.js";
import { parseValues, stringify } from "../../src/css/values.js";
import { soup } from "./soup.js";

const declared = (text) =>
  parseStylesheet(text).declarations.map(
    ({ rule, property, value, important }) => `${rule.prelude.trim()}|${property}|${value}${important ? "|!" : ""}`,
  );

test.each([
  ["a{B:c;--D: e }", ["a|b|c", "a|--D|e"]],
  ["a{b:c!/**/IMPORTANT/**/;d:e!nope;f:!important}", ["a|b|c|!"]],
  [`a{b:"};";c:url(};/*);d:(;})}e{f:g}`, [`a|b|"};"`, "a|c|url(};/*)", "e|f|g"]],
  [`a{b:"open\n;c:url(x y;z);d:e}`, ["a|d|e"]],
  ["a{--b:{c:d};--e:;f:g{h:i}}", ["a|--b|{c:d}", "a|--e|", "f:g|h|i"]],
  ["a{*zoom:1;b\\63:d\\;;1x:y}", ["a|bc|d\\;"]],
  ["<!-- a{b:c} --> @nope{d{e:f}} @nope; g{h:i", ["a|b|c", "g|h|i"]],
  ["a{b:c};d{e:f}}g{h:i}j{k:l}", ["a|b|c", "j|k|l"]],
  ["@media x{a:b;c{d:e}f{g:h}}", ["f|g|h"]],
  ["a{@media x{b:c}}/* open", ["x|b|c"]],
])("reads %j", (text, expected) => expect(declared(text)).toEqual(expected));

const name = fc.stringMatching(/^[a-z][a-z-]{0,5}$/);
const value = fc.constantFrom("1px", `"a;}"`, "url(a;b)", `url("a)")`, "f(g(;),[\\]])", "a\\{b", "a , b");
const blank = fc.constantFrom("", " ", "\r\n\t", "/**/", " /*};*/ ");

test("whitespace and comments between the parts change nothing", () => {
  const rule = fc.tuple(name, fc.array(fc.tuple(name, value, fc.boolean())));
  fc.assert(
    fc.property(fc.array(rule), fc.infiniteStream(blank), (rules, blanks) => {
      const parts = rules.flatMap(([selector, declarations]) => [
        ...[selector, "{"],
        ...declarations.flatMap(([property, text, strong]) => [
          property,
          ":",
          text,
          ...(strong ? ["!", "important"] : []),
          ";",
        ]),
        "}",
      ]);
      expect(declared(parts.map((part) => blanks.next().value + part).join(""))).toEqual(
        rules.flatMap(([selector, declarations]) =>
          declarations.map(([property, text, strong]) => `${selector}|${property}|${text}${strong ? "|!" : ""}`),
        ),
      );
    }),
  );
});

test("on any text, a value that is kept has balanced brackets by the tokenizer's account, and reads the same alone", () => {
  fc.assert(
    fc.property(soup, (text) => {
      const sheet = parseStylesheet(`a{${text}`);
      expect(countCss([sheet]).declarations).toBe(sheet.declarations.length);
      for (const { value } of sheet.declarations) {
        expect(parseValues(value).filter(({ type }) => type === "bad")).toEqual([]);
        expect(parseDeclarations(`--x:${value}`).map((again) => again.value)).toEqual([value]);
      }
    }),
  );
});

test("values are written back as they were read", () => {
  fc.assert(fc.property(value, (text) => void expect(stringify(parseValues(text))).toBe(text)));
});

test("counts rules, selectors, declarations, and distinct colours and sizes", () => {
  const sheet = parseStylesheet(`a,b:is(c,d){color:#FFF;background:white url(red)!important;font:0.5em/1 red}
    @media x{e{font-size:.5EM;f{border:1px solid rgb(0 0 0);font-size:inherit}}}`);
  expect(countCss([sheet, sheet])).toEqual({
    rules: 3,
    selectors: 4,
    declarations: 6,
    important: 1,
    colors: 2,
    fontSizes: 1,
  });
});
