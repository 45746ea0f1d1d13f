import { execFileSync } from "node:child_process";
import { folderWith } from "./files.js";

/** A real repository with one commit, for as long as the test lasts. */
export function checkoutOf(files) {
  const workspace = folderWith(files);
  const settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "core.autocrlf=false"];
  const git = (...args) => execFileSync("git", [...settings, ...args], { cwd: workspace, encoding: "utf8" }).trim();
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--no-gpg-sign", "-m", "first");
  return { workspace, git, head: git("rev-parse", "HEAD") };
}
