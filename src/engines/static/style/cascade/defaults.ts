// The browser's own styles, and those that attributes stand for, as far as they bear on what is loaded.
import type { Element } from "domhandler";
import { remember, setOf } from "../../../../common/collections.js";
import { parseStylesheet } from "../../../../css/parse.js";
import { keyword } from "../../attributes.js";
import { isHtml, isSvg } from "../../parse/tree.js";
import { DEFAULTS_LAYER } from "./entry.js";
import { RuleSet } from "./rule-set.js";

const STANDARD = `@namespace "http://www.w3.org/1999/xhtml";
area, base, basefont, datalist, head, link, meta, noembed, noframes, param, rp, script, style, template, title,
dialog:not([open]) { display: none }
input:is([type=hidden]), audio:not([controls]) { display: none !important }
address, article, aside, blockquote, body, center, dd, details, dialog, dir, div, dl, dt, fieldset, figcaption, figure,
footer, form, frame, frameset, h1, h2, h3, h4, h5, h6, header, hgroup, hr, html, legend, listing, main, menu, nav, ol,
optgroup, option, p, plaintext, pre, search, section, summary, ul, xmp, details::details-content { display: block }
li, details > summary:first-of-type { display: list-item }
details:not([open])::details-content { content-visibility: hidden }
slot { display: contents }
table { display: table }
caption, td, th { display: table-cell }
thead, tbody, tfoot, tr { display: table-row }
col, colgroup { display: table-column }
button, input, marquee, meter, progress, select, textarea { display: inline-block }
dialog { position: absolute }
button, input, select, textarea { font: 1em system-ui; text-transform: none }
code, kbd, listing, plaintext, pre, samp, tt, xmp { font-family: monospace }
address, cite, dfn, em, i, var { font-style: italic }
b, strong { font-weight: bolder }
h1, h2, h3, h4, h5, h6, optgroup, th { font-weight: bold }
option { font-weight: normal }
ol { list-style-type: decimal }
dir, menu, ul, details > summary:first-of-type { list-style-type: disc }
li::marker { text-transform: none }
q::before { content: open-quote }
q::after { content: close-quote }
*|math { font-family: math; font-style: normal; font-weight: normal }`;

const QUIRKS = "table { font-weight: normal; font-style: normal }";

const made = new Map<boolean, RuleSet>();

export const defaultRules = (quirks: boolean): RuleSet =>
  remember(made, quirks, () => {
    const sheet = parseStylesheet(quirks ? STANDARD + QUIRKS : STANDARD);
    return new RuleSet([{ sheet, imports: new Map() }], undefined, DEFAULTS_LAYER);
  });

const TAKES_BACKGROUND = setOf("body table thead tbody tfoot tr td th col colgroup");
const TAKES_SIZE = setOf("img iframe embed object video table td th");
const SVG_PROPERTIES = setOf(`display font-family font-stretch font-style font-weight cursor mask filter clip-path fill
  stroke marker-start marker-mid marker-end`);

const quoted = (text: string): string =>
  `"${text.replace(/["\\\n\r\f]/g, (found) => `\\${found.charCodeAt(0).toString(16)} `)}"`;

function htmlHint(element: Element, attribute: string, value: string): string | undefined {
  const { name } = element;
  switch (attribute) {
    case "hidden":
      if (name === "embed") return undefined;
      return keyword(element, "hidden") === "until-found" ? "content-visibility:hidden" : "display:none";
    case "popover":
      return name === "dialog" && "open" in element.attribs ? undefined : "display:none";
    case "background":
      return TAKES_BACKGROUND.has(name) ? `background-image:url(${quoted(value.trim())})` : undefined;
    case "face":
      return name === "font" ? `font-family:${value}` : undefined;
    case "width":
    case "height": {
      const [, number, percent] = (TAKES_SIZE.has(name) && /^\s*(\d+(?:\.\d+)?)(%)?/.exec(value)) || [];
      return number && `${attribute}:${number}${percent ?? "px"}`;
    }
    default:
      return undefined;
  }
}

/** The declarations that an element's attributes stand for, each as text. */
export function hintsOf(element: Element): string[] {
  const hints: string[] = [];
  for (const attribute in element.attribs) {
    const value = element.attribs[attribute] as string;
    const hint = isHtml(element)
      ? htmlHint(element, attribute, value)
      : isSvg(element) && SVG_PROPERTIES.has(attribute) && `${attribute}:${value}`;
    if (hint) hints.push(hint);
  }
  return hints;
}
