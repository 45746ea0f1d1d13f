// The view of the whole site. What a reader must act on comes first.
import { ALL_PAGES } from "../../../../model/report.js";
import { plural } from "../../../format.js";
import type { Overview } from "../../data.js";
import { checkLine, notices } from "../checks.js";
import { type Child, div, h, span } from "../dom.js";
import { pageLink } from "../route.js";
import { list, section, urlLabel } from "../widgets.js";
import { densitySection } from "./density.js";
import { pagesSection } from "./pages.js";
import { changesSection, savingsSection, sharedSection } from "./resources.js";
import { summary } from "./summary.js";

function problemsSection({ problems }: Overview): Child {
  if (problems.length === 0) return undefined;
  const items = list(problems, 5, ({ worst, pages }) => {
    if (worst.path === ALL_PAGES) return checkLine(worst);
    const link = h("a", { href: pageLink(worst, worst.resource) }, urlLabel(worst.path));
    const others = pages > 1 && ` and ${plural(pages - 1, "other page")}`;
    return checkLine(worst, div("muted", "On ", link, others));
  });
  return section("Needs attention", "", items);
}

function absentSection({ absent }: Overview): Child {
  if (absent.length === 0) return undefined;
  const items = list(absent, 5, ({ path, reason }) => div("grow", urlLabel(path), span("muted", ` ${reason}`)));
  return section("Not in this report", "", items);
}

/** `unknownPath` is what a link asked for in vain. */
export function siteView(overview: Overview, unknownPath: string | null): HTMLElement {
  return div(
    "view",
    summary(overview),
    notices([...(unknownPath ? [`This report has no page ${unknownPath}.`] : []), ...overview.notices]),
    problemsSection(overview),
    changesSection(overview),
    pagesSection(overview),
    savingsSection(overview),
    sharedSection(overview),
    densitySection(overview),
    absentSection(overview),
  );
}
