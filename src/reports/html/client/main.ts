// The report's script: it shows the view that the URL's fragment names.
import { formatNetwork } from "../../../common/format.js";
import type { Overview } from "../data.js";
import { div, fill, h, span } from "./dom.js";
import { pageView } from "./page/index.js";
import { currentRoute } from "./route.js";
import { siteView } from "./site/index.js";
import { readDetails, readOverview } from "./store.js";
import { tag } from "./widgets.js";

function themeButton(): HTMLElement {
  const root = document.documentElement;
  const setDark = (dark: boolean): void => {
    root.dataset.theme = dark ? "dark" : "light";
    button.ariaPressed = String(dark);
  };
  const button = h("button", { type: "button", class: "theme", "aria-label": "Dark theme", title: "Dark theme" });
  button.addEventListener("click", () => setDark(root.dataset.theme !== "dark"));
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", () => setDark(system.matches));
  setDark(system.matches);
  return button;
}

function banner({ settings, baseline }: Overview): HTMLElement {
  const facts = [
    settings.site,
    ...settings.devices,
    formatNetwork(settings.network),
    baseline && `against ${baseline}`,
  ];
  const tags = facts.map((fact) => fact && tag(fact));
  return h("header", { class: "banner" }, div("", span("logo", "pagebudget"), div("facts", tags), themeButton()));
}

function start(overview: Overview): void {
  const main = document.querySelector("main") as HTMLElement;
  const { rows } = overview;
  const alone = rows.length === 1;
  /** The site's view as the reader left it, to come back to. */
  let site: { view: HTMLElement; hash: string; scroll: number; focus: Element | null } | undefined;
  let latest = 0;

  function present(view: HTMLElement, title: string, scroll: number, focus: Element | null): void {
    fill(main, view);
    document.title = `${title} · pagebudget`;
    scrollTo(0, scroll);
    (focus as HTMLElement | null)?.focus({ preventScroll: true });
  }

  async function navigate(event?: HashChangeEvent): Promise<void> {
    const turn = ++latest;
    if (event && site?.view.isConnected) {
      site = { view: site.view, hash: new URL(event.oldURL).hash, scroll: scrollY, focus: document.activeElement };
    }
    const route = currentRoute();
    const [path, device] = [route.get("page"), route.get("device")];
    const row = alone ? 0 : rows.findIndex((each) => each.path === path && (!device || each.device === device));
    if (row < 0) {
      if (site?.hash !== location.hash) {
        const view = siteView(overview, path);
        site = { view, hash: location.hash, scroll: 0, focus: event ? view.querySelector("h1") : null };
      }
      return present(site.view, overview.verdict, site.scroll, site.focus);
    }
    const details = await readDetails(row);
    if (turn !== latest) return;
    const { view, showResource } = pageView(overview, details, alone ? undefined : site?.hash || "#");
    present(view, details.path, 0, event ? view.querySelector("h1") : null);
    showResource(route.get("resource"));
  }

  main.before(banner(overview));
  history.scrollRestoration = "manual";
  addEventListener("hashchange", navigate);
  navigate();
}

readOverview().then(start);
