// One load of a page: requests are discovered, pass the schedulers' gates and cross the wire.
import { remember } from "../../common/collections.js";
import type { Link } from "../../model/network.js";
import type { Resource } from "../../model/page.js";
import type { Timing } from "../seconds.js";
import type { Milestone, Request } from "./milestones.js";
import { RANK } from "./queue.js";
import { documentGate, type Gate, networkGates } from "./scheduler.js";
import { openServers } from "./servers.js";
import { Wire } from "./wire.js";

/** Every body is `scale` times its size. The timings are in the order of discovery. */
export function load(first: Request, link: Link, scale: number): Timing[] {
  const wire = new Wire(link);
  const { fetch, prepare } = openServers(wire);
  const gatesFor = networkGates();
  const documentGates = new Map<Milestone, Gate>();
  const needsMet = new Map<Milestone, number>();
  const timings: Timing[] = [];

  function reach(mark: Milestone, thanksTo: Resource): void {
    const reached = [mark];
    for (const milestone of reached) {
      if (milestone.discovers) discover(milestone.discovers, thanksTo);
      else documentGates.get(milestone)?.admit();
      for (const next of milestone.leadsTo) {
        const count = (needsMet.get(next) ?? 0) + 1;
        needsMet.set(next, count);
        if (count === next.needs) reached.push(next);
      }
    }
  }

  function discover({ node, marks, document, hinted }: Request, after: Resource | undefined): void {
    const { resource, endpoint } = node;
    const timing: Timing = { resource, discovered: wire.now, requested: 0, firstByte: 0, end: 0, after };
    timings.push(timing);
    const rank = RANK[resource.priority];
    const bodyBytes = Math.round(resource.bytes * scale);
    const gates = gatesFor(endpoint, rank);
    const body = resource.type === "document" ? undefined : document?.body;
    if (body) gates.unshift(remember(documentGates, body, () => documentGate(() => !needsMet.has(body))));

    let passed = 0;
    const onRequested = (): void => {
      timing.requested = wire.now;
    };
    const onData = (missing: number): void => {
      if (!timing.firstByte) hinted?.forEach(prepare);
      timing.firstByte ||= wire.now;
      timing.end = wire.now;
      if (missing === 0) for (const gate of gates) gate.leave(rank);
      for (let mark = marks[passed]; mark && mark.share * bodyBytes <= bodyBytes - missing; mark = marks[++passed])
        reach(mark.milestone, resource);
    };
    let entered = 0;
    const proceed = (): void => {
      const gate = gates[entered++];
      if (gate) gate.enter(rank, proceed);
      else fetch({ rank, endpoint, bodyBytes, onRequested, onData });
    };
    proceed();
  }

  discover(first, undefined);
  wire.run();
  return timings;
}
