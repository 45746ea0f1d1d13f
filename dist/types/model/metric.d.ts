import type { ResourceType } from "./http.js";
import type { Network } from "./network.js";
import type { Buckets, PageRecord } from "./page.js";
type Slice = ResourceType | "first-party" | "third-party";
export type MetricId = "bytes" | `bytes.${Slice | "initial" | "decoded"}` | "requests" | `requests.${Slice}` | "seconds" | `density.${keyof Buckets | "page" | "rendered"}` | "ajax" | "trackers" | "trackers.before-consent" | "ads" | "popovers" | `css.${"rules" | "selectors" | "declarations" | "important" | "colors" | "font-sizes"}`;
/** A metric that could not be measured is absent, never zero. */
export type Metrics = Partial<Record<MetricId, number>>;
/** A `ratio` is stored as a fraction and shown as a percentage. */
export type Unit = "bytes" | "count" | "seconds" | "ratio";
export interface Metric {
    id: MetricId;
    unit: Unit;
    /** What a bare value in a budget is. */
    direction: "max" | "min";
    /** One sentence, for the schema, the help, the docs and the reports. */
    description: string;
    /** On a page with scripts, only the browser engine can measure it. */
    needsScripts?: true;
    compute(record: PageRecord, network: Network): number | undefined;
}
export {};
