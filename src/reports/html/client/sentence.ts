// The sentences are those of every other report. Here the names in them stand out, and lead somewhere.
import { type Child, h } from "./dom.js";
import { urlLabel } from "./widgets.js";

/** A path or URL. It has no space in it, and does not end in punctuation. */
const ADDRESS = /(?<=^| )((?:https?:\/)?\/(?:\S*[^\s,.:)])?)/;

const emphasised = (url: string): Child => h("b", {}, urlLabel(url));

export const sentence = (text: string, draw = emphasised): Child =>
  text.split(ADDRESS).map((part, index) => (index % 2 === 1 ? draw(part) : part));
