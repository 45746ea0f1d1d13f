import { formatNetwork, formatValue } from "../../../../common/format.js";
import { secondsOf } from "../../../../metrics/seconds.js";
import { NETWORK_NAMES } from "../../../../model/network.js";
import { type Child, h, span } from "../dom.js";
import { bar, section, tag } from "../widgets.js";
import type { PageContext } from "./context.js";

export function networksSection({ page, network: chosen }: PageContext): Child {
  const times = [...new Set([...NETWORK_NAMES, chosen])]
    .map((network) => ({ network, seconds: secondsOf(page.resources, network) }))
    .sort((a, b) => a.seconds - b.seconds);
  const longest = times.at(-1)?.seconds ?? 0;
  const rows = times.map(({ network, seconds }) =>
    h(
      "li",
      {},
      span("", formatNetwork(network), network === chosen && tag("this run")),
      bar(seconds, longest, network === chosen ? "accent" : "plain"),
      h("b", { class: "amount" }, formatValue("seconds", seconds)),
    ),
  );
  return section("On every network", "Seconds to the last byte of the initial load.", h("ul", { class: "bars" }, rows));
}
