// The GitHub workflow that `init --workflow` writes, fitted to the project around the budget file.
import { dirname, join, resolve } from "node:path";
import { relativePath } from "../common/files.js";
import { formatList } from "../common/format.js";
import { isUrl } from "../site/paths.js";
import { scalar } from "./draft.js";
import { findProject, type PackageManager, type Project } from "./project.js";

export interface WorkflowOptions {
  /** The budget file. It need not exist yet. */
  configFile: string;
  /** The budget file's `site`: a folder or a URL. */
  site: string;
}

export interface WorkflowPlan {
  /** Where it belongs: GitHub reads workflows only at the top of the repository. */
  file: string;
  text: string;
  /** Sentences on what the user must still do before it can pass. */
  todo: string[];
}

// Corepack and npm stand in for the package managers' own actions, so that the workflow trusts no further repository.
const COREPACK = "npm install --global corepack && corepack enable";
const COMMANDS: Record<PackageManager, { tool: string; setup?: string; frozen: string }> = {
  npm: { tool: "npm", frozen: "npm ci" },
  pnpm: { tool: "pnpm", setup: COREPACK, frozen: "pnpm install --frozen-lockfile" },
  yarn: { tool: "yarn", setup: COREPACK, frozen: "yarn install --frozen-lockfile" },
  "yarn-berry": { tool: "yarn", setup: COREPACK, frozen: "yarn install --immutable" },
  bun: { tool: "bun", setup: "npm install --global bun", frozen: "bun install --frozen-lockfile" },
};

const pathIn = ({ root }: Project, file: string): string => relativePath(root, file);

function buildSteps(project: Project, site: string): string[] {
  const { tool, setup, frozen } = COMMANDS[project.manager];
  const run = (command: string, folder: string): string[] => [
    `- run: ${command}`,
    ...(folder === project.root ? [] : [`  working-directory: ${scalar(pathIn(project, folder))}`]),
  ];
  const node = project.nodeVersionFile
    ? `node-version-file: ${scalar(pathIn(project, project.nodeVersionFile))}`
    : "node-version: 24";
  const steps = ["- uses: actions/setup-node@v6", "  with:", `    ${node}`];
  if (setup) steps.push(`- run: ${setup}`);
  steps.push(...run(project.locked ? frozen : `${tool} install`, project.installIn));
  if (isUrl(site))
    steps.push("# Start the server here, or give the next step a preview's address as its `site` input.");
  else if (project.buildIn) steps.push(...run(`${tool} run build`, project.buildIn));
  else steps.push("# Build the site here, unless its files are committed.");
  return steps;
}

/** `init` puts variables in the place of a URL's credentials. */
const secretsIn = (site: string): string[] => [...new Set(site.match(/(?<=\$\{)\w+(?=\})/g))];

function gateStep(project: Project, config: string, site: string): string[] {
  const action = join(project.installedIn ?? project.installIn, "node_modules", "pagebudget");
  const inputs = /^pagebudget\.ya?ml$/.test(config) ? [] : ["  with:", `    config: ${scalar(config)}`];
  const secrets = secretsIn(site).map((name) => `    ${name}: \${{ secrets.${name} }}`);
  const env = secrets.length > 0 ? ["  env:", ...secrets] : [];
  return [`- uses: ${scalar(`./${pathIn(project, action)}`)}`, "  id: pagebudget", ...inputs, ...env];
}

function workflowText(project: Project, name: string, steps: string[]): string {
  const linker =
    project.manager === "yarn-berry"
      ? "\n    env:\n      YARN_NODE_LINKER: node-modules # the runner reads the Action from node_modules"
      : "";
  return `name: ${name}

on:
  push: # stores the baseline
    branches:
      - ${scalar(project.defaultBranch)}
  pull_request: # the label pagebudget:accept accepts a regression
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  schedule: # renews the baseline before it expires
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read
  actions: read # to fetch the baseline
  pull-requests: write # to comment

concurrency:
  group: ${name}-\${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  ${name}:
    runs-on: ubuntu-latest${linker}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${steps.map((line) => `      ${line}`).join("\n")}
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() && steps.pagebudget.outputs.html }}
        with:
          name: pagebudget-report
          path: pagebudget-report
          overwrite: true
`;
}

function todoFor(project: Project, site: string): string[] {
  const todo: string[] = [];
  if (!project.installedIn) {
    todo.push(
      "The workflow runs the Action from node_modules: add pagebudget to devDependencies in package.json, from its git URL or a tarball in the repository.",
    );
  }
  const secrets = secretsIn(site);
  if (secrets.length > 0)
    todo.push(`Add ${formatList(secrets, secrets.length)} to the repository's secrets for Actions.`);
  if (isUrl(site)) {
    todo.push(
      "The site is a URL. To weigh a pull request's own pages, add a step that starts the server, or set the Action's `site` input to the preview's address.",
    );
  } else if (!project.buildIn) {
    todo.push("No `build` script was found. Unless the site's files are committed, add a step that builds them.");
  }
  return todo;
}

export function planWorkflow({ configFile, site }: WorkflowOptions): WorkflowPlan {
  const folder = dirname(resolve(configFile));
  const project = findProject(folder);
  // Each site of a monorepo gets a workflow of its own.
  const name = ["pagebudget", ...(pathIn(project, folder).match(/\w+/g) ?? [])].join("-");
  const steps = [...buildSteps(project, site), ...gateStep(project, pathIn(project, resolve(configFile)), site)];
  return {
    file: join(project.root, ".github", "workflows", `${name}.yml`),
    text: workflowText(project, name, steps),
    todo: todoFor(project, site),
  };
}
