// Checks that did not pass, and notices about the whole run.
import type { Check } from "../../../model/report.js";
import { describeCheck } from "../../wording.js";
import { type Child, div, h, span } from "./dom.js";
import { mark } from "./widgets.js";

export function checkLine(check: Check, ...more: Child[]): Child {
  const { metric, status, line } = check;
  const text = describeCheck(check);
  const words = metric && text.startsWith(metric) ? [h("b", {}, metric), text.slice(metric.length)] : text;
  return [mark(status), div("grow", div("", words, line !== undefined && span("muted", ` (line ${line})`)), more)];
}

/** One labelled line under a check. */
export const aside = (label: string, ...children: Child[]): Child =>
  div("aside", span("muted", label), div("", children));

export const notices = (sentences: string[]): Child => sentences.map((text) => h("p", { class: "notice" }, text));
