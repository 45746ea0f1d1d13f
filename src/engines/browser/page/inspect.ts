// What the visitor can see and do in a frame. inspector.ts calls these.
export { answerDialog, readDialog } from "./consent.js";
export { annotatedHtml, readDocument, readFrame } from "./document.js";
export { findPopovers, frameIn } from "./popovers.js";
export { leave, render, scrollOn, scrollToTop, watchesViewport } from "./viewport.js";
