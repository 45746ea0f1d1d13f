// The only way that the report builds elements. Strings become text nodes, so nothing a page said is ever markup.
import { plainText } from "../../../common/format.js";

export type Child = Node | string | false | undefined | readonly Child[];

/** Attributes by name. `--name` sets a CSS variable, which the policy allows where it forbids a style attribute. */
type Attributes = Record<string, string | number | boolean | undefined | (() => void)>;

function append(parent: Element, child: Child): void {
  if (typeof child === "string") parent.append(plainText(child));
  else if (child instanceof Node) parent.append(child);
  else if (child) for (const each of child) append(parent, each);
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  append(element, children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren();
  append(element, children);
}

export const span = (className: string, ...children: Child[]): HTMLElement => h("span", { class: className }, children);

export const div = (className: string, ...children: Child[]): HTMLElement => h("div", { class: className }, children);

export const percent = (part: number, whole: number): string => `${whole > 0 ? (100 * part) / whole : 0}%`;
