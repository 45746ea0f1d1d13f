// The DOM with its shadow trees.

/** The descendants that match, those in shadow trees included. */
export function findAll<E extends Element = Element>(root: Element | Document, selector = "*"): E[] {
  const found: E[] = [];
  const scopes: ParentNode[] = root instanceof Element && root.shadowRoot ? [root, root.shadowRoot] : [root];
  for (const scope of scopes) {
    for (const element of scope.querySelectorAll<E>(selector)) found.push(element);
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const { shadowRoot } = walker.currentNode as Element;
      if (shadowRoot) scopes.push(shadowRoot);
    }
  }
  return found;
}

/** The element and all that it is rendered inside, from the inside out. */
export function lineOf(element: Element): Element[] {
  const line: Element[] = [];
  for (let at: Element | null | undefined = element; at; ) {
    line.push(at);
    at = at.assignedSlot ?? at.parentElement ?? (at.parentNode as ShadowRoot | null)?.host;
  }
  return line;
}

export const isVisible = (element: Element): boolean =>
  element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });

/** The text that a visitor sees in it, on one line. */
export function textOf(root: Element): string {
  const inShadows = [root, ...findAll(root)].flatMap(({ shadowRoot }) => [...(shadowRoot?.children ?? [])]);
  const parts = [root, ...inShadows.filter((child) => !child.matches("style, script"))];
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out.
  const texts = parts.map((part) => (part as HTMLElement).innerText ?? "");
  return texts.join(" ").replace(/\s+/g, " ").trim();
}

const EXCERPT_LENGTH = 80;

export const excerpt = (text: string): string =>
  [...text.slice(0, 2 * EXCERPT_LENGTH)].slice(0, EXCERPT_LENGTH).join("").trim();
