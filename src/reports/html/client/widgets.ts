// Small parts that both views use. Each says in words or by shape whatever it also says by colour.
import { sum } from "../../../common/collections.js";
import { formatNumber, formatValue, shorten } from "../../../common/format.js";
import type { ResourceType } from "../../../model/http.js";
import { withoutQuery } from "../../../model/http.js";
import type { Status } from "../../../model/report.js";
import { type Child, div, h, percent, span } from "./dom.js";

export const STATUS_WORDS: Record<Status, string> = {
  error: "Error",
  fail: "Failed",
  warn: "Warning",
  skip: "Skipped",
  pass: "Passed",
};

/** Each status has a shape of its own: see marks.css. */
export const mark = (status: Status): HTMLElement =>
  h("span", { class: `mark ${status}`, role: "img", "aria-label": STATUS_WORDS[status], title: STATUS_WORDS[status] });

export const tag = (text: string): HTMLElement => span("tag", text);

export const note = (...children: Child[]): HTMLElement => h("p", { class: "note" }, children);

export const typeLabel = (type: ResourceType): HTMLElement => span(`swatch hue-${type}`, type);

export function section(title: string, about: string, ...children: Child[]): HTMLElement {
  const heading = h("header", {}, h("h2", { tabindex: -1 }, title), about && note(about));
  return h("section", { class: "card" }, heading, children);
}

export const sideBySide = (...sections: Child[]): HTMLElement => div("columns", sections);

export const bar = (part: number, whole: number, hue = "accent"): HTMLElement =>
  h("span", { class: `bar hue-${hue}`, "--size": percent(part, whole) });

/** Splits a URL into what leads up to its last segment, and the rest. */
export function splitUrl(url: string): [folder: string, file: string] {
  const path = withoutQuery(url);
  const start = path.slice(0, -1).lastIndexOf("/") + 1;
  return [url.slice(0, start), url.slice(start)];
}

export function urlLabel(url: string): HTMLElement {
  const [folder, file] = splitUrl(url);
  const parts = [span("folder", shorten(folder.replace(/^https?:\/\//, ""), 44)), shorten(file, 60)];
  return h("span", { class: "url", title: shorten(url, 500) }, parts);
}

export interface Part {
  /** Also picks its colour: see the hues in base.css. */
  name: string;
  size: number;
  detail?: string;
}

/** One bar that is divided among the parts, and a key that gives each one's figure. */
export function breakdown(parts: Part[]): HTMLElement {
  const total = sum(parts, ({ size }) => size);
  const slices = parts
    .filter(({ size }) => size > 0)
    .map(({ name, size }) => h("span", { class: `hue-${name}`, title: name, "--size": percent(size, total) }));
  const key = parts.map(({ name, size, detail }) =>
    h(
      "li",
      {},
      span(`swatch hue-${name}`, name),
      span("muted", detail),
      h("b", {}, formatValue("ratio", size / (total || 1))),
    ),
  );
  return div("breakdown", h("div", { class: "stack", "aria-hidden": true }, slices), h("ul", { class: "key" }, key));
}

/** Long lists are drawn in steps, so that 25,000 rows cost no more than the first few. */
const STEP = 200;

/** Fills `parent` with the first items, and returns a button that adds more. */
export function inSteps<T>(parent: Element, items: readonly T[], first: number, draw: (item: T) => Element): Element {
  const button = h("button", { type: "button", class: "more" });
  const add = (count: number): Element[] => {
    const added = items.slice(parent.childElementCount, parent.childElementCount + count).map(draw);
    parent.append(...added);
    const left = items.length - parent.childElementCount;
    button.hidden = left === 0;
    button.textContent = left > STEP ? `Show ${STEP} more of ${formatNumber(left)}` : `Show ${left} more`;
    return added;
  };
  parent.replaceChildren();
  // A button that hides a row or two takes their room anyway.
  add(items.length <= first + 2 ? items.length : first);
  button.addEventListener("click", () => add(STEP)[0]?.querySelector<HTMLElement>("a, button")?.focus());
  return button;
}

export function list<T>(items: readonly T[], first: number, draw: (item: T) => Child): Child {
  const element = h("ul", { class: "rows" });
  return [element, inSteps(element, items, first, (item) => h("li", {}, draw(item)))];
}
