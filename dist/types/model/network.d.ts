/** Rates in kbit/s, and the round trip in ms. */
export interface Link {
    down: number;
    up: number;
    rtt: number;
}
export declare const LINKS: {
    readonly "dial-up": {
        readonly down: 49;
        readonly up: 30;
        readonly rtt: 120;
    };
    readonly "2g": {
        readonly down: 280;
        readonly up: 256;
        readonly rtt: 800;
    };
    readonly "slow-3g": {
        readonly down: 400;
        readonly up: 400;
        readonly rtt: 400;
    };
    readonly "3g": {
        readonly down: 1600;
        readonly up: 768;
        readonly rtt: 300;
    };
    readonly "slow-4g": {
        readonly down: 1638.4;
        readonly up: 750;
        readonly rtt: 150;
    };
    readonly "4g": {
        readonly down: 9000;
        readonly up: 9000;
        readonly rtt: 170;
    };
};
/** `modem` is a rule of thumb, not a link: see metrics/seconds.ts. */
export type NetworkName = "modem" | keyof typeof LINKS;
export type Network = NetworkName | Link;
export declare const NETWORK_NAMES: readonly NetworkName[];
