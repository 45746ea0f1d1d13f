import type { Metric, MetricId } from "../model/metric.js";
import type { CssCounts } from "../model/page.js";

function count(id: MetricId, field: keyof CssCounts, what: string): Metric {
  return {
    id,
    unit: "count",
    direction: "max",
    description: `${what} in all of the page's CSS.`,
    compute: ({ css }) => css[field],
  };
}

export const CSS_METRICS: Metric[] = [
  count("css.rules", "rules", "Style rules"),
  count("css.selectors", "selectors", "Selectors"),
  count("css.declarations", "declarations", "Declarations"),
  count("css.important", "important", "Declarations marked !important"),
  count("css.colors", "colors", "Distinct colours"),
  count("css.font-sizes", "fontSizes", "Distinct font sizes"),
];
