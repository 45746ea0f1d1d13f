import { face, fontProbes, page, roboto, style } from "./write.js";

/** A family for each request, with a face for each descriptor. */
const matching = (descriptors, requests) =>
  requests
    .map(
      (request, i) =>
        `<style>${descriptors.map((one, j) => face(`f${i}`, one, `r${i}-d${j}`)).join("")}</style><p style="font-family:f${i};${request}">x</p>`,
    )
    .join("");
const weights = (list) => list.map((weight) => `font-weight:${weight}`);
const sources = (list) =>
  list
    .map(
      (src, i) =>
        `<style>@font-face{font-family:f${i};src:${src.replaceAll("$", `f${i}`)}}</style><p style="font-family:f${i}">x</p>`,
    )
    .join("");

export default {
  "fonts: nearest weight": matching(
    weights([200, 450, 600, 900]),
    weights([100, 300, 400, 480, 500, 501, 700, "bolder", "lighter", 1000]),
  ),
  "fonts: ranges of weight": matching(
    weights(["100 300", "900 600", "bold 900", "500"]),
    weights([200, 350, 400, 550, 700]),
  ),
  "fonts: nearest style": matching(
    [
      "font-style:italic;font-weight:700",
      "font-style:oblique 5deg",
      "font-style:oblique 30deg 40deg",
      "font-style:oblique -10deg",
    ],
    ["normal", "italic", "oblique", "oblique 10deg", "oblique 18deg", "oblique 25deg", "oblique -30deg"].map(
      (slope) => `font-style:${slope}`,
    ),
  ),
  "fonts: italic beside oblique": matching(
    ["font-style:italic", "font-style:oblique", ""],
    ["font-style:italic", "font-style:oblique", ""],
  ),
  "fonts: width comes first": matching(
    ["font-stretch:condensed", "font-stretch:110% 130%;font-weight:700", "font-stretch:200%;font-style:italic"],
    ["", "font-stretch:101%", "font-stretch:50%;font-weight:700", "font-stretch:extra-expanded", "font-width:200%"],
  ),
  "fonts: relative weights": `<style>${[100, 300, 400, 700, 900].map((weight) => face("a", `font-weight:${weight}`, weight)).join("")}body{font-family:a;font-weight:300}</style><h1><b>x</b></h1><div style="display:flex"><b>x</b></div>`,
  "fonts: the shorthand": fontProbes(
    [
      "1em $",
      "$",
      "italic small-caps bold condensed 1em/2 $,serif",
      "bold $",
      "0/0 $",
      "12 $",
      "1em/normal '$'",
      "normal normal normal 14px/1 $",
      "1em $,",
      "1em inherit,$",
      "calc(1em + 1px) $",
      "1em $;font:menu",
      "1em $;font:inherit",
      "var(--none,1em) $",
      "400 1em nope one,$",
    ].map((value) => `<p style="font:${value}">x</p>`),
  ),
  "fonts: names of families": `<style>${face(`"Two Words"`, "", "a")}${face("ÜBER", "", "b")}${face(`"serif"`, "", "c")}${face("x,y", "", "d")}${face(`"Arial"`, "", "e")}${face("a\\ b", "", "f")}${face(`"3d"`, "", "g")}</style>
    <p style="font-family:two   words">x<p style="font-family:über">x<p style="font-family:serif">x<p style="font-family:x">x<p style="font-family:arial">x<p style="font-family:'A B'">x<p style="font-family:3d">x`,
  "fonts: installed families come first": fontProbes(
    [
      "-apple-system,BlinkMacSystemFont,'Segoe UI',$",
      "system-ui,$",
      "Arial,$",
      "sans-serif,$",
      "'Helvetica Neue',$",
      "ui-sans-serif,$",
      "Helvetica,$",
      "ui-monospace,Menlo,$",
      "emoji,$",
    ].map((families) => `<p style="font-family:${families}">x</p>`),
  ),
  "fonts: formats and technologies": sources([
    `url($.eot),url($.woff2)`,
    `url($.eot?x),url($.woff2)`,
    `url($.svg) format("svg"),url($.ttf) format(truetype)`,
    `url($-v.woff2) format("woff2-variations"),url($.woff2)`,
    `url($-v.woff2) format("woff2 supports variations"),url($.woff2)`,
    `url($-v.woff2) format(woff2) tech(variations),url($.woff2)`,
    `url($-c.woff2) tech(color-svg),url($.woff2)`,
    `local("Nope"),local(Nope Bold),url($.woff2)`,
    `url($-1.woff2) format("woff2","woff"),url($.woff2)`,
    `nonsense,url($.woff2)`,
    `url($.woff2);src:url($.eot) format("eot")`,
    `url($.woff2),`,
    `url($-1.woff2) url($-2.woff2)`,
    `url($.otf) format("OpenType")`,
    `url($.ttf) format("ttf"),url($.woff)`,
    `url(data:font/woff2;base64,AAAA),url($.woff2)`,
    `url($.woff2);src:local(Nope)`,
    `url(""),url($.woff2)`,
  ]),
  "fonts: a file that is no font": {
    html: `${sources([`url(bad.woff2),url($.woff2)`, `url({other}/foreign.woff2),url($.woff2)`])}<style>${face("gone")}${face("next")}</style><p style="font-family:gone,next">x`,
    files: { "bad.woff2": "<!doctype html>", "gone.woff2": { status: 404 } },
  },
  "fonts: spellings of unicode-range": [
    "U+4??",
    "u+0436",
    "U+0-7F,U+430-44F",
    "U+500-400",
    "U+1e00-1eff",
    "U+0-10FFFF",
    "U+400 - 4FF",
    "U+??????",
    "U+1F600",
    "U+43-6",
    "nope",
  ]
    .map((range, i) => `<style>${face(`f${i}`, `unicode-range:${range}`)}</style><p style="font-family:f${i}">ж😀</p>`)
    .join(""),
  "fonts: the face with a space sets the line": `<style>${face("a", "unicode-range:U+0-FF", "latin")}${face("a", "unicode-range:U+400-4FF", "cyrillic")}${face("b", "unicode-range:U+41-5A")}${face("c")}</style><p style="font-family:a">ж<p style="font-family:b,c">A`,
  "fonts: a missing glyph goes on to the next family": {
    html: `<style>${[..."abcdefgh"].map((name) => face(name)).join("")}${face("i", "", "i1")}${face("i", "", "i2")}${face("j", "", "j1")}${face("j", "", "j2")}</style>
      <p style="font-family:a,b">ж<p style="font-family:c,d">é<p style="font-family:e,f">ж<p style="font-family:Arial,g">&#xf101;<p style="font-family:serif,h">漢<p style="font-family:i">x<p style="font-family:j">ж`,
    files: { "e.woff2": roboto("cyrillic", "woff"), "b.woff2": roboto("cyrillic"), "j1.woff2": roboto("cyrillic") },
  },
  "fonts: transformed text": ["uppercase", "lowercase", "capitalize", "none"]
    .map(
      (transform, i) =>
        `<style>${face(`f${i}`, "unicode-range:U+41-5A", `upper${i}`)}${face(`f${i}`, "unicode-range:U+61-7A", `lower${i}`)}</style><p style="font-family:f${i};text-transform:${transform}">ab</p>`,
    )
    .join(""),
  "fonts: boxes with no text": fontProbes([
    `<p style="font-family:$"></p>`,
    `<p style="font-family:$"> </p>`,
    `<i style="font-family:$"></i>`,
    `x<i style="font-family:$"></i>`,
    `<i style="font-family:$;display:inline-block"></i>`,
    `<p style="font-family:$"><img src=a.png></p>`,
    `<p style="font-family:$"><br></p>`,
    `<div style="font-family:$"><p style="font-family:serif">x</p></div>`,
    `<p style="font-family:$"><b style="font-family:serif">x</b></p>`,
    `<p style="font-family:$"><b style="font-family:serif;float:left">x</b></p>`,
    `<p style="font-family:$"><b style="font-family:serif;position:absolute">x</b></p>`,
    `<p style="font-family:$;display:grid"><b style="font-family:serif">x</b></p>`,
    `<p style="font-family:$">&nbsp;</p>`,
    `<p style="font-family:$;font-size:0">x</p>`,
    `<p style="font-family:$;visibility:hidden">x</p>`,
    `<img style="font-family:$" src=a.png alt=x>`,
    `<a style="font-family:$"><p style="font-family:serif">x</p></a>`,
    `<p style="font-family:$;display:contents">x</p>`,
    `<table style="font-family:$"><td></table>`,
    `<p style="font-family:$" contenteditable></p>`,
    `<p style="font-family:$"><i style="font-family:serif"></i></p>`,
    `<div style="display:flex"><i style="font-family:$"></i></div>`,
    `<details style="font-family:$"></details>`,
    `<hr style="font-family:$">`,
  ]),
  "fonts: controls": fontProbes(
    [
      `<input @>`,
      `<input @ type=checkbox>`,
      `<input @ type=submit>`,
      `<input @ type=button>`,
      `<input @ type=range>`,
      `<input @ type=file>`,
      `<input @ type=date>`,
      `<input @ type=color>`,
      `<input @ type=password value=x>`,
      `<textarea @></textarea>`,
      `<select @></select>`,
      `<select><option @>x</select>`,
      `<select><option>x<option @>y</select>`,
      `<select size=3><option @>x</select>`,
      `<select size=3><optgroup @ label=x></optgroup></select>`,
      `<button @></button>`,
      `<progress @></progress>`,
      `<img @ alt=x>`,
      `<img @ alt=x src=gone.png>`,
      `<canvas @>x</canvas>`,
      `<video @>x</video>`,
      `<iframe @>x</iframe>`,
      `<fieldset @></fieldset>`,
      `<style>.$::placeholder{font-family:$}</style><input class=$ placeholder=x>`,
      `<style>.$::placeholder{font-family:$}</style><input class=$ placeholder=x value=y>`,
      `<style>.$::file-selector-button{font-family:$}</style><input class=$ type=file>`,
    ].map((markup) => markup.replace("@", `style="font-family:$"`)),
  ),
  "fonts: generated content and markers": fontProbes(
    [
      `::before{content:"";@}`,
      `::before{content:"";display:block;@}`,
      `::after{content:counter(a);display:block;@}`,
      `::before{content:attr(id);display:block;@}`,
      `::before{content:url(a.png);display:block;@}`,
      `::before{@}`,
      `::first-letter{@}`,
      `::first-line{@}`,
      `::marker{@}`,
      `{list-style:none} .$::marker{@}`,
      `{list-style:decimal} .$::marker{@}`,
      `{list-style:url(a.png)} .$::marker{@}`,
      `::selection{@}`,
      `::after{content:"x";display:none;@}`,
      `::after{content:" ";display:table;@}`,
      `::after{content:"x";position:absolute;@}`,
    ].map((rule) => `<style>.$${rule.replace("@", "font-family:$")}</style><li class=$>x</li>`),
  ),
  "fonts: in SVG, MathML and the font element": fontProbes([
    `<svg><text font-family="$">x</text></svg>`,
    `<svg font-family="$"><rect/></svg>`,
    `<svg font-family="$"><title>x</title>x</svg>`,
    `<svg><defs><text font-family="$">x</text></defs></svg>`,
    `<svg><text font-family="$"></text></svg>`,
    `<font face="nope, $">x</font>`,
    `<math style="font-family:$"><mi>x</mi></math>`,
    `<div style="font-family:$;display:flex"><math><mi>x</mi></math></div>`,
    `<div style="font-family:$;display:flex"><pre>x</pre><kbd>x</kbd></div>`,
  ]),
  "fonts: where a face may be defined": `<style>@media print{${face("a")}} @supports (top:0){${face("b")}} @layer x{${face("c", "", "layered")}} ${face("d", "", "plain")} @layer y{${face("d", "", "weaker")}} p{${face("e")}} @container (width>0){${face("g")}}</style>
    <div><template shadowrootmode=open><style>${face("f")}</style><p style="font-family:f">x</p><p style="font-family:b">x</p></template></div>${[..."acdeg"].map((name) => `<p style="font-family:${name}">x</p>`).join("")}`,
  "fonts: tables in quirks mode": page(
    `${style(`${face("a", "", "regular")}${face("a", "font-weight:700", "bold")} body{font:bold 1em a}`)}<table><td>x</table>`,
  ),
  "fonts: display optional and swap":
    matching(["font-display:optional"], [""]) +
    `<style>${face("s", "font-display:swap")}${face("t")}</style><p style="font-family:s,t">x`,
};
