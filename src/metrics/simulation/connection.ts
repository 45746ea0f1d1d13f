// A server's side of one TCP connection: it sends what its congestion window allows.
import { Queue } from "./queue.js";
import { inPackets, PACKET_HEADER, SEGMENT, type Wire } from "./wire.js";

/** RFC 6928. */
const INITIAL_WINDOW = 10 * SEGMENT;
/** A window is sent in this many parts, so that the work for a round trip does not grow with the link's rate. */
const PARTS = 10;
/** The least that Linux adds to the round trip for its retransmission timeout, in seconds. */
const TIMEOUT_MARGIN = 0.2;
/** The payload of a small packet of TLS or HTTP/2, in bytes. */
const GREETING = 200;

export interface Response {
  rank: number;
  /** Headers and body that the server has yet to send. */
  unsent: number;
  /** Called at the browser for each part, with the bytes that are still to come. */
  onData(missing: number): void;
}

export class Connection {
  private window = INITIAL_WINDOW;
  private unacknowledged = 0;
  private peak = 0;
  private delivered = 0;
  private lastSent = 0;
  private readonly responses = new Queue<Response>();

  /** `greetings` are small packets that go out with the first response. Each takes a whole segment of the window. */
  constructor(
    private readonly wire: Wire,
    private greetings: number,
  ) {}

  /** Sends a request from the browser. The server answers in the order asked. */
  request(bytes: number, response: Response): void {
    this.wire.toServer(inPackets(bytes), () => {
      if (this.responses.size === 0) this.coolDown();
      for (; this.greetings > 0; this.greetings--) this.greet();
      this.responses.add(response);
      this.send();
    });
  }

  /** Slow start after idle: the window halves for each retransmission timeout in which nothing was sent. */
  private coolDown(): void {
    const timeouts = (this.wire.now - this.lastSent) / (this.wire.roundTrip + TIMEOUT_MARGIN);
    if (timeouts > 1) this.window = Math.max(INITIAL_WINDOW, this.window / 2 ** (timeouts - 1));
    if (this.unacknowledged < 1) this.peak = 0;
  }

  private greet(): void {
    this.unacknowledged += SEGMENT;
    this.wire.toBrowser(inPackets(GREETING), () => this.wire.toServer(PACKET_HEADER, () => this.acknowledge(SEGMENT)));
  }

  private send(): void {
    for (let response = this.responses.peek(); response; response = this.responses.peek()) {
      const bytes = Math.min(response.unsent, Math.ceil(this.window / PARTS));
      if (this.unacknowledged + bytes > this.window + PARTS) {
        this.peak = this.window;
        return;
      }
      this.transmit(response, bytes);
      if (response.unsent === 0) this.responses.take();
    }
  }

  private transmit(response: Response, bytes: number): void {
    const { wire } = this;
    response.unsent -= bytes;
    const missing = response.unsent;
    this.unacknowledged += bytes;
    this.peak = Math.max(this.peak, this.unacknowledged);
    this.lastSent = wire.now;
    wire.toBrowser(inPackets(bytes), () => {
      // The browser acknowledges every second segment.
      wire.toServer((PACKET_HEADER * bytes) / (2 * SEGMENT), () => this.acknowledge(bytes));
      response.onData(missing);
    });
  }

  private acknowledge(bytes: number): void {
    this.unacknowledged -= bytes;
    this.delivered += bytes;
    // Slow start ends once a queue has built up on the link. A long transfer goes on to lengthen that queue slowly.
    const ceiling = Math.max(2 * this.wire.capacity, 2 * INITIAL_WINDOW, this.delivered / 32);
    this.window = Math.max(this.window, Math.min(this.window + bytes, 2 * this.peak, ceiling));
    this.send();
  }
}
