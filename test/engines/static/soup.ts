// Random documents, most of them broken.
import fc from "fast-check";

const PIECES = [
  ..."<p> </p> <div> </div> <b> </b> <a> </a> <table> <tr> <td> </table> <col> <li> <br/> <h1> <pre> <form> <body> </body> <head> </html>".split(
    " ",
  ),
  ..."<script> </script> <style> </style> <title> </title> <textarea> </textarea> <noscript> </noscript> <template> </template>".split(
    " ",
  ),
  ..."<svg> </svg> <math> <foreignObject> <frameset> <frame> <plaintext> <![CDATA[ ]]> <!-- --> --!> <!--> <? <! </ < > = \" ' /".split(
    " ",
  ),
  ..."&amp; &nbsp; &nGt; &#0; &#x1F600; &lt &".split(" "),
  "<!doctype html>",
  '<script src="a.js">',
  "<SCRIPT type='application/ld+json'>",
  '<link rel="stylesheet" href="é.css">',
  '<img src="a.png" src="b.png" alt="a&amp;b"hidden>',
  '<i class="x" ',
  "<u id=a title='b c' lang=d/>",
  "<u id= a=&amp; b=",
  ...[" ", "  ", "\n", "\r\n", "\r", "\t", "\0", "word", "é", "日本", "😀"],
];

export const soup = fc
  .array(
    fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: "grapheme", maxLength: 4 })),
    {
      maxLength: 60,
      size: "max",
    },
  )
  .map((pieces) => pieces.join(""));
