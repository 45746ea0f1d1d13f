// Chrome fires these events in its next frame, which comes by real time. How many a script would get is a race.
import { AWAITING_FRAME } from "../signals.js";

/** On a phone, `<meta name=viewport>` resizes the page while its scripts are arriving. The visitor never resizes it. */
export function dropResizing(): void {
  if (window !== window.top) return;
  const drop = (event: Event): unknown => event.isTrusted && event.stopImmediatePropagation();
  for (const target of [window, visualViewport]) target?.addEventListener("resize", drop, true);
}

/** The visitor fires its own events as it scrolls. Chrome's are let through only where it then waits for their frame. */
export function dropScrollEchoes(): void {
  const told = new WeakMap<EventTarget, string>();
  let isAwaited = false;
  function onScroll(event: Event): void {
    const target = event.target as Element | Document;
    const scroller = target instanceof Element ? target : document.scrollingElement;
    const position = `${scroller?.scrollLeft} ${scroller?.scrollTop}`;
    if (!event.isTrusted) told.set(target, position);
    else if (told.get(target) !== position) told.delete(target);
    else if (isAwaited && event.type === "scroll") isAwaited = false;
    else event.stopImmediatePropagation();
  }
  for (const type of ["scroll", "scrollend"]) addEventListener(type, onScroll, true);
  addEventListener(AWAITING_FRAME, () => {
    isAwaited = true;
  });
}
