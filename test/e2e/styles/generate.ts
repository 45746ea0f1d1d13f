// Random pages of markup and CSS. Every declaration names a file of its own, so the server's log shows which won.
import fc from "fast-check";

const TAGS = "div div div p span span b em a section ul li h2 button label details summary code dialog x-y".split(" ");
const CLASSES = ["a", "b", "c", "d"];
const TEXTS = ["x", "Text", "ж", "a ж", " ", ""];
const ATTRIBUTES = [
  "hidden",
  "open",
  "title=one",
  `title="one two"`,
  "lang=de",
  "dir=rtl",
  "slot=s",
  "part=p",
  "href=#",
];
const STATES = [
  "first-child",
  "last-child",
  "only-child",
  "nth-child(2n)",
  "nth-last-of-type(1)",
  "empty",
  "hover",
  "link",
  "root",
  "lang(de)",
  "dir(rtl)",
];
const CONDITIONS = [
  "@media (min-width:600px)",
  "@media (max-width:600px)",
  "@media screen",
  "@media print",
  "@supports (display:grid)",
  "@supports not (top:0)",
  "@layer one",
  "@layer two",
  "@layer one.inner",
  "@layer",
  "@container style(--on:1)",
];
const DISPLAYS = [
  "none",
  "none",
  "block",
  "inline",
  "flex",
  "contents",
  "inline-block",
  "list-item",
  "grid",
  "revert",
  "inherit",
  "-ms-grid",
];
const FAMILIES = ["f", "g", "h", "f,g", "nope,h", "serif", "inherit", "var(--font,g)"];
const FACES = [
  ["f", "font-weight:400"],
  ["f", "font-weight:700"],
  ["f", "font-style:italic"],
  ["f", "font-weight:100 300"],
  ["g", "unicode-range:U+0-FF"],
  ["g", "unicode-range:U+400-4FF"],
  ["g", "font-weight:900"],
  ["h", "font-weight:500"],
  ["h", "font-stretch:75%"],
  ["h", "font-weight:600;font-style:italic"],
]
  .map(([family, more], i) => `@font-face{font-family:${family};src:url(${family}${i}.woff2);${more}}`)
  .join("");

function pageFrom(numbers: Iterator<number>) {
  const below = (limit) => numbers.next().value % limit;
  const pick = (list) => list[below(list.length)];
  const oneIn = (odds) => below(odds) === 0;
  const some = (least, most, make, joiner = "") =>
    Array.from({ length: least + below(most - least + 1) }, make).join(joiner);
  const any = (...makers) => pick(makers)();
  let files = 0;
  const url = () => `url(${files++}.png)`;

  const simple = (depth) =>
    depth > 0 && oneIn(4)
      ? any(
          () => `:${pick(["is", "where", "not"])}(${some(1, 2, () => complex(depth - 1), ",")})`,
          () => `:has(${pick(["", ">", "+", "~"])}${complex(0)})`,
          () => `:nth-child(odd of ${compound(0)})`,
        )
      : oneIn(3)
        ? pick([`:${pick(STATES)}`, `#i${below(4)}`, "[title]", "[title~=two]", "[open]"])
        : `.${pick(CLASSES)}`;
  const compound = (depth) => (oneIn(3) ? pick([...TAGS, "*"]) + some(0, 1, () => simple(depth)) : simple(depth));
  const complex = (depth) =>
    some(0, oneIn(3) ? 2 : 1, () => compound(depth) + pick([" ", " ", ">", "+", "~"])) + compound(depth);

  const declaration = () =>
    any(
      () => `background:${url()}`,
      () => `background-image:${url()}`,
      () => `background-image:${pick([url(), "none", "revert-layer", "var(--x)", `var(--y,${url()})`])}`,
      () => `${pick(["mask-image", "list-style-image", "border-image"])}:${url()}`,
      () => `--${pick(["x", "y"])}:${pick([url(), url(), "var(--x)", "var(--y)", "initial"])}`,
      () => `display:${pick(DISPLAYS)}`,
      () => `font-family:${pick(FAMILIES)}`,
      () => `font:${pick(["", "bold ", "italic 300 ", "condensed "])}1em ${pick(["f", "g", "h"])}`,
      () =>
        pick([
          "font-weight:bolder",
          "font-weight:lighter",
          "font-weight:600",
          "font-style:italic",
          "--font:h",
          "--on:1",
        ]),
      () =>
        pick([
          "background:red",
          "border:0",
          "float:left",
          "position:absolute",
          "list-style:none",
          "content-visibility:hidden",
          "all:unset",
        ]),
    ) + (oneIn(8) ? "!important" : "");
  const declarations = () => some(1, 3, declaration, ";");

  const rule = (depth, inShadow) => {
    const inner = () => some(1, 3, () => rule(depth - 1, inShadow));
    if (depth > 0 && oneIn(5)) return `${pick(CONDITIONS)}{${inner()}}`;
    if (depth > 0 && oneIn(12)) return `@scope (${compound(0)})${oneIn(2) ? ` to (${compound(0)})` : ""}{${inner()}}`;
    if (oneIn(7))
      return `${complex(1)}::${pick(["before", "after"])}{content:${pick([`"x"`, `""`, `"ж"`, "none", url()])};${declarations()}}`;
    if (oneIn(inShadow ? 3 : 20))
      return `${inShadow ? pick([":host", `:host(${simple(0)})`, `::slotted(${compound(0)})`, `:host>${compound(0)}`]) : "::part(p)"}{${declarations()}}`;
    const nested =
      depth > 0 && oneIn(5) ? `${pick(["", ">", `&.${pick(CLASSES)},`, ".a &,"])}${complex(0)}{${declarations()}}` : "";
    return `${some(1, 2, () => complex(1), ",")}{${declarations()};${nested}}`;
  };

  const element = (depth, inShadow) => {
    if (oneIn(4)) return pick(TEXTS);
    if (inShadow && oneIn(3)) return `<slot${oneIn(3) ? " name=s" : ""}>${pick(TEXTS)}</slot>`;
    const attributes = [
      `class="${some(0, 2, () => pick(CLASSES), " ")}"`,
      oneIn(6) && `id=i${below(4)}`,
      oneIn(4) && pick(ATTRIBUTES),
      oneIn(8) && `style="${declarations()}"`,
    ]
      .filter(Boolean)
      .join(" ");
    if (oneIn(12)) return `<img ${attributes} loading=lazy width=9 height=9 src=${files++}.png>`;
    const isHost = depth > 0 && oneIn(10);
    // The parser takes a link inside a link apart.
    const tag = isHost ? "div" : pick(TAGS.filter((name) => name !== "a" || depth === 0));
    const shadow = isHost
      ? `<template shadowrootmode=open><style>${some(1, 4, () => rule(1, true))}</style>${some(1, 3, () => element(depth - 1, true))}</template>`
      : "";
    return `<${tag} ${attributes}>${shadow}${depth > 0 ? some(1, 3, () => element(depth - 1, inShadow)) : pick(TEXTS)}</${tag}>`;
  };

  return `<style>${FACES}${some(10, 30, () => rule(2, false), "\n")}</style>${some(3, 6, () => element(3, false), "\n")}`;
}

export function generatePages(count, seed) {
  const streams = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: count });
  return Object.fromEntries(streams.map((numbers, i) => [`page ${i} of seed ${seed}`, pageFrom(numbers)]));
}
