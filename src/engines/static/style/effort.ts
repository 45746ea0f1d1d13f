import { enforce } from "../../../common/enforce.js";
import { LIMITS } from "../../../model/limits.js";

/** Counts the work on one document. Rules times elements can be vast while each is within its own limit. */
export class Effort {
  private steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > LIMITS.styleSteps) enforce("styleSteps", this.steps);
  }
}
