/** A value equal to its limit passes, also where floating point puts it a hair beyond. */
export const isBeyond = (actual: number, limit: number, bound: "max" | "min"): boolean =>
  (bound === "max" ? actual - limit : limit - actual) > 1e-9;
