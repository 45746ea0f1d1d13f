// Chromium holds back requests of low priority twice: in the renderer, and in the network service.
import { remember } from "../../common/collections.js";
import type { Endpoint } from "./graph.js";
import { Queue, RANK } from "./queue.js";
import { CONNECTIONS_PER_HOST } from "./servers.js";

/** Blink's ResourceLoadScheduler. */
const TIGHT_LIMIT = 2;
const TIGHT_MEDIUM_LIMIT = 2;
/** The network service's ResourceScheduler. */
const DELAYABLE_LIMIT = 10;

interface Entrant {
  rank: number;
  pass(): void;
}

const isDelayable = (rank: number): boolean => rank > RANK.high;

/** Lets requests through, by priority, while it has room. */
export class Gate {
  running = 0;
  runningMedium = 0;
  private readonly waiting = new Queue<Entrant>();

  constructor(private readonly hasRoom: (gate: Gate, rank: number) => boolean) {}

  enter(rank: number, pass: () => void): void {
    this.waiting.add({ rank, pass });
    this.admit();
  }

  leave(rank: number): void {
    this.count(rank, -1);
    this.admit();
  }

  admit(): void {
    for (let next = this.waiting.peek(); next; next = this.waiting.peek()) {
      if (isDelayable(next.rank) && !this.hasRoom(this, next.rank)) return;
      this.waiting.take();
      this.count(next.rank, 1);
      next.pass();
    }
  }

  private count(rank: number, change: number): void {
    this.running += change;
    if (rank === RANK.medium) this.runningMedium += change;
  }
}

/** A document's gate. It is in "tight mode" until the parser reaches the body. */
export const documentGate = (isTight: () => boolean): Gate =>
  new Gate(
    ({ running, runningMedium }, rank) =>
      !isTight() || running < TIGHT_LIMIT || (rank === RANK.medium && runningMedium < TIGHT_MEDIUM_LIMIT),
  );

/** Returns the function that lists the network service's gates for a request. HTTP/2 has none. */
export function networkGates(): (endpoint: Endpoint, rank: number) => Gate[] {
  const hosts = new Map<Endpoint, Gate>();
  const delayables = new Gate(({ running }) => running < DELAYABLE_LIMIT);
  return (endpoint, rank) => {
    if (endpoint.multiplexed) return [];
    const host = remember(hosts, endpoint, () => new Gate(({ running }) => running < CONNECTIONS_PER_HOST));
    return isDelayable(rank) ? [host, delayables] : [host];
  };
}
