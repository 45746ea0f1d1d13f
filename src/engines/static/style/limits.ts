import { LimitError } from "../../../model/errors.js";
import { LIMITS } from "../../../model/limits.js";

const EXCESS = {
  importDepth: "Its stylesheets import one another more than # deep",
  stylesheetsPerDocument: "It has more than # stylesheets, imports included",
  variableTokens: "Its CSS variables expand to a value of more than # tokens",
  styleSteps: "Its CSS takes more than # steps to apply",
};

/** Refuses the page if `count` is past the limit. */
export function enforceStyleLimit(limit: keyof typeof EXCESS, count: number): void {
  if (count <= LIMITS[limit]) return;
  throw new LimitError(`${EXCESS[limit].replace("#", LIMITS[limit].toLocaleString("en"))} (the limit ${limit}).`);
}

/** Counts the work on one document. Rules times elements can be vast while each is within its own limit. */
export class Effort {
  private steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > LIMITS.styleSteps) enforceStyleLimit("styleSteps", this.steps);
  }
}
