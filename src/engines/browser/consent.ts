import type { Consent } from "../../model/config.js";
import type { Behaviour, Popover } from "../../model/page.js";
import { unlessRefused } from "./protocol.js";
import type { Scene } from "./visitor.js";

/** Marks the popovers that ask for consent, and answers the first that has a button for the choice. */
export async function answerConsent(
  { top, inspector, traffic }: Scene,
  popovers: Map<number, Popover>,
  choice: Consent,
): Promise<Behaviour["consent"]> {
  let outcome: Behaviour["consent"];
  const dialogs: [frameId: string, popover: number | null][] = [];
  for (const [id, popover] of popovers) {
    const frameId = await inspector.frameOf(id);
    const places: typeof dialogs = frameId
      ? [
          [top, id],
          [frameId, null],
        ]
      : [[top, id]];
    for (const [frame, scope] of places) {
      const dialog = await inspector.call(frame, "readDialog", scope).catch(unlessRefused);
      popover.text ||= dialog?.text ?? "";
      if (!dialog?.asksConsent) continue;
      popover.asksConsent = true;
      outcome = "ignored";
      dialogs.push([frame, scope]);
    }
  }
  if (choice === "ignore") return outcome;

  const { phase } = traffic;
  // A refusal gives no consent, so whatever follows it still comes before any.
  if (choice === "accept") traffic.phase = { afterConsent: true };
  for (const [frame, scope] of dialogs)
    if (await inspector.call(frame, "answerDialog", scope, choice).catch(unlessRefused))
      return choice === "accept" ? "accepted" : "rejected";
  traffic.phase = phase;
  return outcome;
}
