// GitHub's REST API for a private repository, after its OpenAPI description: the routes that the Action uses.
import { REPOSITORY } from "./repository.js";

export const refusal = (status, message, headers = {}) => ({ status, headers, json: { message } });
const NOT_FOUND = refusal(404, "Not Found");
const COMMENT_CHARACTERS = 65_536;

function paged(url, items, wrap = (page) => page) {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
  const page = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", String(page + 1));
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { headers, json: wrap(items.slice((page - 1) * size, page * size)) };
}

const commitJson = ({ sha, parents }) => ({ sha, parents: parents.map((parent) => ({ sha: parent })) });
const pullJson = ({ number, state, labels, base, head }) => ({ number, state, labels, base, head });
const runJson = ({ id, head_repository_id, head_branch, head_sha }) => ({
  id,
  repository_id: REPOSITORY.id,
  head_repository_id,
  head_branch,
  head_sha,
});

/** Each is `[method and path, permission, handler]`. */
function routesOf(repo) {
  const byId = (items, id) => items.find((item) => item.id === Number(id));
  const history = (name) => repo.log(repo.branches[name] ?? name);
  const tooLong = ({ body }) => body.length > COMMENT_CHARACTERS && refusal(422, "Validation Failed");
  return [
    [
      "GET actions/artifacts",
      "actions: read",
      ({ url }) => {
        const name = url.searchParams.get("name");
        const all = repo.artifacts
          .filter((artifact) => !name || artifact.name === name)
          .map(({ id, name, expired = false, run }) => ({ id, name, expired, workflow_run: runJson(run) }))
          .reverse();
        return paged(url, all, (artifacts) => ({ total_count: all.length, artifacts }));
      },
    ],
    [
      "GET actions/artifacts/(\\d+)/zip",
      "actions: read",
      ({ url }, id) =>
        byId(repo.artifacts, id).expired
          ? refusal(410, "Artifact has expired")
          : { status: 302, headers: { location: `${url.origin}/blobs/results/${id}.zip?sig=signed` } },
    ],
    [
      "GET actions/runs/(\\d+)",
      "actions: read",
      (_, id) => ({ json: { ...runJson(byId(repo.runs, id)), event: byId(repo.runs, id).event } }),
    ],
    ["GET git/commits/(\\w+)", "contents: read", (_, sha) => ({ json: commitJson(repo.commits.get(sha)) })],
    ["GET commits", "contents: read", ({ url }) => paged(url, history(url.searchParams.get("sha")).map(commitJson))],
    [
      "GET compare/(.+)\\.\\.\\.(\\w+)",
      "contents: read",
      (_, base, head) => {
        const ofBase = new Set(history(base));
        return { json: { merge_base_commit: commitJson(history(head).find((commit) => ofBase.has(commit))) } };
      },
    ],
    [
      "GET commits/(\\w+)/pulls",
      "pull-requests: read",
      ({ url }, sha) =>
        paged(url, repo.pulls.filter(({ head }) => history(head.sha).includes(repo.commits.get(sha))).map(pullJson)),
    ],
    ["GET pulls/(\\d+)", "pull-requests: read", (_, number) => ({ json: pullJson(repo.pulls[number - 1]) })],
    [
      "GET issues/(\\d+)/comments",
      "pull-requests: read",
      ({ url }, number) =>
        paged(
          url,
          repo.comments.filter(({ pull }) => pull === Number(number)),
        ),
    ],
    [
      "POST issues/(\\d+)/comments",
      "pull-requests: write",
      ({ json, user }, number) => {
        if (tooLong(json)) return tooLong(json);
        repo.comments.push({ id: repo.nextId(), pull: Number(number), user, body: json.body });
        return { status: 201, json: repo.comments.at(-1) };
      },
    ],
    // As on GitHub, write access is enough to edit anybody's comment.
    [
      "PATCH issues/comments/(\\d+)",
      "pull-requests: write",
      ({ json }, id) => tooLong(json) || { json: Object.assign(byId(repo.comments, id), { body: json.body }) },
    ],
  ];
}

export function answerRest(repo, { method, url, json, token }) {
  if (!token) return refusal(401, "Bad credentials");
  if (url.pathname.endsWith("/graphql")) return { json: { data: { viewer: { login: token.user.login } } } };
  const path = decodeURIComponent(url.pathname).split(`/repos/${REPOSITORY.full_name}/`)[1];
  for (const [pattern, permission, handle] of routesOf(repo)) {
    const match = new RegExp(`^${pattern}$`).exec(`${method} ${path}`);
    if (!match) continue;
    const [scope, level] = permission.split(": ");
    const granted = token.permissions[scope] === "write" || token.permissions[scope] === level;
    return granted
      ? handle({ url, json, user: token.user }, ...match.slice(1))
      : refusal(403, "Resource not accessible by integration");
  }
  return NOT_FOUND;
}
