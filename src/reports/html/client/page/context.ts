import type { Advice } from "../../../../advice/index.js";
import type { Network } from "../../../../model/network.js";
import type { Page, Resource } from "../../../../model/page.js";
import { h } from "../dom.js";
import { urlLabel } from "../widgets.js";

/** What the sections of a page's view are drawn from. */
export interface PageContext {
  page: Page;
  network: Network;
  advice: Advice[];
  /** Shows a resource's details, and the chain that loaded it. */
  open(resource: Resource): void;
}

export const resourceButton = ({ open }: PageContext, resource: Resource): HTMLElement =>
  h("button", { type: "button", class: "link", onclick: () => open(resource) }, urlLabel(resource.url));
