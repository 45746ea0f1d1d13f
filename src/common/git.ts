import { execFileSync } from "node:child_process";

/** What a git command prints, or undefined if it fails, there is no repository, or git is not installed. */
export function git(folder: string, ...args: string[]): string | undefined {
  try {
    return execFileSync("git", args, { cwd: folder, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
  } catch {
    return undefined;
  }
}
