// One page in full, for `measure`.
import { localNames } from "../../budget/diff.js";
import {
  formatBytes,
  formatList,
  formatNetwork,
  formatNumber,
  formatValue,
  plainText,
  plural,
} from "../../common/format.js";
import { RESOURCE_TYPES } from "../../model/http.js";
import { BUCKETS, type Page, type Resource } from "../../model/page.js";
import type { Report } from "../../model/report.js";
import { type Screen, table } from "./table.js";

function tagsOf({ status, stage, thirdParty }: Resource): string {
  const tags = [status >= 300 && status, stage, thirdParty && "third party"].filter(Boolean);
  return tags.length > 0 ? ` (${tags.join(", ")})` : "";
}

function facts(page: Page): [string, string][] {
  const { metrics, behaviour, companies, uncounted, css } = page;
  const bytes = (value = 0): string => formatBytes(value);
  const share = (value = 0): string => formatValue("ratio", value);
  const types = RESOURCE_TYPES.filter((type) => metrics[`requests.${type}`]).sort(
    (a, b) => (metrics[`bytes.${b}`] ?? 0) - (metrics[`bytes.${a}`] ?? 0),
  );
  const buckets = BUCKETS.filter((bucket) => bucket === "text" || page.source.buckets[bucket] > 0);
  const withheld = uncounted.filter(({ reason }) => reason !== "failed");
  const rows: [string, string | false | undefined][] = [
    ["By type", types.map((type) => `${type} ${bytes(metrics[`bytes.${type}`])}`).join(", ")],
    [
      "Bytes",
      `${bytes(metrics["bytes.initial"])} initial, ${bytes(metrics["bytes.third-party"])} third-party, ${bytes(metrics["bytes.decoded"])} decoded`,
    ],
    ["Density", buckets.map((bucket) => `${bucket} ${share(metrics[`density.${bucket}`])}`).join(", ")],
    [
      "Rendered",
      page.engine === "browser" && `text ${share(metrics["density.rendered"])}, ajax ${share(metrics.ajax)}`,
    ],
    [
      "CSS",
      css.rules > 0 &&
        [
          plural(css.rules, "rule"),
          plural(css.declarations, "declaration"),
          plural(css.colors, "colour"),
          plural(css.fontSizes, "font size"),
        ].join(", "),
    ],
    [
      "Trackers",
      formatList(
        companies
          .filter(({ kind }) => kind === "tracker")
          .map(({ name, beforeConsent }) => (behaviour?.consent && beforeConsent ? `${name} (before consent)` : name)),
        20,
      ),
    ],
    [
      "Ads",
      formatList(
        companies.filter(({ kind }) => kind === "ad").map(({ name }) => name),
        20,
      ),
    ],
    [
      "Popovers",
      formatList(
        (behaviour?.popovers ?? []).map(({ element, trigger }) => `${element} on ${trigger}`),
        20,
      ),
    ],
    ["Consent", behaviour?.consent],
    ["Scrolling", behaviour?.endless && "the page kept growing, and was cut off"],
    ["Uncounted", formatList(withheld.map(({ url, reason }) => `${url} (${reason})`))],
  ];
  return rows.filter((row): row is [string, string] => Boolean(row[1]));
}

export function pageInFull(page: Page, { settings }: Report, screen: Screen): string[] {
  const { bold, dim } = screen.colors;
  const { bytes = 0, requests = 0, seconds = 0 } = page.metrics;
  const nameOf = localNames(page.resources);
  const atLeast = page.complete ? "" : "at least ";
  const resources = page.resources
    .toSorted((a, b) => b.bytes - a.bytes)
    .map((resource) => [formatNumber(resource.bytes), resource.type, nameOf(resource.url) + tagsOf(resource)]);
  const total = `${atLeast}${formatBytes(bytes)} in ${plural(requests, "request")}, ${atLeast}${formatValue("seconds", seconds)} on ${formatNetwork(settings.network)}`;
  return [
    `${bold(plainText(page.url))} ${dim(`(${page.device}, ${page.engine} engine)`)}`,
    "",
    ...table([["Bytes", "Type", "Resource"], ...resources, [formatNumber(bytes), "total", ""]], screen),
    "",
    `  ${dim("Total".padEnd(10))} ${bold(total)}`,
    ...facts(page).map(([name, text]) => `  ${dim(name.padEnd(10))} ${plainText(text)}`),
  ];
}
