import { both, css, overriding, paragraphs, probes, selectors, style } from "./write.js";

const shadow = (inner, light = "", attributes = "") =>
  `<div ${attributes}><template shadowrootmode="open">${inner}</template>${light}</div>`;

export default {
  "layers: importance and nesting": probes([
    `@layer a{.\${=>$-a!important}} @layer b{.\${=>$-b!important}} .\${=>$-plain!important}`,
    `@layer c{.\${=>$-outer} @layer d{p.\${=>$-inner}}}`,
    `@layer e.f{p.\${=>$-f}} @layer e.g{.\${=>$-g}} @layer e{@layer f{p.\${=>$-again}}}`,
    `@media print{@layer i;} @layer h{p.\${=>$-h}} @layer i{.\${=>$-i}}`,
    `@layer{p.\${=>$-1}} @layer{.\${=>$-2}}`,
    `@layer j,k{.\${=>$}}`,
    `.\${@layer l{=>$-nested} } @layer m{:where(.$){=>$-m}}`,
  ]),
  "keywords: inherit, initial, revert and all": probes([
    `@layer a{.\${=>$}} .\${background:revert-layer}`,
    `@layer a{.\${=>$}} .\${background:revert}`,
    `.\${=>$;all:unset}`,
    `.\${all:initial;=>$}`,
    `.\${=>$;display:none;display:revert}`,
    `.\${=>$;background:inherit}`,
    `.\${=>$;background:inherit red}`,
    `@layer a{.\${--x:url($.png)}} .\${--x:revert-layer;background:var(--x)}`,
  ]),
  "nesting: forms and specificity":
    style(`.a,#none{.b{=>nested}} .a .b.b{=>flat} .c{.a &{=>after} +.d{=>sibling} >&{=>never}} .e{p&{=>tag} &p{=>invalid}}
      .f{=>early;&{=>middle} =>late} .g{&::before{content:"";=>pseudo}} .h::before{content:"";&{=>no}} .h{&-x{=>sass}} & .i{=>top} .j{:not(&){.k{=>not}} p:hover{color:red} =>past}`) +
    `<div class=a>${paragraphs([..."bcdefghijk", "h-x"])}</div>`,
  "scope: roots, limits and nearness":
    style(`@scope (.a) to (.stop){.x{=>in} .y{=>limit} .stop{=>edge} :scope{=>root} .a{=>self}} @scope (.dark){.z{=>dark}} @scope (.light){.z{=>light}} .z{=>unscoped}
      @scope (.a){@scope (.dark){>.light{=>inner}}} @scope (.b){=>bare}`) +
    `<div class=a><p class=x>x<div class=stop><p class=y>x</div><div class=dark><div class=light><div class=dark><p class=z>x</div></div></div></div><p class=b>x</p>` +
    `<div>${style("@scope{.m{=>implicit} .n{=>outside}}")}<p class=m>x</div><p class=n>x`,
  "selectors: structure": selectors(
    [
      "$:nth-child(-n + 2)",
      "$:nth-last-child(odd of .a)",
      "$:nth-of-type(2)",
      "$:only-of-type",
      "$:empty",
      "$:has(+ i ~ b)",
      "$:has(> u, s)",
      ".a ~ $",
      ":root > * > * > $",
      "$:not(.a, i)",
      "$:last-child",
      "$:-webkit-any(b,i)",
      "$:nth-child(+3)",
      "$:not(:has(*))",
    ],
    `<div data-n=top><b class=a data-n=a> </b><i data-n=b><!-- --></i><i class=a data-n=c><u data-n=d>x</u></i><b data-n=e>x</b></div>`,
  ),
  "selectors: attributes": selectors(
    [
      "$[type=TEXT]",
      "$[title=AB]",
      "$[title=AB i]",
      "$[TITLE~=cd]",
      "$[lang|=en]",
      `$[title^=""]`,
      `$[title*="b c"]`,
      "$:lang(en)",
      "$:dir(rtl)",
      "$[viewBox]",
      "$[viewbox]",
      "$[*|title]",
      "$:any-link",
      "$:defined",
    ],
    `<input type=text title=ab data-n=a><p title="ab cd" lang=EN-gb dir=rtl data-n=b><a href data-n=c>x</a></p><svg viewBox="0 0 1 1" data-n=d></svg><x-y dir=auto data-n=e><b>שלום</b></x-y>`,
  ),
  "selectors: states of forms": selectors(
    [
      "checked",
      "default",
      "disabled",
      "enabled",
      "required",
      "optional",
      "invalid",
      "valid",
      "read-only",
      "placeholder-shown",
      "indeterminate",
      "in-range",
      "out-of-range",
    ].map((state) => `$:${state}`),
    `<form data-n=form><input type=radio name=r checked data-n=r1><input type=radio name=r checked data-n=r2><input type=radio name=s data-n=s><input required placeholder=x data-n=text>
    <input type=email value=x data-n=mail><input type=number min=3 value=1 data-n=number><button data-n=button>x</button>
    <fieldset disabled data-n=set><legend><input data-n=legend></legend><textarea data-n=area></textarea></fieldset><select size=2 data-n=select><option data-n=o1>a<option selected data-n=o2>b</select><progress data-n=progress></progress></form>`,
  ),
  "selectors: the focused field": `${style("input{=>blur} input:focus{=>focus} form:focus-within{=>within} :focus-visible+p{=>visible} #b:focus{=>second} :target{=>target}")}<form><input autofocus><p>x</p><input id=b autofocus></form>`,
  "selectors: which are valid": probes(
    [
      ":-moz-any(a)",
      "::-webkit-anything",
      "::-moz-selection",
      ":-ms-input-placeholder",
      "a::before:hover",
      "a::before b",
      ":is(:nope)",
      ":not(:nope)",
      ":has(:has(a))",
      "#1a",
      ".1a",
      "a >>> b",
      "a /deep/ b",
      "x|a",
      "*|a",
      "[a=1]",
      "[a=b s]",
      ":nth-child(n of a)",
      ":nth-child(2 n)",
      ":not()",
      ":is()",
      "a,",
      "::before::marker",
      "::placeholder",
      ":-webkit-autofill",
      "::selection:window-inactive",
      ":host(a)",
      "::slotted(a)",
      "::part(a):hover",
      ":lang(a,b)",
      ":focus-ring",
      "::-webkit-scrollbar:horizontal",
      ":matches(a)",
      ":first",
      ":contains(a)",
      "a*",
      ":user-invalid",
      "::view-transition-old(root)",
      ":open",
      ":playing",
      ":has-slotted",
      ":blank",
      "::after:not(a)",
      "::backdrop",
    ].map((selector) => `.$,${selector}{=>$}`),
  ),
  "selectors: namespaces": `<style>@namespace url(http://www.w3.org/2000/svg);@namespace h "http://www.w3.org/1999/xhtml";${css(".a{=>default} h|p.b{=>prefixed} *|*.c{=>any} |p.d{=>empty} svg{=>svg}")}</style>${paragraphs([..."abcd"])}<svg></svg>`,
  "values: an invalid background is dropped": overriding(
    "background",
    [
      "-moz-linear-gradient(red,blue)",
      "-webkit-linear-gradient(top,red,blue)",
      "linear-gradient(top,red,blue)",
      "-webkit-gradient(linear,0 0,0 100%,from(red),to(blue))",
      "red\\9",
      "#ff",
      "#ffff",
      "red blue",
      "red,none",
      "none,red",
      "0 0/cover",
      "cover",
      "10 10",
      "left red top",
      "transparent",
      "rgba(0,0,0,.5) no-repeat",
      "oklch(50% .1 20)",
      "nope",
      "ButtonFace",
      "none none",
      "$primary",
      "rgb(1,2)",
      "left left",
      "top 10px",
      "center/50% auto fixed padding-box text",
      "linear-gradient(nope,red)",
      "paint(x)",
      "element(#a)",
      "cross-fade(url(cf.png),red)",
      "color-mix(in srgb,red,blue)",
    ].map((value) => `background:${value}`),
  ),
  "values: an invalid display is dropped": probes(
    [
      "-ms-flexbox",
      "-webkit-box",
      "-moz-box",
      "inline flex",
      "block\\9",
      "run-in",
      "flow-root list-item",
      "flex list-item",
      "contents",
      "table-column",
      "hidden",
      "masonry",
      "grid-lanes",
      "ruby-base",
      "block block",
    ].map((value) => `.\${=>$;display:none;display:${value}}`),
  ),
  "variables: substitution": probes([
    `.\${--a:var(--b);--b:var(--a);background:var(--a,url($.png))}`,
    `.\${=>$;background-image:var(--unset)}`,
    `.\${=>$;background-image:var(unset)}`,
    `.\${--u:"$.png";background:url(var(--u))}`,
    `.\${--u:"$.png";background:image-set(var(--u) 1x)}`,
    `.\${--e: ;background:var(--e) url($.png)}`,
    `.\${--c:nope;background:var(--c) url($.png)}`,
    `.\${--d:none;display:var(--d);=>$}`,
    `.\${--A:url($-upper.png);--a:url($-lower.png);background:VAR(--A)}`,
    `body{--$:url($.png)} .\${--$:initial;background:var(--$,url($-fallback.png))}`,
    `.\${--i:url($-1.png)!important;--i:url($-2.png);background:var(--i)}`,
    `.\${background:var(--x,var(--y,url($-1.png),url($-2.png)))}`,
    `.\${background:env(nope,url($.png))}`,
    `.\${--l:url($.png);background:var(--l) rgb(var(--none))}`,
    `.\${--on:1;background:if(style(--on:1):url($-yes.png);else:url($-no.png))}`,
  ]),
  "variables: from style attributes": `${style(".a{background:var(--image)} .b::after{content:var(--image)}")}<div style="--image:url(a.png)"><p class=a>x</div><p style="--image:url(unused.png)">x<p class=b style="--image:url(b.png)">x`,
  "variables: registered": {
    html: `<link rel=stylesheet href=css/s.css>${style(".a{background:var(--typed)} .b{background:var(--own,url(fallback.png))} .c{background:var(--first)} .d{background:var(--plain)}")}${paragraphs([..."abcd"])}`,
    files: {
      "css/s.css": `@property --typed{syntax:"<image>";inherits:true;initial-value:url(initial.png)} @property --own{syntax:"*";inherits:false}
        @property --first{syntax:"<url>";inherits:false;initial-value:url(first.png)} body{--typed:url(typed.png);--own:url(own.png);--plain:url(plain.png)}`,
    },
  },
  "images: every property": probes(
    [
      "cursor:url($.png) 1 1,url($-2.png),auto",
      "cursor:url($.png)",
      "shape-outside:url($.png)",
      "border-image-source:url($.png)",
      "border-image:url($.png) 1;border:0",
      "-webkit-mask-box-image:url($.png) 1",
      "-webkit-box-reflect:below 0 url($.png)",
      "list-style:square url($.png)",
      "content:url($.png)",
      "mask:url($.svg#a) no-repeat",
      "mask-image:url($.png);-webkit-mask:none",
      "filter:blur(1px) url($.svg#a)",
      "backdrop-filter:url($.svg#a)",
      "clip-path:url($.svg#a)",
      "fill:url($.svg#a)",
      "offset-path:url($.svg#a)",
      "mask-border:url($.png)",
      "background:-webkit-cross-fade(url($-1.png),url($-2.png),50%)",
      "filter:url({other}/$.svg#a)",
      "mask:url({other}/$.png)",
      "background:light-dark(url($-l.png),url($-d.png))",
      "marker:url($.svg#a)",
      "-webkit-border-image:url($.png) 1 fill/2px round",
    ].map((declaration) => `.\${${declaration}}`),
  ),
  "images: image-set": both(
    probes(
      [
        `"$-1.png" 1x,"$-15.png" 1.5x`,
        `"$-3.png" 3x,"$-2.png" 192dpi`,
        `"$.tiff" type("image/tiff"),"$.avif" type("image/avif"),"$.png"`,
        `"$-a.png" 1x,"$-b.png" 1x`,
        `linear-gradient(red,red) 1x,url($.png) 2x`,
        `"$.png" 100w`,
        `"$-0.png" 0x`,
        `url($.png) calc(1x * 2),url($-4.png) 4x`,
      ].map((options) => `.\${=>$-kept;background-image:image-set(${options})}`),
    ),
  ),
  "images: animations": probes([
    `@keyframes \${from{=>$-from} to{=>$-to}} .\${animation:$ 100s}`,
    `@keyframes \${to{=>$}}`,
    `@-webkit-keyframes \${from{=>$}} .\${-webkit-animation:100s "$"}`,
    `@keyframes \${to{=>$}} .\${display:none;animation:$ 100s}`,
  ]),
  "boxes: elements that are hidden by default":
    style(
      [
        "details",
        "summary",
        "dialog",
        "[popover]",
        "[hidden]",
        "datalist",
        "noscript",
        "title",
        "audio",
        "input",
        "rp",
        "option",
        "col",
        "br",
        "area",
        "template",
        "slot",
        "head",
      ]
        .map((selector, i) => `${selector}{=>e${i}}`)
        .join("") + [..."abcdefghijklmn"].map((name) => `.${name}{=>${name}}`).join(""),
    ) +
    `<title>x</title><details><summary>x</summary><p class=a>x</details><details open><p class=b>x</details><dialog></dialog><dialog open class=c>x</dialog><div popover>x</div><p hidden>x<p hidden class=d style="display:block">x
    <div hidden=until-found class=e><p class=f>x</div><datalist></datalist><noscript></noscript><audio></audio><input type=hidden style="display:block"><ruby>x<rp>(</rp></ruby><select><option>x</select><table><col><td>x</table><br><map><area></map><template></template><slot></slot>
    <canvas><p class=g>x</p></canvas><video><p class=h>x</p></video><object><p class=i>x</p></object><object data=o.png><p class=j>x</p></object><progress><b class=k>x</b></progress><button><b class=l>x</b></button><svg><defs><g class=m /></defs><foreignObject><p class=n>x</p></foreignObject></svg>`,
  "boxes: content-visibility and display contents":
    style(
      `${[..."abcdefg"].map((name) => `.${name}{=>${name}}`).join("")} .hide{content-visibility:hidden} .f::before{content:"";=>before}`,
    ) +
    `<div class="hide a"><p class=b>x</div><span class=hide><b class=c>x</b></span><div style="content-visibility:auto"><p class=d>x</div><div class=e style="display:contents">x</div><div class="hide f"></div><img class=g style="display:contents">`,
  "boxes: the root keeps its box": `${style("*{display:contents} .a{=>closed} .b{=>shown}")}<details><p class=a>x</details><p class=b>x`,
  "pseudo-elements: which are styled": `${style(
    [
      "p::first-letter",
      "p::first-line",
      "li::marker",
      "p::marker",
      "p::selection",
      "p::backdrop",
      "span::first-letter",
      "[placeholder]::placeholder",
      "[value=v]::placeholder",
      "::file-selector-button",
      "::-webkit-slider-thumb",
      "::-webkit-slider-runnable-track",
      "::-webkit-search-cancel-button",
      "::-webkit-calendar-picker-indicator",
      "::-webkit-progress-value",
      "::-webkit-inner-spin-button",
      "::details-content",
      "summary::-webkit-details-marker",
      "p::-webkit-scrollbar",
      "::-webkit-meter-bar",
      "::-webkit-resizer",
      "div:empty::first-letter",
    ]
      .map((selector, i) => `${selector}{=>e${i}}`)
      .join(""),
  )}<p>x</p><div></div><span>x</span><li>x</li><input placeholder=x><input placeholder=x value=v><input type=file><input type=range><input type=search><input type=date><input type=number><progress value=1 style="appearance:none"></progress><meter></meter><details><summary>x</summary></details><textarea></textarea>`,
  "pseudo-elements: on replaced elements and without content": `${style(
    `${["img[src]", "img:not([src])", "[type=text]", "[type=checkbox]", "[type=submit]", "[type=range]", "select", "textarea", "button", "br", "hr", "iframe", "video", "svg", "progress", "canvas", "option", "table"].map((selector, i) => `${selector}::before{content:"";=>e${i}}`).join("")}
    .a::before{content:none;=>a} .b::before{content:url(b.png);display:none} .c::before{content:url(c.png) / "alt"} .d::after{content:attr(x);=>d} .e::before{content:normal;=>e} li::marker{content:url(marker.png)} q::before{=>q} .f::before{content:"";content:nope;=>f}`,
  )}<img src=i.png><img alt=x><input type=text><input type=checkbox><input type=submit><input type=range><select><option>x</select><textarea></textarea><button></button><br><hr><iframe></iframe><video></video><svg></svg><progress></progress><canvas></canvas><table></table>${paragraphs([..."abcdef"])}<li>x</li><q>x</q>`,
  "hints: attributes that stand for styles": `${style(".a{background:red} .b{background-color:red}")}<table background="a.png" class=a><thead background=" h.png "><tr><th background="b.png" class=b>x</table><div background="div.png">x</div><table hidden background="hidden.png"></table><table background=""><colgroup background="group.png"><col background="col.png"><td background='q"(.png'>x</table>
    <svg><rect fill="url(fill.svg#a)" filter="url(filter.svg#a)" mask="url(mask.svg#a)" clip-path="url(clip.svg#a)"/><rect display="none" stroke="url(stroke.svg#a)"/></svg>`,
  "shadow: hosts":
    shadow(style(":host{=>host}")) +
    shadow(style(":host(.a){=>a} :host(.b){=>b}"), "", "class=a") +
    shadow(style(":host{=>inner}"), "", "class=c") +
    shadow(style(":host{=>important!important}"), "", `style="${css("=>attribute!important")}"`) +
    shadow(
      `${style(":host-context(body)>p{=>context} div{=>div} :host.a{=>featured} body p{=>body!important} :host::before{content:'';=>before}")}<p>x</p>`,
      "",
      "class=a",
    ) +
    style(".c{=>outer}"),
  "shadow: slots and parts":
    style(
      `.a{=>a} .b{=>b} .d{=>outer} ::part(x){=>part} ::part(y z){=>both} ::part(far){=>far} body{--v:url(variable.png)}`,
    ) +
    shadow(
      `${style(`::slotted(.c){=>c} ::slotted(.d){=>inner} ::slotted(i){=>deep} .e{=>e} .f{=>f} [part=x]{=>own} .v{background:var(--v)}`)}<slot><p class=e>x</p></slot><slot name=empty><b class=f>x</b></slot><b part=x>x</b><b part=y>x</b><b class=v>x</b>${shadow("<b part=near>x</b>", "", `exportparts="near:far"`)}`,
      `<b class=a slot=none>x</b><b class=b>x</b><b class=c><i>x</i></b><b class=d>x</b>`,
    ),
  "lazy images follow the cascade": both(
    `${style("@media (max-width:600px){.wide{display:none}} .off *{display:none} .off .on{display:inline}")}<img loading=lazy class=wide src=wide.png><p class=off><img loading=lazy src=off.png><img loading=lazy class=on src=on.png></p><details><img loading=lazy src=closed.png></details>`,
  ),
  "a frame's size comes from the cascade": both({
    html: `${style("body{margin:0} .half{width:50%} .max{width:2000px;max-width:350px} div{width:500px}")}<iframe class=half src=f.html?1></iframe><iframe class=max src=g.html></iframe><div><iframe width=100% src=h.html></iframe></div>`,
    files: Object.fromEntries(
      [..."fgh"].map((name) => [
        `${name}.html`,
        style(
          [0, 250, 340, 400, 600, 800]
            .map((width) => `@media (min-width:${width}px){html{=>${name}${width}}}`)
            .join(""),
        ),
      ]),
    ),
  }),
};
