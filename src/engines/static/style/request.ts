// What the requests that styles make have in common.

import type { Element } from "domhandler";
import type { Declaration } from "../../../css/parse.js";
import { isHttp } from "../../../model/http.js";
import type { Frame } from "../frame.js";
import type { Origin } from "./sheets.js";

const LONGEST_SELECTOR = 120;

/** `offset` is that of the element that needs it. */
export function wantedFrom(frame: Frame, { url }: Origin, href: string, offset: number) {
  const initiator = url !== undefined && isHttp(url) ? url : undefined;
  return { href, base: initiator ?? frame.baseUrl, initiator, offset, cause: "style" as const };
}

/** For people: `.hero { background-image }`. It is a copy, so a report keeps no sheet in memory. */
export function describeRule({ rule, property }: Declaration, { name, attribs }: Element): string {
  if (rule.kind === "attribute")
    return `<${name} ${property === "background-image" && attribs.background ? "background" : property in attribs ? property : "style"}>`;
  let named = rule;
  while (named.parent && named.kind !== "style" && named.kind !== "keyframes") named = named.parent;
  const prelude = `${named.kind === "style" ? "" : `@${named.kind}`} ${named.prelude.slice(0, 10 * LONGEST_SELECTOR)}`
    .replace(/\s+/g, " ")
    .trim();
  const short = prelude.length > LONGEST_SELECTOR ? `${prelude.slice(0, LONGEST_SELECTOR)}…` : prelude;
  return structuredClone(`${short} { ${property} }`);
}
