// Runs the scripts of examples/gitlab/ in a real git repository, against a stand-in for GitLab's notes.
import { execFile } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { root } from "../support/cli.js";
import { folderWith, writeFiles } from "../support/files.js";
import { checkoutOf } from "../support/git.js";
import { HEAVY, SITE } from "../support/github/site.js";
import { serve } from "../support/server.js";

const example = (name) => readFileSync(join(root, "examples/gitlab", name), "utf8");

/** The site's files are committed, so npm has nothing to install or build. */
function tools() {
  const scripts = { npm: "#!/bin/sh\n", npx: `#!/bin/sh\nshift 2\nexec node "${join(root, "dist/cli.js")}" "$@"\n` };
  const folder = folderWith(scripts);
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

async function fakeGitLab() {
  const notes = Array.from({ length: 150 }, (_, id) => ({
    id,
    author: { id: 1 },
    body: "<!-- pagebudget pagebudget -->",
  }));
  const server = await serve({
    "/user": JSON.stringify({ id: 2 }),
    "*": async (request, response) => {
      const url = new URL(request.url, server.origin);
      const page = Number(url.searchParams.get("page"));
      if (request.method === "POST") notes.push({ id: notes.length, author: { id: 2 }, ...(await json(request)) });
      if (request.method === "PUT") Object.assign(notes[url.pathname.split("/").at(-1)], await json(request));
      response.end(JSON.stringify(notes.slice(100 * (page - 1), 100 * page)));
    },
  });
  return {
    origin: server.origin,
    comments: () => notes.filter(({ body }) => body.includes("###")).map(({ body }) => body),
  };
}

function mergeRequest() {
  const { workspace: folder, git, head } = checkoutOf({ ...SITE, ".gitlab/comment.mjs": example("comment.mjs") });
  git("remote", "add", "origin", folder);
  writeFiles(folder, HEAVY);
  return { folder, base: head };
}

/** Runs the jobs in order, in one folder, and gives the last one's exit code. */
async function runPipeline(name, variables) {
  const { folder, base } = mergeRequest();
  const PATH = [tools(), process.env.PATH].join(delimiter);
  const shared = {
    PATH,
    TMPDIR: folderWith(),
    CI_MERGE_REQUEST_IID: "7",
    CI_MERGE_REQUEST_DIFF_BASE_SHA: base,
    ...variables,
  };
  let code;
  for (const [key, { script, after_script = [], parallel = 1 }] of Object.entries(parse(example(name)))) {
    for (let index = 1; script && index <= parallel; index++) {
      const env = { ...shared, CI_JOB_NAME_SLUG: key, CI_NODE_INDEX: index, CI_NODE_TOTAL: parallel };
      const shell = (lines) =>
        new Promise((done) =>
          execFile("sh", ["-ec", lines.join("\n")], { cwd: folder, env }, (error) => done(error?.code ?? 0)),
        );
      code = await shell(script);
      expect(await shell(after_script)).toBe(0);
    }
  }
  return code;
}

test.skipIf(process.platform === "win32").each(["plain.yml", "parallel.yml"])(
  "%s fails a heavy merge request, takes the label, and keeps one comment",
  async (name) => {
    const gitlab = await fakeGitLab();
    const variables = { CI_API_V4_URL: gitlab.origin, PAGEBUDGET_GITLAB_TOKEN: "token" };
    expect(await runPipeline(name, variables)).toBe(1);
    expect(gitlab.comments()).toEqual([expect.stringMatching(/Failed.*`\/app\.js` \+50/s)]);
    expect(await runPipeline(name, { ...variables, CI_MERGE_REQUEST_LABELS: "ui,pagebudget:accept" })).toBe(0);
    expect(gitlab.comments()).toEqual([expect.stringContaining("Passed")]);
  },
);
