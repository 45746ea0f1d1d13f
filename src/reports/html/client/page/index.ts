// The view of one page. Its simulations, diff and advice are worked out now, from the record.
import { adviceFor } from "../../../../advice/index.js";
import { hadOutage } from "../../../../model/page.js";
import { ALL_PAGES } from "../../../../model/report.js";
import type { Details, Overview } from "../../data.js";
import { worstStatus } from "../../figures.js";
import { notices } from "../checks.js";
import { type Child, div, h } from "../dom.js";
import { mark, note, sideBySide, tag } from "../widgets.js";
import { adviceSection } from "./advice.js";
import { densitySection, visitorSection } from "./content.js";
import { type PageContext, resourceNamed } from "./context.js";
import { resourceDialog } from "./dialog.js";
import { headlineTiles, metricsSection, problemsSection } from "./metrics.js";
import { networksSection } from "./networks.js";
import { diffSection, resourcesSection } from "./resources.js";
import { treemapSection } from "./treemap.js";
import { waterfallSection } from "./waterfall.js";

function heading({ path, device, page, checks }: Details, subtitle: string): Child {
  const status = page ? worstStatus(checks) : "error";
  const facts = [device, page && `${page.engine} engine`, page?.appShell && "app shell"];
  // A record may come from any JSON file, so only web addresses become links.
  const live = /^https?:\/\//.test(page?.url ?? "") && h("a", { href: page?.url, rel: "noreferrer" }, "Open the page");
  return div(
    "headline",
    status && mark(status),
    div("grow", h("h1", { tabindex: -1 }, path), subtitle && note(subtitle)),
    div(
      "facts",
      facts.map((fact) => fact && tag(fact)),
      live,
    ),
  );
}

function caveats({ page, reason, checks }: Details): string[] {
  return [
    !checks.some((check) => check.reason === reason) && reason,
    page?.scriptsNotRun && "This page's scripts were not run, so its sizes are a lower bound.",
    page && hadOutage(page) && "Some requests failed, so the sizes are a lower bound.",
    page?.behaviour?.endless && "The page kept growing, so scrolling was cut short.",
    page?.finalUrl && `It ended at ${page.finalUrl}.`,
  ].filter((sentence) => typeof sentence === "string");
}

interface PageView {
  view: HTMLElement;
  showResource(url: string | null): void;
}

/** With no `back` link, the page is the whole report, and also says what concerns the run. */
export function pageView(overview: Overview, details: Details, back?: string): PageView {
  const { page } = details;
  const { network } = overview.settings;
  const runChecks = back ? [] : overview.problems.map(({ worst }) => worst).filter(({ path }) => path === ALL_PAGES);
  const top = [
    back && h("nav", {}, h("a", { href: back }, "← All pages")),
    heading(details, back || !overview.result ? (page?.title ?? "") : overview.verdict),
    headlineTiles(details, network),
    notices([...caveats(details), ...(back ? [] : overview.notices)]),
  ];
  if (!page) return { view: div("view", top, problemsSection([...details.checks, ...runChecks])), showResource() {} };

  const advice = adviceFor(page, network);
  const dialog = resourceDialog(page, advice);
  const context: PageContext = { page, network, advice, open: dialog.open };
  const view = div(
    "view",
    top,
    problemsSection([...details.checks, ...runChecks], context),
    diffSection(details, context),
    treemapSection(context),
    adviceSection(context),
    waterfallSection(context),
    sideBySide(networksSection(context), densitySection(context)),
    visitorSection(context),
    resourcesSection(context),
    metricsSection(details),
    dialog.element,
  );
  const showResource = (url: string | null): void => {
    const resource = url && resourceNamed(page, url);
    if (resource) dialog.open(resource);
  };
  return { view, showResource };
}
