// Calls the functions of page/inspect.ts in a frame. They run in a world of their own, which the page cannot touch.
import type { Protocol } from "devtools-protocol";
import { remember } from "../../common/collections.js";
import type * as Inspect from "./page/inspect.js";
import script from "./page/inspect.ts?script";
import { ProtocolError, unlessRefused } from "./protocol.js";
import type { Tab } from "./tab.js";

type Functions = typeof Inspect;

export interface Inspector {
  /** Rejects with a ProtocolError if the frame's document is replaced meanwhile. */
  call<Name extends keyof Functions>(
    frameId: string,
    name: Name,
    ...values: Parameters<Functions[Name]>
  ): Promise<Awaited<ReturnType<Functions[Name]>>>;
  /** The top frame first. */
  frameIds(): string[];
  /** The frame that a popover consists of, if it does. */
  frameOf(popover: number): Promise<string | undefined>;
  /** How many documents the top frame has shown. */
  documents(): number;
}

export function openInspector({ session, frameId: top }: Tab): Inspector {
  const frames = new Set([top]);
  const worlds = new Map<string, Promise<number>>();
  let documents = 0;
  session.on("Page.frameAttached", ({ frameId }) => frames.add(frameId));
  session.on("Page.frameDetached", ({ frameId }) => frames.delete(frameId));
  session.on("Page.frameNavigated", ({ frame }) => {
    worlds.delete(frame.id);
    if (frame.id !== top) return;
    documents++;
    frames.clear();
    frames.add(top);
  });

  async function newWorld(frameId: string): Promise<number> {
    const world = await session.send("Page.createIsolatedWorld", { frameId, worldName: "pagebudget" });
    await session.send("Runtime.evaluate", { expression: script, contextId: world.executionContextId });
    return world.executionContextId;
  }

  async function evaluate(
    frameId: string,
    call: string,
    returnByValue: boolean,
  ): Promise<Protocol.Runtime.RemoteObject> {
    const contextId = await remember(worlds, frameId, () => newWorld(frameId));
    const options = { expression: `exports.${call}`, contextId, returnByValue, awaitPromise: true };
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", options);
    if (exceptionDetails) throw new ProtocolError(result.description?.split("\n", 1)[0]);
    return result;
  }

  return {
    call: async (frameId, name, ...values) =>
      (await evaluate(frameId, `${name}(...${JSON.stringify(values)})`, true)).value,
    frameIds: () => [...frames],
    async frameOf(popover) {
      const { objectId } = await evaluate(top, `frameIn(${popover})`, false);
      return objectId && (await session.send("DOM.describeNode", { objectId }).catch(unlessRefused))?.node.frameId;
    },
    documents: () => documents,
  };
}
