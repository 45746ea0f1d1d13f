// A page's advice, in one group for each kind.
import { type AdviceKind, applyEdits } from "../../../../advice/finding.js";
import type { Advice } from "../../../../advice/index.js";
import { groupBy, sum } from "../../../../common/collections.js";
import { formatNetwork, plural } from "../../../../common/format.js";
import { secondsOf } from "../../../../metrics/seconds.js";
import { type Child, div, h } from "../dom.js";
import { saving } from "../saving.js";
import { list, section, tag } from "../widgets.js";
import { type PageContext, withButtons } from "./context.js";

const TITLES: Record<AdviceKind, string> = {
  compression: "Compress text",
  minify: "Minify scripts",
  "image-size": "Resize images to the size they are shown at",
  "image-format": "Use a modern image format",
  "lazy-loading": "Load images far down the page lazily",
  "font-format": "Serve fonts as WOFF2",
  duplicate: "Load the same content only once",
  redirect: "Skip redirects",
  import: "Flatten @import chains",
  "inline-data": "Move large inline data to files",
};

export function adviceSection(context: PageContext): Child {
  const { page, network, advice } = context;
  if (advice.length === 0) return undefined;
  const now = secondsOf(page.resources, network);
  const groups = [...groupBy(advice, ({ kind }) => kind).values()].map((items) => {
    // Seconds do not add up, since requests overlap: the group's changes are simulated together.
    const together = applyEdits(page.resources, new Map(items.flatMap(({ edits }) => [...edits])));
    const seconds = Math.max(0, now - secondsOf(together, network));
    const estimate = items.find((item) => item.estimate)?.estimate;
    return { ...(items[0] as Advice), items, estimate, seconds, bytes: sum(items, ({ bytes }) => bytes) };
  });
  const drawItem = (item: Advice): Child => [div("grow", withButtons(context, item.change)), saving(item)];
  const drawn = groups
    .sort((a, b) => b.seconds - a.seconds || b.bytes - a.bytes)
    .map((group, index) => {
      const title = div("grow", h("b", {}, TITLES[group.kind]), tag(plural(group.items.length, "change")));
      const summary = h("summary", {}, title, saving(group));
      return h("details", { class: "advice", open: index === 0 }, summary, list(group.items, 3, drawItem));
    });
  const about = `Seconds come from simulating the load again with the change, on ${formatNetwork(network)}.`;
  return section("What to fix first", about, drawn);
}
