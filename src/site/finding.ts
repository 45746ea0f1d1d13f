import type { LeftOut, Site, Target } from "../model/site.js";
import type { Session } from "../net/session.js";

/** Opens a visitor with no cookies, for requests that are not counted. */
export type Connect = (site: Site) => Session;

/** What a search for pages came to. */
export interface Finding {
  targets: Target[];
  leftOut: LeftOut[];
  notices: string[];
}

export const joinFindings = (findings: readonly Partial<Finding>[]): Finding => ({
  targets: findings.flatMap(({ targets = [] }) => targets),
  leftOut: findings.flatMap(({ leftOut = [] }) => leftOut),
  notices: findings.flatMap(({ notices = [] }) => notices),
});
