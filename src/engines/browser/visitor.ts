// What the visitor does: waits, scrolls to the end, makes as if to leave, and answers a consent dialog.
import type { Consent } from "../../model/config.js";
import type { Behaviour, Popover } from "../../model/page.js";
import type { Clock } from "./clock.js";
import { answerConsent } from "./consent.js";
import type { Inspector } from "./inspector.js";
import { unlessRefused } from "./protocol.js";
import type { Traffic } from "./traffic.js";

export interface Scene {
  top: string;
  clock: Clock;
  inspector: Inspector;
  traffic: Traffic;
}

// All in the page's own time.
const QUIET_MS = 2000;
const LONGEST_WAIT_MS = 10_000;
const AFTER_SCROLLING_MS = 300;
const GLANCE_MS = 32;
const READING_MS = 250;

/** Returns whether the page was cut off as endless. */
async function scrollDown({ top, clock, inspector }: Scene, screenMs: number): Promise<boolean> {
  const observed = await Promise.all(
    inspector.frameIds().map((id) => inspector.call(id, "watchesViewport").catch(unlessRefused)),
  );
  const needsFrames = observed.includes(true);
  await inspector.call(top, "scrollToTop");
  for (let moved = false; ; ) {
    const position = await inspector.call(top, "scrollOn", needsFrames);
    const moves = position === "pauses" || position === "passes";
    if (moves) {
      if (position === "pauses") await clock.render();
      await clock.advance(screenMs);
    } else if (moved) {
      // A feed adds to the page only once its end is in sight.
      await clock.settle(AFTER_SCROLLING_MS, QUIET_MS);
    }
    if (position === "cut" || (position === "end" && !moved)) return position === "cut";
    moved = moves;
  }
}

/** Quickly first. Scripts that load on scrolling are often throttled, so if any did, once more at a reader's pace. */
async function scrollThrough(scene: Scene): Promise<boolean> {
  const { traffic } = scene;
  const { phase, exchanges } = traffic;
  const before = exchanges.length;
  traffic.phase = { ...phase, scrolling: true };
  let endless = await scrollDown(scene, GLANCE_MS);
  const scriptsLoaded = exchanges.slice(before).some(({ announced }) => announced?.initiator.type === "script");
  if (scriptsLoaded && !endless) endless = await scrollDown(scene, READING_MS);
  traffic.phase = phase;
  return endless;
}

type Conduct = Omit<Behaviour, "rendered">;

async function lookAround(scene: Scene): Promise<{ popovers: Map<number, Popover>; endless: boolean }> {
  const { top, clock, inspector } = scene;
  const popovers = new Map<number, Popover>();
  async function note(trigger: Popover["trigger"]): Promise<void> {
    for (const { id, element, text } of await inspector.call(top, "findPopovers"))
      if (!popovers.has(id)) popovers.set(id, { element, trigger, text });
  }
  await note("load");
  const endless = await scrollThrough(scene);
  await note("scroll");
  await inspector.call(top, "leave");
  await clock.settle(QUIET_MS, QUIET_MS);
  await note("exit");
  return { popovers, endless };
}

export async function behave(scene: Scene, choice: Consent): Promise<Conduct> {
  const { clock, inspector, traffic } = scene;
  for (;;) {
    traffic.phase = {};
    await clock.advance(GLANCE_MS);
    await clock.settle(QUIET_MS, LONGEST_WAIT_MS);
    const shown = inspector.documents();
    const seen = await lookAround(scene).catch((error) => {
      if (inspector.documents() === shown) throw error;
    });
    // The page went on to another, and the visitor begins again there.
    if (!seen || inspector.documents() !== shown) continue;

    const consent = await answerConsent(scene, seen.popovers, choice);
    if (consent === "accepted" || consent === "rejected") {
      await clock.settle(QUIET_MS, LONGEST_WAIT_MS);
      // The dialog may have locked the page, and embeds that waited for consent may be lazy.
      seen.endless ||= (await scrollThrough(scene).catch(unlessRefused)) ?? false;
    }
    return {
      popovers: [...seen.popovers.values()],
      ...(consent && { consent }),
      ...(seen.endless && { endless: true }),
    };
  }
}
