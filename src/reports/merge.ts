import { byPage } from "../budget/counterparts.js";
import { withEmptinessChecks } from "../budget/judge.js";
import { compareText } from "../common/collections.js";
import { formatList } from "../common/format.js";
import { UserError } from "../model/errors.js";
import { ALL_PAGES, byPath, type Report } from "../model/report.js";

/** What every shard of one run has in common. */
const SHARED: Record<string, (report: Report) => unknown> = {
  "numbers of shards": ({ shard }) => shard?.count,
  "lists of pages": ({ shard }) => shard?.site,
  commands: ({ command }) => command,
  // Each job may serve the site on a port of its own.
  settings: ({ settings }) => ({ ...settings, site: undefined }),
  "budget files": ({ rules, regression }) => [rules, regression],
};

function requireOneWholeRun(parts: readonly Report[]): void {
  if (parts.some(({ shard }) => !shard)) {
    throw new UserError(
      "Only the shards of one run can be merged, and one of these reports is a whole run. Give it alone, or run with --shard I/N.",
    );
  }
  for (const [what, of] of Object.entries(SHARED)) {
    if (new Set(parts.map((part) => JSON.stringify(of(part)))).size > 1) {
      throw new UserError(`These shards have different ${what}, so they are not from one run. Run all of them again.`);
    }
  }
  const count = parts[0]?.shard?.count ?? 0;
  const indexes = parts.map(({ shard }) => shard?.index);
  const twice = indexes.find((index, at) => indexes.indexOf(index) !== at);
  if (twice) throw new UserError(`Shard ${twice}/${count} is there twice. Give each shard's report once.`);
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !indexes.includes(index));
  if (missing.length > 0) {
    throw new UserError(
      `Shard ${formatList(missing.map((index) => `${index}/${count}`))} is missing, so some pages would go unchecked. Give every shard's report.`,
    );
  }
}

const unique = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

/** Joins the shards of one run into the report that a single run would have made. A whole report comes back as it is. */
export function mergeReports(reports: readonly Report[]): Report {
  const parts = reports.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  const [first] = parts;
  if (!first) throw new UserError("There is no report to merge. Give the JSON report of each shard.");
  if (parts.length === 1 && !first.shard) return first;
  requireOneWholeRun(parts);

  // A job that is run again may find a newer baseline, or the label that accepts. Each shard's checks stand.
  const { shard: _, ...common } = first;
  const baseline = parts.find((part) => part.baseline)?.baseline;
  const checks = parts.flatMap((part) => part.checks);
  return withEmptinessChecks({
    ...common,
    ...(parts.some(({ accepted }) => accepted) && { accepted: true }),
    ...(parts.some(({ cached }) => cached) && { cached: true }),
    notices: unique(parts.flatMap(({ notices }) => notices)),
    leftOut: unique(parts.flatMap(({ leftOut }) => leftOut)).sort(byPath),
    unmeasured: parts.flatMap(({ unmeasured }) => unmeasured).sort(byPage),
    pages: parts.flatMap(({ pages }) => pages).sort(byPage),
    checks: [
      ...unique(checks.filter(({ path }) => path === ALL_PAGES)),
      ...checks.filter(({ path }) => path !== ALL_PAGES),
    ],
    ...(baseline && {
      baseline: {
        ...baseline,
        pages: parts.flatMap((part) => part.baseline?.pages ?? []).sort(byPage),
        gone: unique(parts.flatMap((part) => part.baseline?.gone ?? [])).sort(compareText),
      },
    }),
  });
}
