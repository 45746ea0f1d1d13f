// Names that the code in the page and the code outside it share.

/** In a request's stack, it marks the work of a timer that was set before the visitor began to scroll. */
export const EARLY_TIMER = "pagebudget:early";

/** The event by which page/pins.ts is asked if the page has an IntersectionObserver. It cancels the event if so. */
export const ASK_FOR_OBSERVERS = "pagebudget:observers";

/** The event by which it is asked if work is under way on other threads, and the one that it fires when that is done. */
export const ASK_FOR_WORK = "pagebudget:work";
export const WORK_DONE = "pagebudget:done";

/** The event by which it is told that the visitor has scrolled, and will wait for Chrome's next frame. */
export const AWAITING_FRAME = "pagebudget:frame";

/** The symbol under which a worker keeps the function that moves its clock on. */
export const WORKER_CLOCK = "pagebudget:clock";
