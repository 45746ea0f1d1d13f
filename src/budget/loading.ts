// The `load` checks: what did not load, or did not run, and whether the figures can be trusted without it.
import { failuresOf, faultOf, type Page, type Resource, type Uncounted } from "../model/page.js";
import type { Check, Status, Unmeasured } from "../model/report.js";
import { localNames } from "./diff.js";
import { ACCEPTED } from "./regressions.js";

export const HOW_TO_RUN_SCRIPTS =
  "Install Chrome, Chromium or Edge, or point CHROME_PATH at one. To weigh pages without running scripts, choose `engine: static`.";

export const unmeasuredCheck = ({ path, device, reason }: Unmeasured): Check => ({
  path,
  device,
  kind: "load",
  status: "error",
  reason,
});

interface Finding {
  status: Status;
  resource?: string;
  reason: string;
}

function ofBroken(resource: Resource, name: string, strict: boolean): Finding {
  const { url, type, thirdParty, stage } = resource;
  if (!strict || thirdParty || stage === "prefetch" || (type !== "script" && type !== "stylesheet")) {
    return { status: "warn", resource: url, reason: `${name} ${faultOf(resource)}.` };
  }
  return {
    status: "error",
    resource: url,
    reason: `The site's own ${type} ${name} ${faultOf(resource)}, and a broken page only looks lighter. Mend the build, or list the URL in \`block\`.`,
  };
}

function ofFailed({ url, message, thirdParty }: Uncounted, name: string, strict: boolean): Finding {
  const unknown = `${name} ${message}. Its weight is unknown, so totals read "at least".`;
  return thirdParty
    ? {
        status: "skip",
        resource: url,
        reason: `${unknown} It is a third party's, and \`block\` leaves it out for good.`,
      }
    : { status: strict ? "error" : "warn", resource: url, reason: `${unknown} Mend it, or list the URL in \`block\`.` };
}

function ofScripts({ appShell }: Page, strict: boolean, before: Page | undefined): Finding {
  const misleads = appShell
    ? "This page is an app shell, with no text of its own."
    : before?.engine === "browser" && "The baseline ran them.";
  const notRun = "No browser was found, so the page's scripts were not run";
  if (strict && misleads) return { status: "error", reason: `${notRun}. ${misleads} ${HOW_TO_RUN_SCRIPTS}` };
  return { status: "skip", reason: `${notRun}, and its sizes read "at least". ${HOW_TO_RUN_SCRIPTS}` };
}

/** `strict` is for `check`. `measure` judges nothing, so none of these is an error there. */
export function loadChecks(page: Page, strict: boolean, before?: Page, accepted = false): Check[] {
  const nameOf = localNames(page.resources);
  const findings = [
    ...page.resources.filter(faultOf).map((resource) => ofBroken(resource, nameOf(resource.url), strict)),
    ...failuresOf(page).map((failed) => ofFailed(failed, nameOf(failed.url), strict)),
  ];
  if (page.scriptsNotRun === "no-browser") findings.push(ofScripts(page, strict, before));

  // Where either run left the scripts alone, only the sources can be held side by side.
  const linesOf = ({ source, behaviour }: Page): number =>
    (page.behaviour && before?.behaviour && behaviour ? behaviour.rendered : source).lines;
  if (before && linesOf(page) === 0 && linesOf(before) > 0) {
    const blank = "The page renders blank, and its baseline had text.";
    const fix = "Look for a script that throws, or a build that lost its content. If it is meant, accept the change.";
    findings.push(
      accepted ? { status: "warn", reason: `${blank} ${ACCEPTED}` } : { status: "error", reason: `${blank} ${fix}` },
    );
  }
  return findings.map((finding) => ({ path: page.path, device: page.device, kind: "load", ...finding }));
}
