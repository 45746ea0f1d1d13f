/** Rates in kbit/s, and the round trip in ms. */
export interface Link {
  down: number;
  up: number;
  rtt: number;
}

export const LINKS = {
  "dial-up": { down: 49, up: 30, rtt: 120 },
  "2g": { down: 280, up: 256, rtt: 800 },
  "slow-3g": { down: 400, up: 400, rtt: 400 },
  "3g": { down: 1600, up: 768, rtt: 300 },
  "slow-4g": { down: 1638.4, up: 750, rtt: 150 },
  "4g": { down: 9000, up: 9000, rtt: 170 },
} as const satisfies Record<string, Link>;

/** `modem` is a rule of thumb, not a link: see metrics/seconds.ts. */
export type NetworkName = "modem" | keyof typeof LINKS;
export type Network = NetworkName | Link;

export const NETWORK_NAMES = ["modem", ...Object.keys(LINKS)] as readonly NetworkName[];
