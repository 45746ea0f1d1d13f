import type { Element } from "domhandler";
import { setOf } from "../../../../common/collections.js";
import type { AttributeTest } from "../../../../css/selectors/model.js";
import { wordsOf } from "../../attributes.js";
import { isHtml } from "../../parse/tree.js";

// https://html.spec.whatwg.org/multipage/semantics-other.html#case-sensitivity-of-selectors
const CASELESS =
  setOf(`accept accept-charset align alink axis bgcolor charset checked clear codetype color compact declare
  defer dir direction disabled enctype face frame hreflang http-equiv lang language link media method multiple nohref
  noresize noshade nowrap readonly rel rev rules scope scrolling selected shape target text type valign valuetype vlink`);

export function matchesAttribute(test: AttributeTest, element: Element): boolean {
  const name = test.name.toLowerCase();
  const given =
    element.attribs[
      isHtml(element) ? name : (Object.keys(element.attribs).find((key) => key.toLowerCase() === name) ?? name)
    ];
  if (given === undefined || test.operator === "") return given !== undefined;
  const folds = test.ignoresCase || (CASELESS.has(name) && isHtml(element));
  const actual = folds ? given.toLowerCase() : given;
  const wanted = folds ? test.value.toLowerCase() : test.value;
  switch (test.operator) {
    case "=":
      return actual === wanted;
    case "~":
      return wordsOf(actual).includes(wanted);
    case "|":
      return actual === wanted || actual.startsWith(`${wanted}-`);
    case "^":
      return wanted !== "" && actual.startsWith(wanted);
    case "$":
      return wanted !== "" && actual.endsWith(wanted);
    default:
      return wanted !== "" && actual.includes(wanted);
  }
}
