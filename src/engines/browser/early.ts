// Chrome takes as long to start as the rest of the code takes to load, so the command line starts it first.

import type { Environment } from "../../model/options.js";
import { findBrowser } from "./find.js";
import { type Chrome, launch } from "./launch.js";

const early = new Map<string, Chrome>();

/** Returns the function that ends it, for a run that stops before its first page. */
export function launchEarly(env: Environment): (() => void) | undefined {
  const executable = findBrowser(env);
  if (!executable) return undefined;
  const chrome = launch(executable);
  early.set(executable, chrome);
  return chrome.stop;
}

export function takeOrLaunch(executable: string): Chrome {
  const chrome = early.get(executable) ?? launch(executable);
  early.delete(executable);
  return chrome;
}
