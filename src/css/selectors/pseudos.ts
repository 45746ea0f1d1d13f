// The pseudo-classes and pseudo-elements that Chromium knows. One that it does not know drops the whole rule.
import { setOf } from "../../common/collections.js";

export const PSEUDO_CLASSES = setOf(`active active-view-transition any-link autofill checked corner-present current
  decrement default defined disabled double-button empty enabled end focus focus-visible focus-within fullscreen future
  horizontal hover in-range increment indeterminate interest-source interest-target invalid link modal no-button open
  optional out-of-range past picture-in-picture placeholder-shown popover-open read-only read-write required root
  single-button start target target-after target-before target-current user-invalid user-valid valid vertical visited
  window-inactive xr-overlay -webkit-any-link -webkit-autofill -webkit-drag -webkit-full-page-media -webkit-full-screen
  -webkit-full-screen-ancestor`);

/** Those with an argument that match nothing before a script or a visitor acts. */
export const IDLE_FUNCTIONS = setOf("state active-view-transition-type");

/** They may be written with one colon. */
export const LEGACY_PSEUDO_ELEMENTS = setOf("before after first-line first-letter");

const PSEUDO_ELEMENTS = setOf(`before after first-line first-letter backdrop checkmark column cue details-content
  file-selector-button grammar-error marker picker-icon placeholder scroll-marker scroll-marker-group search-text
  selection spelling-error target-text view-transition`);

export const PSEUDO_ELEMENT_FUNCTIONS = setOf(`cue highlight picker scroll-button view-transition-group
  view-transition-group-children view-transition-image-pair view-transition-new view-transition-old`);

const ALIASES = new Map([
  ["-webkit-input-placeholder", "placeholder"],
  ["-webkit-file-upload-button", "file-selector-button"],
]);

/** Its standard name, or undefined if there is no such pseudo-element. Any name with WebKit's prefix is valid. */
export function pseudoElementNamed(name: string): string | undefined {
  const isKnown = PSEUDO_ELEMENTS.has(name) || (name.startsWith("-webkit-") && !PSEUDO_CLASSES.has(name));
  return isKnown ? (ALIASES.get(name) ?? name) : undefined;
}
