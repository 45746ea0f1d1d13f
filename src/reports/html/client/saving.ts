import type { Advice } from "../../../advice/index.js";
import { formatBytes, formatValue } from "../../../common/format.js";
import { div, h, span } from "./dom.js";

/** The figures beside a piece of advice. */
export function saving({
  bytes,
  seconds,
  estimate,
  deferred,
}: Pick<Advice, "bytes" | "seconds" | "estimate" | "deferred">): HTMLElement {
  const amounts = [bytes > 0 && formatBytes(bytes), seconds >= 0.005 && formatValue("seconds", seconds)];
  return div(
    "saving",
    h("b", {}, estimate && "≈\u2009", amounts.filter(Boolean).join(" · ")),
    span("muted", `${estimate ? "estimated" : "computed"}${deferred ? ", initial load" : " saving"}`),
  );
}
