import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { UserError } from "../../model/errors.js";
import type { Environment } from "../../model/options.js";

// Chrome comes before Chromium, which on Ubuntu is a snap that starts slowly.
const COMMANDS = [
  "google-chrome-stable",
  "google-chrome",
  "chromium",
  "chromium-browser",
  "microsoft-edge-stable",
  "microsoft-edge",
  "chromium-headless-shell",
  "chrome-headless-shell",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

const within = (folders: (string | undefined)[], names: string[]): string[] =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));

const onPath = (env: Environment, commands: string[]): string[] => within((env.PATH ?? "").split(delimiter), commands);

function usualPlaces(env: Environment, platform: string): string[] {
  if (platform === "win32") {
    return within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS);
  }
  const apps = platform === "darwin" ? MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`) : [];
  return [...within(["/Applications", env.HOME && join(env.HOME, "Applications")], apps), ...onPath(env, COMMANDS)];
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The machine's Chrome, Chromium or Edge. A CHROME_PATH that names none is a mistake, not a reason to use another. */
export function findBrowser(env: Environment, platform: string = process.platform): string | undefined {
  // A copy of the environment is case-sensitive, and Windows spells these names in mixed case.
  const named: Environment = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name.toUpperCase(), value]),
  );
  const chosen = named.CHROME_PATH?.trim().replace(/^"(.*)"$/, "$1");
  if (!chosen) return usualPlaces(named, platform).find(isProgram);
  const found = [chosen, ...onPath(named, [chosen])].find(isProgram);
  if (found) return found;
  throw new UserError(
    `CHROME_PATH is "${chosen}", which is not a program. Set it to the executable of Chrome, Chromium or Edge, or unset it.`,
  );
}
