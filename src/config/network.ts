import { UserError } from "../model/errors.js";
import { type Link, NETWORK_NAMES, type Network } from "../model/network.js";
import { didYouMean, oneOf, sameName } from "./suggest.js";
import { parseAmount, scaled } from "./units.js";

/** In kbit/s or ms, as is a bare number. */
export function parseLinkPart(part: keyof Link, text: string): number {
  if (part === "rtt") {
    const seconds = parseAmount(text, "seconds", "ms");
    if (seconds < 0) throw new UserError("A round trip cannot be negative.");
    return scaled(String(seconds), { factor: 1, exponent: 3 });
  }
  const rate = parseAmount(text, "rate", "kbit/s");
  if (rate < 1) throw new UserError("A rate must be at least 1 kbit/s.");
  return rate;
}

/** The value of `--network`: a name, or "down,up,rtt". */
export function parseNetwork(text: string): Network {
  const name = sameName(text, NETWORK_NAMES);
  if (name) return name;
  const [down, up, rtt, ...more] = text.split(",");
  if (down && up && rtt && more.length === 0)
    return { down: parseLinkPart("down", down), up: parseLinkPart("up", up), rtt: parseLinkPart("rtt", rtt) };
  const advice = [
    didYouMean(text, NETWORK_NAMES),
    oneOf(NETWORK_NAMES),
    "Or give down,up,rtt in kbit/s and ms: 1600,768,300.",
  ];
  throw new UserError(`${JSON.stringify(text)} is not a network. ${advice.filter(Boolean).join(" ")}`);
}
