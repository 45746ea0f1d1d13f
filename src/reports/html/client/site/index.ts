// The view of the whole site. What a reader must act on comes first.

import { plural } from "../../../../common/format.js";
import { ALL_PAGES } from "../../../../model/report.js";
import type { Overview } from "../../data.js";
import { aside, checkLine, notices } from "../checks.js";
import { type Child, div, h, span } from "../dom.js";
import { pageLink } from "../route.js";
import { sentence } from "../sentence.js";
import { list, section, urlLabel } from "../widgets.js";
import { densitySection } from "./density.js";
import { pagesSection } from "./pages.js";
import { changesSection, savingsSection, sharedSection } from "./resources.js";
import { summary } from "./summary.js";

function problemsSection({ problems }: Overview): Child {
  if (problems.length === 0) return undefined;
  const items = list(problems, 5, ({ worst, pages, cause, advice }) => {
    if (worst.path === ALL_PAGES) return checkLine(worst);
    const link = h("a", { href: pageLink(worst, worst.resource) }, urlLabel(worst.path));
    const others = pages > 1 && ` and ${plural(pages - 1, "other page")}`;
    const linked = (url: string): Child => h("a", { href: pageLink(worst, url) }, urlLabel(url));
    return checkLine(
      worst,
      aside("Where", link, others),
      cause && aside("Why", sentence(cause, linked)),
      advice && aside("Advice", sentence(advice, linked)),
    );
  });
  return section("Needs attention", "", items);
}

function absentSection({ absent }: Overview): Child {
  if (absent.length === 0) return undefined;
  const items = list(absent, 5, ({ path, reason }) => div("grow", urlLabel(path), span("muted", ` ${reason}`)));
  return section("Not in this report", "", items);
}

function lowerBounds({ rows }: Overview): string[] {
  const count = rows.filter(({ atLeast }) => atLeast).length;
  return count > 0
    ? [`≥ marks a lower bound: on ${plural(count, "page")}, scripts were not run or a request failed.`]
    : [];
}

/** `unknownPath` is what a link asked for in vain. */
export function siteView(overview: Overview, unknownPath: string | null): HTMLElement {
  return div(
    "view",
    summary(overview),
    notices([
      ...(unknownPath ? [`This report has no page ${unknownPath}.`] : []),
      ...overview.notices,
      ...lowerBounds(overview),
    ]),
    problemsSection(overview),
    changesSection(overview),
    pagesSection(overview),
    savingsSection(overview),
    sharedSection(overview),
    densitySection(overview),
    absentSection(overview),
  );
}
