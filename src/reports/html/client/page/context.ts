import type { Advice } from "../../../../advice/index.js";
import { localNames } from "../../../../budget/diff.js";
import type { Network } from "../../../../model/network.js";
import type { Page, Resource } from "../../../../model/page.js";
import { type Child, h } from "../dom.js";
import { sentence } from "../sentence.js";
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

/** By its URL, or by its name in a sentence, which lacks the page's origin. */
export function resourceNamed({ resources }: Page, name: string): Resource | undefined {
  const nameOf = localNames(resources);
  return resources.find(({ url }) => url === name || nameOf(url) === name);
}

export const withButtons = (context: PageContext, text: string): Child =>
  sentence(text, (name) => {
    const resource = resourceNamed(context.page, name);
    return resource ? resourceButton(context, resource) : name;
  });
