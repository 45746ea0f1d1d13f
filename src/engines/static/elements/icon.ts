import { matchesMedia } from "../../../css/media.js";
import { essenceOf, keywords } from "../attributes.js";
import { type Found, named, placed } from "../outline.js";
import { load } from "../request.js";
import type { OpenDocument } from "../state.js";

/** A tab's icon is this many CSS pixels wide. */
const TAB_ICON = 16;

/** Less is better: a vector, then the smallest that is large enough, one of unknown size, and the largest of the rest. */
function misfit({ element: { attribs } }: Found, pixels: number): number {
  if (essenceOf(attribs.type) === "image/svg+xml" || /\.svg($|[?#])/i.test(attribs.href ?? "")) return -1;
  const widths = keywords(attribs.sizes)
    .map((size) => Number.parseInt(size, 10))
    .filter((width) => width > 0);
  const misfits = widths.map((width) => (width >= pixels ? 1 - pixels / width : 2 - width / pixels));
  return misfits.length === 0 ? 1 : misfits.reduce((a, b) => Math.min(a, b));
}

/** Of the icons that the page declares, one counts: that which suits a tab best, or of equals the last. */
export async function loadIcon(document: OpenDocument): Promise<unknown> {
  const pixels = TAB_ICON * document.viewport.device.pixelRatio;
  const [best] = named(document.outline, "link")
    .filter(
      ({ element: { attribs }, inBody }) => !inBody && keywords(attribs.rel).includes("icon") && attribs.href?.trim(),
    )
    .filter(({ element }) => matchesMedia(element.attribs.media ?? "", document.viewport))
    .reverse()
    .sort((a, b) => misfit(a, pixels) - misfit(b, pixels));
  const fields = { type: "image", cause: "element", via: "<link rel=icon>", priority: "high", stage: "icon" } as const;
  return best && load(document, placed(best, { ...fields, href: best.element.attribs.href ?? "" }));
}
