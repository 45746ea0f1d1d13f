// Runs in every frame and worker before the page's own scripts, in their world.
import type { StorageState } from "../../../model/config.js";
import { ASK_FOR_OBSERVERS, ASK_FOR_WORK, WORK_DONE } from "../signals.js";
import { backgroundWork, watchBackgroundWork } from "./background-work.js";
import { pinChance } from "./chance.js";
import { dropResizing, dropScrollEchoes } from "./frame-events.js";
import { markEarlyTimers, pinCallbacks, pinClock, shiftCookieDates } from "./time.js";
import { pinWorkerTimers } from "./worker-timers.js";

/** Leaves the page no way to load anything out of sight. */
function closeSideDoors(): void {
  window.open = () => null;
  window.close = () => {};
  window.print = () => {};
  // A service worker's downloads are for later visits. The promise stays open, as while one installs.
  if (typeof ServiceWorkerContainer !== "undefined")
    ServiceWorkerContainer.prototype.register = () => new Promise(() => {});
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (init) {
    return attachShadow.call(this, { ...init, mode: "open" });
  };
}

/** The same answers on every machine, and those of a visitor's browser. */
function pinNavigator(): void {
  const fix = (target: object, values: Record<string, unknown>): void => {
    for (const [name, value] of Object.entries(values))
      if (name in target) Object.defineProperty(target, name, { get: () => value, configurable: true });
  };
  // Consent libraries and trackers stay out of the way of what they take for a robot.
  fix(Navigator.prototype, { webdriver: false, deviceMemory: 8 });
  fix(window, { outerWidth: screen.width, outerHeight: screen.height, screenX: 0, screenY: 0 });
  fix(Reflect.get(navigator, "connection") ?? {}, { rtt: 50, downlink: 10 });
}

function reportObservers(): void {
  const { observe } = IntersectionObserver.prototype;
  const answer = (event: Event): void => event.preventDefault();
  const noteObserver = (): void => addEventListener(ASK_FOR_OBSERVERS, answer);
  // `content-visibility: auto` is an observer of the browser's own.
  addEventListener("contentvisibilityautostatechange", noteObserver, true);
  IntersectionObserver.prototype.observe = function (target) {
    noteObserver();
    observe.call(this, target);
  };
}

function reportWork(): void {
  watchBackgroundWork();
  addEventListener(ASK_FOR_WORK, (event) => {
    if (backgroundWork()?.then(() => dispatchEvent(new Event(WORK_DONE)))) event.preventDefault();
  });
}

function fillStorage(origins: StorageState["origins"]): void {
  const items = origins.find(({ origin }) => origin === window.origin)?.localStorage ?? [];
  // After a reload, what the page has stored since stands.
  for (const { name, value } of items) if (localStorage.getItem(name) === null) localStorage.setItem(name, value);
}

export function pinWindow({ clockLag, origins }: { clockLag: number; origins: StorageState["origins"] }): void {
  // This lays the page out, or a phone's preload scanner would pick images for a width that the page never has.
  Reflect.get(window, "innerWidth");
  pinChance();
  pinClock();
  pinCallbacks();
  markEarlyTimers();
  shiftCookieDates(clockLag);
  pinNavigator();
  dropResizing();
  dropScrollEchoes();
  closeSideDoors();
  reportObservers();
  reportWork();
  fillStorage(origins);
}

export function pinWorker(): void {
  pinChance();
  pinClock();
  pinWorkerTimers();
  watchBackgroundWork();
}
