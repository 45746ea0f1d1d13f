// What a workflow needs to know of the project around a budget file. Folders are absolute.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { git } from "../common/git.js";
import { messageOf, UserError } from "../model/errors.js";

export type PackageManager = "npm" | "pnpm" | "yarn" | "yarn-berry" | "bun";

export interface Project {
  /** The repository's top folder. */
  root: string;
  defaultBranch: string;
  manager: PackageManager;
  /** Where dependencies are installed from, which in a monorepo is above the site. */
  installIn: string;
  locked: boolean;
  /** The nearest package with a `build` script. */
  buildIn?: string;
  /** The folder whose node_modules will hold pagebudget. Absent when no package depends on it. */
  installedIn?: string;
  /** `.nvmrc` or its like. */
  nodeVersionFile?: string;
}

interface Manifest {
  packageManager?: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

const LOCKFILES: Record<string, PackageManager> = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
  "npm-shrinkwrap.json": "npm",
};

/** The folder and those above it, nearest first, up to the repository's top. Outside a repository, just the folder. */
function foldersUpFrom(start: string): string[] {
  const folders: string[] = [];
  for (let folder = start; !folders.includes(folder); folder = dirname(folder)) {
    folders.push(folder);
    if (existsSync(join(folder, ".git"))) return folders;
  }
  return [start];
}

function manifestIn(folder: string): Manifest | undefined {
  const file = join(folder, "package.json");
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new UserError(
      `${file} cannot be read (${messageOf(error)}). Mend it, so that the workflow can build from it.`,
    );
  }
}

function managerOf(folder: string, lockfile = ""): PackageManager {
  const declared = /^(npm|pnpm|yarn|bun)@(\d+)/.exec(manifestIn(folder)?.packageManager ?? "");
  const manager = (declared?.[1] as PackageManager | undefined) ?? LOCKFILES[lockfile] ?? "npm";
  const modern = declared ? declared[2] !== "1" : existsSync(join(folder, ".yarnrc.yml"));
  return manager === "yarn" && modern ? "yarn-berry" : manager;
}

function defaultBranchOf(root: string): string {
  const remote = git(root, "symbolic-ref", "refs/remotes/origin/HEAD")?.replace("refs/remotes/origin/", "");
  const exists = (branch: string): boolean => Boolean(git(root, "rev-parse", "--verify", `refs/heads/${branch}`));
  return remote ?? ["main", "master"].find(exists) ?? (git(root, "branch", "--show-current") || "main");
}

export function findProject(start: string): Project {
  const folders = foldersUpFrom(start);
  const root = folders.at(-1) ?? start;
  const nearest = (...names: string[]): { folder: string; name: string } | undefined =>
    folders
      .flatMap((folder) => names.map((name) => ({ folder, name })))
      .find(({ folder, name }) => existsSync(join(folder, name)));

  const lockfile = nearest(...Object.keys(LOCKFILES));
  const installIn = lockfile?.folder ?? nearest("package.json")?.folder ?? root;
  const manager = managerOf(installIn, lockfile?.name);
  const dependent = folders.find((folder) => {
    const manifest = manifestIn(folder);
    return manifest?.devDependencies?.pagebudget ?? manifest?.dependencies?.pagebudget;
  });
  // In a workspace, some managers hoist a package's dependencies to the top and some don't.
  const guess = manager === "pnpm" ? dependent : installIn;
  const nodeVersion = nearest(".nvmrc", ".node-version");
  return {
    root,
    defaultBranch: defaultBranchOf(root),
    manager,
    installIn,
    locked: Boolean(lockfile),
    buildIn: folders.find((folder) => manifestIn(folder)?.scripts?.build),
    installedIn: dependent && (nearest(join("node_modules", "pagebudget"))?.folder ?? guess),
    nodeVersionFile: nodeVersion && join(nodeVersion.folder, nodeVersion.name),
  };
}
