// A server's side of one TCP connection: it sends what its congestion window allows.
import { Fifo } from "./queue.js";
import { inPackets, PACKET_HEADER, SEGMENT, type Wire } from "./wire.js";

/** RFC 6928. */
const INITIAL_WINDOW = 10 * SEGMENT;
/** A window is sent in this many parts, so that the work for a round trip does not grow with the link's rate. */
const PARTS = 10;
/** The least that Linux adds to the round trip for its retransmission timeout, in seconds. */
const TIMEOUT_MARGIN = 0.2;
/** The payload of a small packet of TLS or HTTP/2, in bytes. */
const GREETING = 200;
/** The most that a TLS record holds. None of it can be read until all of it has come. */
const TLS_RECORD = 16_384;

export interface Response {
  /** Headers and body that the server has yet to send. */
  unsent: number;
  /** Called at the browser whenever it can read more, with the bytes that are still to come. */
  onData(missing: number): void;
}

/** What the browser can read at one moment. */
type Parcel = { response: Response; missing: number }[];

export class Connection {
  private window = INITIAL_WINDOW;
  /**
   * What the window is growing to. It doubles only once it has been reached and filled (RFC 2861), so that each
   * doubling is paid for with a wait, and a smaller response cannot make the next one slower.
   */
  private target = INITIAL_WINDOW;
  private unacknowledged = 0;
  private greeted = 0;
  private delivered = 0;
  private lastAcknowledged = 0;
  private parcel: Parcel = [];
  private parcelBytes = 0;
  private readonly responses = new Fifo<Response>();

  /** `greetings` are small packets that go out with the first response. Each takes a whole segment of the window. */
  constructor(
    private readonly wire: Wire,
    private readonly secure: boolean,
    private readonly greetings: number,
  ) {}

  /** Sends a request, after the handshakes that start at the same moment. The server answers in the order asked. */
  request(bytes: number, response: Response): void {
    this.wire.toServerLast(inPackets(bytes), () => {
      if (this.unacknowledged === 0) this.resume();
      for (; this.greeted < this.greetings; this.greeted++) this.greet();
      this.responses.add(response);
      this.send();
    });
  }

  /** After a retransmission timeout with nothing sent, slow start begins again (RFC 5681). Greetings widen the window. */
  private resume(): void {
    const wasIdle = this.wire.now - this.lastAcknowledged > TIMEOUT_MARGIN;
    const window = wasIdle ? INITIAL_WINDOW : Math.max(this.window, INITIAL_WINDOW + this.greeted * SEGMENT);
    if (window !== this.window) this.target = window;
    this.window = window;
  }

  private greet(): void {
    this.unacknowledged += SEGMENT;
    this.wire.toBrowser(inPackets(GREETING), () => this.wire.toServer(PACKET_HEADER, () => this.acknowledge(SEGMENT)));
  }

  private send(): void {
    for (let response = this.responses.peek(); response; response = this.responses.peek()) {
      const bytes = Math.min(response.unsent, Math.ceil(this.ceiling() / PARTS));
      if (this.unacknowledged + bytes > this.window + PARTS) {
        if (this.window === this.target) this.target *= 2;
        return;
      }
      response.unsent -= bytes;
      if (response.unsent === 0) this.responses.take();
      this.transmit(bytes, this.pack(response, bytes));
    }
  }

  /** Returns what these bytes make readable, if anything. */
  private pack(response: Response, bytes: number): Parcel | undefined {
    const { parcel } = this;
    const last = parcel.at(-1);
    if (last?.response === response) last.missing = response.unsent;
    else parcel.push({ response, missing: response.unsent });
    this.parcelBytes += bytes;
    if (this.secure && this.parcelBytes < TLS_RECORD && this.responses.size > 0) return undefined;
    this.parcel = [];
    this.parcelBytes = 0;
    return parcel;
  }

  private transmit(bytes: number, parcel: Parcel | undefined): void {
    const { wire } = this;
    this.unacknowledged += bytes;
    wire.toBrowser(inPackets(bytes), () => {
      // The browser acknowledges every second segment.
      wire.toServer((PACKET_HEADER * bytes) / (2 * SEGMENT), () => this.acknowledge(bytes));
      if (parcel) for (const { response, missing } of parcel) response.onData(missing);
    });
  }

  private acknowledge(bytes: number): void {
    this.unacknowledged -= bytes;
    this.delivered += bytes;
    this.lastAcknowledged = this.wire.now;
    this.window = Math.min(this.window + bytes, this.ceiling());
    this.send();
  }

  /** Slow start ends once a queue has built up on the link. A long transfer goes on to lengthen that queue slowly. */
  private ceiling(): number {
    return Math.min(this.target, Math.max(2 * this.wire.capacity, 2 * INITIAL_WINDOW, this.delivered / 32));
  }
}
