// The one link that all connections share: in each direction, a queue that drains at the link's rate.
import type { Link } from "../../model/network.js";
import { Fifo } from "./queue.js";

/** The payload of a packet of 1500 bytes. */
export const SEGMENT = 1448;
/** IPv4, and TCP with timestamps. */
export const PACKET_HEADER = 52;

interface Delivery {
  time: number;
  arrive(): void;
  next: Delivery | undefined;
}

/** Packets leave it in the order that they came, so the next event is always at its head. */
interface Lane {
  bytesPerSecond: number;
  freeAt: number;
  head: Delivery | undefined;
  tail: Delivery | undefined;
}

const lane = (kbits: number): Lane => ({ bytesPerSecond: kbits * 125, freeAt: 0, head: undefined, tail: undefined });

/** What a payload takes on the wire. */
export const inPackets = (payload: number): number => payload + PACKET_HEADER * Math.max(1, payload / SEGMENT);

export class Wire {
  /** The clock, in seconds. */
  now = 0;
  readonly roundTrip: number;
  /** The bytes that must be under way to keep the link busy. */
  readonly capacity: number;
  private readonly held = new Fifo<{ bytes: number; arrive(): void }>();
  private readonly upward: Lane;
  private readonly downward: Lane;

  constructor({ down, up, rtt }: Link) {
    this.upward = lane(up);
    this.downward = lane(down);
    this.roundTrip = rtt / 1000;
    this.capacity = this.downward.bytesPerSecond * this.roundTrip;
  }

  toServer(bytes: number, arrive: () => void): void {
    this.send(this.upward, bytes, arrive);
  }

  /** Goes after whatever else is sent at this moment. */
  toServerLast(bytes: number, arrive: () => void): void {
    this.held.add({ bytes, arrive });
  }

  toBrowser(bytes: number, arrive: () => void): void {
    this.send(this.downward, bytes, arrive);
  }

  /** One round trip, with these payloads. */
  exchange(question: number, answer: number, answered: () => void): void {
    this.toServer(inPackets(question), () => this.toBrowser(inPackets(answer), answered));
  }

  /** Delivers in the order of time, until nothing is under way. */
  run(): void {
    const { upward, downward } = this;
    for (;;) {
      const first = upward.head && (!downward.head || upward.head.time <= downward.head.time) ? upward : downward;
      const delivery = first.head;
      if (!delivery) return;
      first.head = delivery.next;
      this.now = delivery.time;
      delivery.arrive();
      for (let held = this.held.take(); held; held = this.held.take()) this.toServer(held.bytes, held.arrive);
    }
  }

  private send(lane: Lane, bytes: number, arrive: () => void): void {
    lane.freeAt = Math.max(lane.freeAt, this.now) + bytes / lane.bytesPerSecond;
    const delivery: Delivery = { time: lane.freeAt + this.roundTrip / 2, arrive, next: undefined };
    if (lane.head && lane.tail) lane.tail.next = delivery;
    else lane.head = delivery;
    lane.tail = delivery;
  }
}
