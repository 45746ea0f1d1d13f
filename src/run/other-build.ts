// `--baseline-site`: a baseline that is measured now.
import { pageChecks, type Unjudged } from "../budget/judge.js";
import type { Config } from "../model/config.js";
import { UserError } from "../model/errors.js";
import type { CheckOptions, FoundBaseline } from "../model/options.js";
import { loadErrorIn } from "../model/report.js";
import { findPages } from "../site/index.js";
import { withNetwork } from "./network.js";
import { measurePlan } from "./pages.js";

const CREDENTIALS = " The credentials in `http` go to it only if `http.origins` lists it.";

/** It need not have every page of `today`'s site: those that it lacks are new. */
export async function otherBuild(config: Config, today: Unjudged, given: CheckOptions): Promise<FoundBaseline> {
  const ownSite = today.settings.site;
  const options = { ...given, dom: undefined, rendered: undefined, ownSite };
  const measured = await withNetwork({ ...config, site: given.baselineSite }, options, async (network) =>
    measurePlan("check", await findPages(network.config, network.connect, { earlier: true }), network, options),
  );
  const report = { ...measured, unmeasured: measured.unmeasured.filter(({ kind }) => kind !== "missing") };
  const checks = await pageChecks(report, "fail");
  const broken = loadErrorIn(checks);
  if (!broken) return { report: { ...report, checks } };
  const hint = ownSite && broken.reason?.includes("`http.headers`") ? CREDENTIALS : "";
  throw new UserError(`The baseline site could not be measured. ${broken.path}: ${broken.reason}${hint}`);
}
