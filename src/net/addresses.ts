// Where a host is, so that a page cannot turn the runner on the network that it stands in.
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { BlockList, isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { remember } from "../common/collections.js";

export type Resolve = (hostname: string) => Promise<LookupAddress[]>;
export type Reach = "public" | "private" | "loopback" | "link-local";

function ranges(...subnets: string[]): BlockList {
  const list = new BlockList();
  for (const [address = "", prefix] of subnets.map((subnet) => subnet.split("/"))) {
    list.addSubnet(address, Number(prefix), address.includes(":") ? "ipv6" : "ipv4");
  }
  return list;
}

// Nearest first. Clouds keep their metadata services on link-local addresses, and on the last two of that list.
const RANGES: [Reach, BlockList][] = [
  ["link-local", ranges("169.254.0.0/16", "fe80::/10", "64:ff9b::a9fe:0/112", "fd00:ec2::/32", "100.100.100.200/32")],
  ["loopback", ranges("127.0.0.0/8", "0.0.0.0/8", "::/127")],
  [
    "private",
    ranges("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7", "224.0.0.0/3", "ff00::/8"),
  ],
];

/** A name with several addresses is as near as the nearest. One with none can be reached only through a proxy. */
export function reachOf(addresses: readonly LookupAddress[]): Reach {
  const within = (list: BlockList): boolean =>
    addresses.some(({ address, family }) => list.check(address, family === 6 ? "ipv6" : "ipv4"));
  return RANGES.find(([, list]) => within(list))?.[0] ?? "public";
}

export const mayReach = (from: Reach, to: Reach): boolean =>
  to === "public" || (to !== "link-local" && from !== "public");

const LOOPBACK: LookupAddress[] = [
  { address: "127.0.0.1", family: 4 },
  { address: "::1", family: 6 },
];
const RETRY_MS = 200;

const systemResolve: Resolve = (hostname) => lookup(hostname, { all: true });

/**
 * Looks each name up once a run, and gives no addresses for an unknown one. Connections use the same answer as the
 * guard did, so a name cannot turn private in between.
 */
export function createResolver(resolve: Resolve = systemResolve): Resolve {
  const answers = new Map<string, Promise<LookupAddress[]>>();
  return (hostname) =>
    remember(answers, hostname, async () => {
      const address = hostname.replace(/^\[|\]$/g, "");
      if (isIP(address)) return [{ address, family: isIP(address) }];
      if (/(^|\.)localhost\.?$/.test(hostname)) return LOOPBACK;
      return resolve(hostname)
        .catch((error: NodeJS.ErrnoException) =>
          error.code === "EAI_AGAIN" ? sleep(RETRY_MS).then(() => resolve(hostname)) : [],
        )
        .catch(() => []);
    });
}
