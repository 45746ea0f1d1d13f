// What the document is made of, and what the page does to its visitor.

import { formatBytes } from "../../../../common/format.js";
import { documentSize } from "../../../../metrics/density.js";
import { BUCKETS, type Buckets, type Page, type Popover } from "../../../../model/page.js";
import { type Child, div, h } from "../dom.js";
import { breakdown, list, note, section, sideBySide, tag } from "../widgets.js";
import type { PageContext } from "./context.js";

const bucketsOf = (buckets: Buckets): Child =>
  breakdown(BUCKETS.map((name) => ({ name, size: buckets[name], detail: formatBytes(buckets[name]) })));

export function densitySection({ page: { source, behaviour, engine } }: PageContext): Child {
  const rendered = engine === "browser" && behaviour?.rendered.buckets;
  return section(
    "What the document is made of",
    `${formatBytes(documentSize(source.buckets))} of HTML, before compression.`,
    bucketsOf(source.buckets),
    rendered &&
      h(
        "details",
        {},
        h("summary", {}, `After scripts ran: ${formatBytes(documentSize(rendered))}`),
        bucketsOf(rendered),
      ),
  );
}

function companies({ companies, scriptsNotRun }: Page): Child {
  if (companies.length === 0) return note(scriptsNotRun ? "None in the markup. Scripts may contact some." : "None.");
  return list(companies, 8, ({ name, kind, beforeConsent }) => [
    div("grow", name),
    tag(kind),
    tag(beforeConsent ? "before consent" : "after consent"),
  ]);
}

const TRIGGERS: Record<Popover["trigger"], string> = {
  load: "on load",
  scroll: "on scrolling",
  exit: "on exit intent",
};

function popovers({ behaviour }: Page): Child {
  if (!behaviour?.popovers) return note("Not measured: it takes the browser engine.");
  if (behaviour.popovers.length === 0) return note("None.");
  return list(behaviour.popovers, 8, ({ element, trigger, text, asksConsent }) => [
    div("grow", h("code", {}, element), div("muted", text)),
    tag(TRIGGERS[trigger]),
    asksConsent && tag(`consent ${behaviour.consent ?? "asked"}`),
  ]);
}

export const visitorSection = ({ page }: PageContext): Child =>
  sideBySide(section("Trackers and ads", "", companies(page)), section("Popovers", "", popovers(page)));
