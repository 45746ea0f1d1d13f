// The simulated load, request by request.

import { formatBytes, formatNetwork, formatValue } from "../../../../common/format.js";
import { simulate, type Timing } from "../../../../metrics/seconds.js";
import { type Child, div, h, percent, span } from "../dom.js";
import { inSteps, section } from "../widgets.js";
import { type PageContext, resourceButton } from "./context.js";

/** The last request to finish, and all that it had to wait for. */
function criticalChain(timings: Timing[]): Set<Timing> {
  const byResource = new Map(timings.map((timing) => [timing.resource, timing]));
  const chain = new Set([timings.reduce((last, timing) => (timing.end > last.end ? timing : last))]);
  for (const { after } of chain) {
    const timing = after && byResource.get(after);
    if (timing) chain.add(timing);
  }
  return chain;
}

/** 1, 2 or 5 times a power of ten, so that five or fewer steps fit. */
function tickStep(seconds: number): number {
  const power = 10 ** Math.floor(Math.log10(seconds / 5));
  return power * ([1, 2, 5].find((factor) => seconds / (power * factor) <= 5) ?? 10);
}

export function waterfallSection(context: PageContext): Child {
  const { network } = context;
  const { seconds, timings } = simulate(context.page.resources, network);
  if (timings.length === 0 || seconds <= 0) return undefined;
  const critical = criticalChain(timings);
  const step = tickStep(seconds);
  const time = (value: number): string => formatValue("seconds", value);

  const draw = (timing: Timing): Element => {
    const { resource, discovered, requested, firstByte, end } = timing;
    const phase = (name: string, from: number, to: number): Child =>
      h("span", { class: name, "--from": percent(from, seconds), "--size": percent(to - from, seconds) });
    const label = `${resource.type}: found at ${time(discovered)}, requested at ${time(requested)}, first byte at ${time(firstByte)}`;
    const phases = [
      phase("queued", discovered, requested),
      phase("waiting", requested, firstByte),
      phase("receiving", firstByte, end),
    ];
    const isCritical = critical.has(timing);
    return h(
      "li",
      { class: isCritical && "critical" },
      div(
        "who",
        isCritical && h("span", { class: "diamond", role: "img", "aria-label": "Critical" }),
        resourceButton(context, resource),
      ),
      span("amount muted", formatBytes(resource.bytes)),
      h("div", { class: `track hue-${resource.type}`, role: "img", "aria-label": label, title: label }, phases),
      span("amount", time(end)),
    );
  };

  const ticks = Array.from({ length: Math.ceil(seconds / step - 0.2) }, (_, index) =>
    h("span", { "--from": percent(index * step, seconds) }, time(index * step)),
  );
  const rows = h("ol");
  // The whole critical chain shows from the start, unless the page is very long.
  const first = Math.max(20, Math.min(60, timings.findLastIndex((timing) => critical.has(timing)) + 1));
  const more = inSteps(rows, timings, first, draw);
  const key = div(
    "phases hue-plain",
    span("", span("diamond"), "critical chain"),
    span("", span("queued"), "queued or connecting"),
    span("", span("waiting"), "waiting"),
    span("", span("receiving"), "receiving"),
  );
  const axis = h("div", { class: "axis", "aria-hidden": true }, div("", ticks));
  const chart = h("div", { class: "waterfall", "--step": percent(step, seconds) }, axis, rows);
  const about = `The initial load on ${formatNetwork(network)}, simulated. The critical chain leads to the last byte.`;
  return section("How it loads", about, key, chart, more);
}
