// One resource: what it is, the chain that loaded it, and the advice on it.
import type { Advice } from "../../../../advice/index.js";
import { formatBytes, shorten } from "../../../../common/format.js";
import type { Page, Resource } from "../../../../model/page.js";
import { type Child, div, fill, h, span } from "../dom.js";
import { noteInRoute } from "../route.js";
import { saving } from "../saving.js";
import { sentence } from "../sentence.js";
import { list, note, splitUrl, tag, typeLabel, urlLabel } from "../widgets.js";

const CAUSES: Record<Resource["cause"], string> = {
  navigation: "goes on to",
  redirect: "redirects to",
  header: "names it in a header",
  markup: "names it in",
  element: "embeds it with",
  import: "imports it",
  style: "styles an element with",
  script: "requests it by script",
};

export const traitsOf = ({ status, thirdParty, stage, blocks, afterConsent }: Resource): string[] =>
  [
    status !== 200 && `status ${status}`,
    thirdParty && "third party",
    stage,
    blocks && (blocks === "render" ? "blocks rendering" : "blocks the parser"),
    afterConsent && "after consent",
  ].filter((trait) => typeof trait === "string");

/** From the page's first request down to the resource. */
function chainTo(resource: Resource, { resources }: Page): Resource[] {
  const byUrl = new Map(resources.toReversed().map((each) => [each.url, each]));
  const chain = new Set([resource]);
  for (const { initiator = "" } of chain) {
    const parent = byUrl.get(initiator);
    if (parent) chain.add(parent);
  }
  return [...chain].reverse();
}

function drawChain(chain: Resource[]): Child {
  const steps = chain.map(({ url, bytes }, index) => {
    const next = chain[index + 1];
    const how = next && div("muted", `${CAUSES[next.cause]} `, next.via && h("code", {}, next.via));
    return h("li", {}, urlLabel(url), span("muted", ` ${formatBytes(bytes)}`), how);
  });
  return h("ol", { class: "chain" }, steps);
}

function drawFacts({ type, bytes, decodedBytes, pixels, format, shown, priority, protocol }: Resource): Child {
  const facts: [string, Child][] = [
    ["Type", typeLabel(type)],
    ["On the wire", formatBytes(bytes)],
    ["Decoded", formatBytes(decodedBytes)],
    ["Format", format?.toUpperCase()],
    ["Pixels", pixels && `${pixels.width}×${pixels.height}`],
    ["Shown", shown?.width !== undefined && `${Math.round(shown.width)} CSS px wide`],
    ["Priority", priority],
    ["Protocol", protocol],
  ];
  return h(
    "dl",
    {},
    facts.map(([name, value]) => value && div("", h("dt", {}, name), h("dd", {}, value))),
  );
}

export function resourceDialog(page: Page, advice: Advice[]): { element: HTMLElement; open(resource: Resource): void } {
  const element = h("dialog", { "aria-labelledby": "resource-name", closedby: "any" });
  element.addEventListener("close", () => element.open || noteInRoute("resource", ""));
  const open = (resource: Resource): void => {
    const own = advice.filter((item) => item.resource === resource);
    const close = h("button", { type: "button", onclick: () => element.close() }, "Close");
    fill(
      element,
      h("header", {}, h("h2", { id: "resource-name" }, shorten(splitUrl(resource.url)[1], 80)), close),
      note(resource.url, traitsOf(resource).map(tag)),
      drawFacts(resource),
      h("h3", {}, "What loads it"),
      drawChain(chainTo(resource, page)),
      own.length > 0 && [
        h("h3", {}, "Advice"),
        list(own, own.length, (item) => [div("grow", sentence(item.change)), saving(item)]),
      ],
    );
    noteInRoute("resource", resource.url);
    element.showModal();
  };
  return { element, open };
}
