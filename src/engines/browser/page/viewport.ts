import { ASK_FOR_OBSERVERS, ASK_FOR_WORK, AWAITING_FRAME, WORK_DONE } from "../signals.js";
import { findAll, lineOf } from "./tree.js";

/** A page that has grown by more screens than this is an endless feed. */
const SCREENS_OF_GROWTH = 20;
/** A longer page is crossed in longer strides. Without anything that watches the viewport, few are enough. */
const MOST_STRIDES = { watched: 200, unwatched: 60 };

let changed = true;
let animating = false;
new MutationObserver(() => {
  changed = true;
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

const ask = (question: string): boolean => !dispatchEvent(new Event(question, { cancelable: true }));

async function finishWork(): Promise<void> {
  if (ask(ASK_FOR_WORK)) await new Promise((done) => addEventListener(WORK_DONE, done, { once: true }));
}

/** A transition starts with a frame, so by real time. A script that read a style halfway would differ from run to run. */
function finishTransitions(): void {
  for (const animation of document.getAnimations())
    if (animation instanceof CSSTransition && animation.playState === "running") {
      animation.finish();
      changed = true;
    }
}

/** Waits for Chrome's next frame, unless there is nothing new to show. Observers report once time moves on. */
export async function render(unseenChanges: boolean): Promise<void> {
  const ending = (animation: Animation): boolean =>
    animation.playState === "running" && Number.isFinite(animation.effect?.getComputedTiming().endTime);
  await finishWork();
  finishTransitions();
  // While the head is being parsed, Chrome draws nothing.
  if (document.readyState === "loading" || (!changed && !unseenChanges && !animating)) return;
  changed = false;
  await new Promise(requestAnimationFrame);
  animating = document.getAnimations().some(ending);
}

let watched = false;

/** Whether scrolling can have an effect that only rendering brings about. */
export function watchesViewport(): boolean {
  watched = ask(ASK_FOR_OBSERVERS) || findAll(document, "[loading=lazy i]").length > 0;
  return watched;
}

let reached = 0;
let route: { scroller: Element; stride: number; cut: number } | undefined;

/** The window, or in an app whose window does not scroll, the pane in the middle of it. */
function mainScroller(): Element {
  const page = document.scrollingElement ?? document.documentElement;
  const overflows = (element: Element): boolean => element.scrollHeight > element.clientHeight + 1;
  if (overflows(page)) return page;
  const panes = document.elementsFromPoint(innerWidth / 2, innerHeight / 2).flatMap(lineOf);
  return (
    panes.reverse().find((pane) => overflows(pane) && /auto|scroll/.test(getComputedStyle(pane).overflowY)) ?? page
  );
}

/** Chrome tells the page of scrolling only in its next frame, which comes by real time. */
function scrollTo(scroller: Element, top: number): boolean {
  finishTransitions();
  const before = scroller.scrollTop;
  scroller.scrollTo({ top, behavior: "instant" });
  if (scroller.scrollTop === before) return false;
  changed = true;
  const isPage = scroller === document.scrollingElement;
  for (const type of ["scroll", "scrollend"])
    (isPage ? document : scroller).dispatchEvent(new Event(type, { bubbles: isPage }));
  return true;
}

export function scrollToTop(): void {
  const scroller = mainScroller();
  const screen = Math.min(innerHeight, scroller.clientHeight) || innerHeight;
  const stride = Math.max(screen, scroller.scrollHeight / MOST_STRIDES[watched ? "watched" : "unwatched"]);
  const cut = route?.scroller === scroller ? route.cut : scroller.scrollHeight + SCREENS_OF_GROWTH * screen;
  route = { scroller, stride, cut };
  reached = 0;
  scrollTo(scroller, 0);
}

/**
 * After a stride that `pauses`, the visitor has to wait for a frame. The first and the last always do, for scripts that
 * take only Chrome's own events.
 */
export function scrollOn(alwaysPause: boolean): "pauses" | "passes" | "end" | "cut" {
  if (!route) return "end";
  const { scroller, stride, cut } = route;
  if (reached >= cut) return "cut";
  // It goes by the distance asked for, so that a page that scrolls itself back cannot hold the visitor.
  const end = scroller.scrollHeight - scroller.clientHeight;
  const goal = Math.min(reached + stride, end);
  if (goal <= reached) return "end";
  const pauses = alwaysPause || reached === 0 || goal === end;
  reached = goal;
  if (scrollTo(scroller, goal) && pauses) dispatchEvent(new Event(AWAITING_FRAME));
  return pauses ? "pauses" : "passes";
}

/** The mouse goes up and out of the window. These are events alone, so nothing on its way is hovered. */
export function leave(): void {
  const { documentElement: root, body } = document;
  const fire = (target: EventTarget | null, type: string, clientY: number): void => {
    const init = {
      clientX: innerWidth / 2,
      clientY,
      screenY: clientY,
      bubbles: type !== "leave",
      composed: true,
      view: window,
    };
    target?.dispatchEvent(new PointerEvent(`pointer${type}`, { ...init, pointerType: "mouse" }));
    target?.dispatchEvent(new MouseEvent(`mouse${type}`, init));
  };
  for (const y of [300, 100, 30, 1]) fire(body ?? root, "move", y);
  fire(body ?? root, "out", -1);
  for (const target of [body, root, document]) fire(target, "leave", -1);
}
