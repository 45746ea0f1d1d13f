// The gate's one comment on a pull request.
import { type Api, type Octokit, statusOf } from "./api.js";
import type { Gate } from "./gate.js";
import { hasMovedOn, type PullRequest } from "./pull-request.js";

/** Whose token this is. The REST API tells that of a person only, and not of a workflow or an app. */
async function ownLogin(octokit: Octokit): Promise<string> {
  try {
    return (await octokit.graphql<{ viewer: { login: string } }>("{ viewer { login } }")).viewer.login;
  } catch (error) {
    // GraphQL refuses with status 200 and a list of errors.
    const refused = Object.hasOwn(error as Error, "errors") || statusOf(error) === 403 || statusOf(error) === 404;
    if (refused) return "github-actions[bot]";
    throw error;
  }
}

/** Brings the comment up to date. If there is none yet, one is made only for `news`. */
export async function keepComment(api: Api, pull: PullRequest, gate: Gate, text: string, news: boolean): Promise<void> {
  // A slow run, or a re-run of an old one, must not write over a newer commit's result.
  if (await hasMovedOn(api, pull)) return;

  const { repo } = api.job;
  const marker = `<!-- pagebudget ${gate.id} -->`;
  const body = `${text}\n${marker}`;
  // One retry covers the search too, so a comment that was made although GitHub answered 502 is not made twice.
  await api.ask({ to: "comment on the pull request", needs: "pull-requests: write" }, async (octokit) => {
    const { issues } = octokit.rest;
    const issue = { ...repo, issue_number: pull.number };
    const marked = await octokit.paginate(issues.listComments, { ...issue, per_page: 100 }, ({ data }) =>
      data.filter((comment) => comment.body?.trimEnd().endsWith(marker)),
    );
    // Anyone can copy the marker.
    const login = marked.length > 0 && (await ownLogin(octokit));
    const own = marked.find(({ user }) => user?.login === login);
    if (own && own.body?.trim() !== body) await issues.updateComment({ ...repo, comment_id: own.id, body });
    else if (!own && news) await issues.createComment({ ...issue, body });
  });
}
