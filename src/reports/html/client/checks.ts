// Checks that did not pass, and notices about the whole run.
import type { Check } from "../../../model/report.js";
import { describeCheck } from "../../wording.js";
import { type Child, div, h, span } from "./dom.js";
import { mark } from "./widgets.js";

export const checkLine = (check: Check, ...more: Child[]): Child => [
  mark(check.status),
  div("grow", div("", describeCheck(check), check.line !== undefined && span("muted", ` (line ${check.line})`)), more),
];

export const notices = (sentences: string[]): Child => sentences.map((text) => h("p", { class: "notice" }, text));
