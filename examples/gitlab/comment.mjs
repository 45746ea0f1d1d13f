// Keeps one comment on a merge request: `node comment.mjs report.md`.
// A job's own token may not comment, so PAGEBUDGET_GITLAB_TOKEN holds an access token with the `api` scope.
import { existsSync, readFileSync } from "node:fs";

const { env, argv } = process;
const marker = `<!-- pagebudget ${env.CI_JOB_NAME_SLUG} -->`;
const notes = `projects/${env.CI_MERGE_REQUEST_PROJECT_ID}/merge_requests/${env.CI_MERGE_REQUEST_IID}/notes`;

async function gitlab(method, path, fields) {
  const response = await fetch(`${env.CI_API_V4_URL}/${path}`, {
    method,
    headers: { authorization: `Bearer ${env.PAGEBUDGET_GITLAB_TOKEN}`, "content-type": "application/json" },
    body: fields && JSON.stringify(fields),
  });
  if (!response.ok) throw new Error(`GitLab answered ${response.status} to ${method} ${path}`);
  return response.json();
}

async function ownNote() {
  const me = await gitlab("GET", "user");
  for (let page = 1; ; page++) {
    const batch = await gitlab("GET", `${notes}?per_page=100&page=${page}`);
    const own = batch.find(({ author, body }) => author.id === me.id && body.trimEnd().endsWith(marker));
    if (own || batch.length < 100) return own;
  }
}

if (env.CI_MERGE_REQUEST_IID && env.PAGEBUDGET_GITLAB_TOKEN) {
  const report = existsSync(argv[2]) ? readFileSync(argv[2], "utf8") : `pagebudget did not finish: ${env.CI_JOB_URL}\n`;
  const own = await ownNote();
  await gitlab(own ? "PUT" : "POST", own ? `${notes}/${own.id}` : notes, { body: `${report}\n${marker}` });
}
