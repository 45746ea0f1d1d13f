import type { Metric, MetricId } from "../model/metric.js";
import type { Company } from "../model/page.js";

/** A metric that counts companies, so that it can name them. */
export interface CompanyMetric extends Metric {
  counts(company: Company): boolean;
}

function companies(id: MetricId, description: string, counts: (company: Company) => boolean): CompanyMetric {
  return {
    id,
    unit: "count",
    direction: "max",
    description,
    counts,
    compute: (record) => record.companies.filter(counts).length,
  };
}

export const COMPANY_METRICS: CompanyMetric[] = [
  companies("trackers", "Tracking companies that the page contacts.", ({ kind }) => kind === "tracker"),
  companies(
    "trackers.before-consent",
    "Tracking companies that the page contacts before any consent is given.",
    ({ kind, beforeConsent }) => kind === "tracker" && beforeConsent,
  ),
  companies("ads", "Advertising companies that the page contacts.", ({ kind }) => kind === "ad"),
];

export const POPOVERS_METRIC: Metric = {
  id: "popovers",
  unit: "count",
  direction: "max",
  description: "Overlays that cover content: on load, after scrolling or on exit intent.",
  needsScripts: true,
  compute: ({ behaviour }) => behaviour?.popovers?.length,
};
